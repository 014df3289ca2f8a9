"""Times one case in a fresh process with one BLAS thread, so that its peak memory is its own."""

import contextlib
import io
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

Options = tuple[tuple[str, Any], ...]


class Case(NamedTuple):
    engine: str
    episodes: float
    rule: str = "rayleigh"
    options: Options = ()  # Of the rule.
    epsilon: float = 1
    env: str = "RiverSwim"
    size: Options = ()  # The environment's parameters.
    method: str = "note"
    privacy: Options = ()
    planner: str | None = None

    def describe(self) -> str:
        settings = (f"{key} {value}" for key, value in (*self.options, *self.privacy))
        words = [*[self.env] * (self.env != "RiverSwim"), *(f"{key} {value}" for key, value in self.size)]
        words += [*[self.method] * (self.method != "note"), self.rule, *settings]
        return ", ".join(words + [self.planner or ""] * bool(self.planner) + ["no privacy"] * (self.epsilon > 1))


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def _time_run(case: Case) -> dict[str, float]:
    """The noise's calibration is inside the time; imports and building the environment are not."""
    from privlsvi import Privacy, make, simulate
    from privlsvi.learners.rules import RULES

    env, rule = make(case.env, **dict(case.size)), RULES[case.rule](**dict(case.options))
    parts: Any = {} if case.method == "gradient" else {"rule": rule, "planner": case.planner}
    privacy = Privacy(epsilon=case.epsilon, **dict(case.privacy))
    started = time.process_time()
    run = simulate(
        env,
        episodes=int(case.episodes),
        privacy=privacy,
        method=case.method,
        **parts,
        engine=case.engine,
        evaluation=0,
    )
    seconds = time.process_time() - started
    found = {"seconds": seconds, "rate": case.episodes / seconds, "peak": peak_megabytes(), "updates": len(run.updates)}
    return found | {"task steps": abs(run.mean_return) * found["rate"]}  # Where each of them pays 1 or -1.


def _time_loop(name: str) -> dict[str, float]:
    """A bare Gymnasium loop with random actions, which are drawn beforehand."""
    import gymnasium
    import numpy as np

    env = gymnasium.make(name)
    actions = np.random.default_rng(0).integers(getattr(env.action_space, "n", 1), size=100_000).tolist()
    env.reset(seed=0)
    started = time.process_time()
    for action in actions:
        if any(env.step(action)[2:4]):
            env.reset()
    seconds = time.process_time() - started
    return {"seconds": seconds, "task steps": len(actions) / seconds}


def _time_report(rows: int) -> dict[str, float]:
    """`report` on a stored sweep of two rules over many alphas, with paired intervals and all figures."""
    from privlsvi.cli import main

    alphas = [4 + index / 10 for index in range(rows // 2)]
    config = {
        "method": "lean",
        "env": {"id": "RiverSwim", "states": 3, "horizon": 4},
        "episodes": 10**4,
        "seeds": 5,
        "privacy": {"epsilon": 10},
        "sweep": {"switching.rule": ["rayleigh", "determinant"], "switching.alpha": alphas},
        "report": {"baseline": {"rule": "rayleigh"}},
    }
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        (path := Path(folder, "sweep.yaml")).write_text(json.dumps(config))
        with contextlib.redirect_stderr(io.StringIO()):
            failed = main([str(path), "--out", f"{folder}/out", "--jobs", "1"])
        started = time.process_time()
        if failed or main(["report", f"{folder}/out"]):
            raise RuntimeError("the sweep or its report failed")
        return {"seconds": time.process_time() - started}


def in_process(*command: str, path: str = "") -> dict[str, float]:
    one_core = (
        os.environ | {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"} | ({"PYTHONPATH": path} if path else {})
    )
    return json.loads(subprocess.check_output(command, env=one_core).splitlines()[-1])


@cache
def measure(what: Case | int | str, repeats: int = 1) -> dict[str, float]:
    """A run, a report on this many rows, or a bare loop of this task: the quickest of `repeats` tries."""
    tries = [in_process(sys.executable, __file__, json.dumps(what)) for _ in range(repeats)]
    return min(tries, key=lambda found: found["seconds"])


if __name__ == "__main__":
    asked = json.loads(sys.argv[1])
    timer: Any = {int: _time_report, str: _time_loop}.get(type(asked), lambda case: _time_run(Case(*case)))
    print(json.dumps(timer(asked)))
