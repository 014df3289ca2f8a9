"""One run as a unit of work, and the key that it is stored under."""

import hashlib
import os
import signal
import threading
import time
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import gymnasium
import numpy as np
import scipy
from threadpoolctl import ThreadpoolController

from privlsvi.core.errors import InputError, uncoloured
from privlsvi.core.sources import PACKAGE
from privlsvi.core.userfiles import describe_with_place
from privlsvi.experiments.spec import RunSpec
from privlsvi.experiments.store import digest
from privlsvi.sim.loop import run_method
from privlsvi.sim.run import Run

# These folders only read runs; and of the environments, each run's key covers its own.
_NO_BEARING = {"checks", "cli", "upgrades", "reports", "envs", "configs"}


@cache
def code_digest() -> str:
    """Of the code and libraries that a run's numbers can depend on: all but what is known to have no bearing."""
    files = [file for file in PACKAGE.rglob("*.py") if _NO_BEARING.isdisjoint(file.relative_to(PACKAGE).parts)]
    sources = [hashlib.sha256(file.read_bytes()).hexdigest() for file in files]
    return digest([sorted(sources), np.__version__, scipy.__version__, gymnasium.__version__])


code_digest()  # Now, while the files are those that were imported.


@dataclass(frozen=True)
class Job:
    spec: RunSpec
    seed: int

    @cached_property
    def key(self) -> str:
        """The seed, the settings and last the code, so that a run made by other code can be recognised."""
        code = digest([self.spec.env.sources.digest, self.spec.sources.digest, code_digest()])
        return f"seed{self.seed}-{self.spec.identity[:16]}-{code[:16]}"


class Outcome(NamedTuple):
    key: str
    run: Run | None
    error: str = ""
    seconds: float = 0.0


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()


def perform(job: Job, key: str, code: str, progress_file: Path) -> Outcome:
    """Do the run. A failure comes back as text, so that it stops no other run."""
    started = time.perf_counter()
    try:
        if code != code_digest():
            raise InputError("the worker has other privlsvi code, NumPy, SciPy or Gymnasium; install the same.")
        with _thread_pools().limit(limits=1), job.spec.opened(job.seed) as (env, method):
            progress = _reporter(progress_file, method.settings.episodes)
            engine = job.spec.choices["engine"]
            evaluation = job.spec.choices.get("evaluation")
            run = run_method(env, method, job.seed, engine, evaluation, progress)
    except (Exception, SystemExit) as error:
        return Outcome(key, None, describe_with_place(error))
    return Outcome(key, run, "", time.perf_counter() - started)


def _reporter(file: Path, episodes: int) -> Callable[[int], None]:
    """Reports thousandths done as the size of a file, if this worker shares the command's disk."""
    due = time.monotonic() + 0.5

    def report(played: int) -> None:
        nonlocal due
        if time.monotonic() > due:
            due = time.monotonic() + 0.5
            try:
                file.write_bytes(bytes(1000 * played // episodes))
            except OSError:
                due = float("inf")

    return report


def start_worker(parent: int) -> None:
    """Warn as the command does, leave Ctrl-C to it, and do not outlive it if it is killed."""
    warnings.formatwarning = lambda message, *_, **__: f"warning: {uncoloured(message)}\n"
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.3)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
