"""Runs jobs through joblib, on this machine or a Dask cluster, and survives dead workers."""

import contextlib
import os
import tempfile
import threading
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from pathlib import Path
from typing import Any, NoReturn

import joblib
from tqdm import tqdm

from privlsvi.core.errors import InputError, describe
from privlsvi.experiments.jobs import Job, Outcome, code_digest, perform, start_worker


class Pool:
    """Use as a context manager. `jobs` of None takes every core; 1 runs in this process."""

    def __init__(self, jobs: int | None, scheduler: str | None) -> None:
        self._jobs = jobs or joblib.cpu_count()
        self._scheduler = scheduler
        self._stack = contextlib.ExitStack()
        self._deaths: tuple[type[Exception], ...] = (BrokenExecutor,)

    def __enter__(self) -> "Pool":
        if self._scheduler:
            try:
                import distributed
            except ImportError:
                raise InputError('--scheduler needs Dask; install it with pip install ".[cluster]".') from None
            try:
                self._stack.enter_context(distributed.Client(self._scheduler, timeout=10))
            except (OSError, ValueError) as error:
                raise InputError(f"--scheduler {self._scheduler} does not answer: {describe(error)}") from None
            self._jobs = -1
            self._deaths = (distributed.KilledWorker,)
        return self

    def __exit__(self, *error: object) -> None:
        self._stack.close()

    def run(self, jobs: list[Job], finished: Callable[[Job, Outcome], None], title: str) -> None:
        """Call `finished` once for each job, as soon as it is done or has failed."""
        pending = {job.key: job for job in jobs}
        ahead = "2*n_jobs + 256" if self._scheduler else "2*n_jobs"  # A cluster's workers may join late.
        with _progress(title, pending) as folder:

            def attempt(keys: list[str]) -> bool:
                calls = [joblib.delayed(perform)(pending[key], key, code_digest(), folder / key) for key in keys]
                try:
                    with self._backend(), warnings.catch_warnings():
                        warnings.filterwarnings("ignore", module="joblib")  # On jobs left by an interrupt.
                        parallel = joblib.Parallel(
                            self._jobs, batch_size=1, pre_dispatch=ahead, return_as="generator_unordered"
                        )
                        with contextlib.closing(parallel(calls)) as outcomes:
                            for outcome in outcomes:
                                finished(pending.pop(outcome.key), outcome)
                except self._deaths:
                    return False
                return True

            while pending and not attempt(list(pending)):
                # A death takes all runs in progress with it. Alone, only the one at fault dies again.
                for key in list(pending)[: max(2, 2 * self._jobs)]:
                    if not attempt([key]):
                        finished(pending.pop(key), Outcome(key, None, "its worker died; it may be out of memory."))

    def _backend(self) -> Any:
        if self._scheduler:
            config = joblib.parallel_config(backend="dask")
            # Where it counts one worker, joblib would run everything here instead of on the cluster.
            backend = joblib.parallel.get_active_backend()[0]
            count = backend.effective_n_jobs
            backend.effective_n_jobs = lambda jobs: max(2, count(jobs))
            return config
        return joblib.parallel_config(
            backend="loky", inner_max_num_threads=1, initializer=start_worker, initargs=(os.getpid(),)
        )


@contextlib.contextmanager
def _progress(title: str, pending: dict[str, Job]) -> Iterator[Path]:
    """It counts finished runs. The bar also moves with the done parts of those that report into the folder."""
    total = len(pending)
    stop = threading.Event()
    layout = "{desc}: {percentage:3.0f}%|{bar}| {unit}/{total} runs [{elapsed}<{remaining}]"
    bar: tqdm[NoReturn] = tqdm(total=total, desc=title, unit="0", bar_format=layout, disable=not total, smoothing=0)
    with tempfile.TemporaryDirectory(prefix="privlsvi-", ignore_cleanup_errors=True) as folder, bar:

        def follow() -> None:
            while not stop.wait(0.5 if os.isatty(2) else 5):
                running = sum(file.stat().st_size for file in Path(folder).iterdir() if file.name in pending)
                bar.n = min(total, max(bar.n, total - len(pending) + running / 1000))
                bar.unit = str(total - len(pending))
                with contextlib.suppress(BrokenPipeError):  # Failing with tqdm's lock held would hang the command.
                    bar.refresh(nolock=True)

        thread = threading.Thread(target=follow, daemon=True)
        thread.start()
        try:
            yield Path(folder)
        finally:
            stop.set()
            thread.join()
            bar.n = total - len(pending)
            bar.unit = str(bar.n)
