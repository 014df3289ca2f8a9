"""Speed and peak memory, as ratios to a baseline that is measured in the same run.

python benchmarks/speed.py [SECTION ...] [--peer PYTHON] [--release CHECKOUT]; docs/performance.md gives the method.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from timing import Case, in_process, measure

from privlsvi.reports.formats import as_markdown

Record = dict[str, Any]
SMALL_ALPHA, COARSE = (("alpha", 1.5),), (("check_every", 1000),)
STEP_EPISODES = 10_000
NOTE = Case("leap", 1e9)


def verdict(target: str, met: bool) -> str:
    return f"{target}: {'met' if met else 'MISSED'}"


def against_step(case: Case, target: int | None = None) -> Record:
    count = min(case.episodes, STEP_EPISODES / (5 if case.size else 1))
    found, step = measure(case), measure(case._replace(engine="step", episodes=count))["rate"]
    return {
        "case": case.describe(),
        "engine": case.engine,
        "K": float(case.episodes),
        "updates": found["updates"],
        "seconds": found["seconds"],
        "step's episodes/s": step,
        "times as fast as step": found["rate"] / step,
        "target": target and verdict(str(target), found["rate"] / step >= target),
        "peak MB": found["peak"],
    }


def against(case: Case, baseline: Case, name: str, target: float, repeats: int = 3) -> Record:
    """A target above 1 is the least speed-up; one below 1 allows 1 / target times the baseline's time."""
    found, ratio = measure(case, repeats), measure(baseline, repeats)["seconds"] / measure(case, repeats)["seconds"]
    return {
        "case": case.describe(),
        "K": float(case.episodes),
        "updates": found["updates"],
        "seconds": found["seconds"],
        "baseline": name,
        **({"times as fast": ratio} if target > 1 else {"times as long": 1 / ratio}),
        "target": verdict(f"at least {target:g}" if target > 1 else f"at most {1 / target:g}", ratio >= target),
        "peak MB": found["peak"],
    }


def targets() -> Iterator[Record]:
    yield against_step(Case("batch", 1e7), 100)
    yield against_step(Case("leap", 1e7), 500)
    yield against_step(NOTE, 10_000)
    yield against_step(Case("leap", 1e9, epsilon=float("inf")), 100_000)
    yield against_step(Case("leap", 1e6, "determinant"), 4)
    yield against_step(Case("leap", 1e6, options=SMALL_ALPHA), 4)
    yield against_step(Case("leap", 1e8, "determinant", COARSE), 1000)
    yield against_step(Case("leap", 1e8, options=SMALL_ALPHA + COARSE), 1000)
    yield against_step(Case("batch", 2e7, env="LinearBandit"), 30)


def bare() -> Iterator[Record]:
    found = _script("bare.py", str(STEP_EPISODES))["rate"]
    step = measure(Case("step", STEP_EPISODES))["rate"]
    yield {"a bare loop's episodes/s": found, "step's": step, "times as fast as step": found / step}


def lean() -> Iterator[Record]:
    for rule in ("rayleigh", "determinant"):
        for alpha in (1.01, 1.1, 1.5, 2, 4, 16):
            yield against(Case("leap", 1e9, rule, (("alpha", alpha),), method="lean"), NOTE, "the note's rule", 8)
    dense = Case("leap", 1e6, "determinant")
    yield against(dense._replace(privacy=(("diagonal", True),)), dense, "whole matrices", 5, repeats=1)


def taxi() -> Iterator[Record]:
    task = (("name", "Taxi-v4"), ("horizon", 20))
    for planner in ("lsvi", "ucbvi"):
        case = Case("leap", 1e10, env="Gymnasium", size=task, method="lean", planner=planner)
        yield against(case, NOTE, "the note's rule", 1 / 30, repeats=1)


def trust() -> Iterator[Record]:
    central = Case("leap", 1e9, method="lean")
    for model, silos in (("federated", 2), ("federated", 10_000), ("distributed", None), ("local", None)):
        privacy = (("trust", model), *[("silos", silos)] * bool(silos))
        yield against(central._replace(privacy=privacy), central, "central", 1 / 1.5)


def frugal() -> Iterator[Record]:
    lake = (("name", "FrozenLake-v1"), ("horizon", 20))
    for case in (
        *(Case("leap", 1e7, env=name, planner="lsvi") for name in ("RiverSwim", "Simplex", "HardToLearn")),
        Case("leap", 1e7, planner="ucbvi"),
        Case("leap", 1e8, env="Gymnasium", size=lake, planner="ucbvi"),
    ):
        yield against(case._replace(method="frugal"), case._replace(method="lean"), "lean", 1 / 2)


def soft() -> Iterator[Record]:
    for case in (
        Case("leap", 1e9),
        Case("leap", 1e8, env="Gymnasium", size=(("name", "Taxi-v4"), ("horizon", 20))),
        Case("batch", 1e6, env="MountainCar"),
    ):
        repeats = 1 if case.env != "RiverSwim" else 3
        yield against(case._replace(method="soft"), case._replace(method="frugal"), "frugal", 1 / 2, repeats)


def pure() -> Iterator[Record]:
    for name in ("RiverSwim", "Simplex", "CombinationLock", "HardToLearn"):
        gaussian = Case("leap", 1e7, env=name, method="soft", privacy=(("weights", "equal"),))
        yield against(gaussian._replace(privacy=(("delta", 0),)), gaussian, "Gaussian noise", 1 / 1.5)


def overview() -> Iterator[Record]:
    """The table of docs/performance.md."""
    for engine, count in (("batch", 1e6), ("leap", 1e7), ("leap", 1e9)):
        yield against_step(Case(engine, count, method="soft"))
    yield against_step(Case("batch", 1e6, env="LinearBandit", method="soft"))


def gradient() -> Iterator[Record]:
    found = _script("overhead.py")
    ratio = found["seconds"] / found["alone"]
    yield {"case": "CartPole, against its episodes alone", "ratio": ratio, "target": verdict("at most 5", ratio <= 5)}
    few, many = (measure(Case("batch", count, env="MountainCar", method="gradient"))["peak"] for count in (1e5, 1e6))
    met = verdict("at most 1.1", many <= 1.1 * few)
    yield {"case": "MountainCar, memory at K = 1e6 over 1e5", "ratio": many / few, "peak MB": many, "target": met}


def conditioning() -> Iterator[Record]:
    found = _script("conditioning.py")
    share = found["seconds"] / found["run"]
    met = verdict("under 0.1", share < 0.1)
    yield {"case": "1e5 pairs, d = 50", "seconds": found["seconds"], "share of a default run": share, "target": met}


def logs() -> Iterator[Record]:
    few, many = (_script("big_log.py", str(rows)) for rows in (10**6, 10**7))
    for rows, found, megabytes in ((1e6, few, 1000), (1e7, many, 10 * few["peak"])):
        ratio = found["seconds"] / found["bare"]
        yield {
            "rows": rows,
            "seconds": found["seconds"],
            "times csv.reader and float": ratio,
            "target": verdict("at most 3", ratio <= 3),
            "peak MB": found["peak"],
            "its target": verdict(f"under {megabytes:.0f}", found["peak"] < megabytes),
        }


def _script(name: str, *arguments: str) -> dict[str, float]:
    return in_process(sys.executable, str(Path(__file__).with_name(name)), *arguments)


def weights() -> Iterator[Record]:
    cliff = (("name", "CliffWalking-v1"), ("horizon", 20))
    for case in (
        Case("batch", 3e6),
        Case("batch", 3e6, env="Gymnasium", size=cliff),
        Case("batch", 2e5, env="MountainCar"),
        Case("step", 5000),
    ):
        equal, focused = (case._replace(method="frugal", privacy=(("weights", each),)) for each in ("equal", "focused"))
        yield {"engine": case.engine} | against(focused, equal, "equal weights", 1 / 2)


def control() -> Iterator[Record]:
    def task(name: str, repeat: int, pays: int, **mesh: Any) -> Case:
        size = {"name": name, "horizon": 200 // repeat, "repeat": repeat, "reward_range": (pays, pays)} | mesh
        return Case("batch", 2e4 if pays > 0 else 2e3, env="Gymnasium", size=tuple(size.items()))

    for label, case, name, target in (
        ("bundled MountainCar", Case("batch", 2e5, env="MountainCar"), "MountainCar-v0", 25),
        ("no vector form, repeat 8", task("MountainCar-v0", 8, -1, mesh=8), "MountainCar-v0", 0.4),
        ("no vector form, repeat 1", task("MountainCar-v0", 1, -1, mesh=8), "MountainCar-v0", 0.4),
        (
            "vector form, repeat 4",
            task("CartPole-v1", 4, 1, mesh=(1, 3, 3, 3), mesh_bounds=((-1, 1),) * 4),
            "CartPole-v1",
            None,
        ),
    ):
        ours, loop = measure(case._replace(method="frugal"))["task steps"], measure(name, 3)["task steps"]
        met = target and verdict(f"at least {target:g}", ours / loop >= target)
        yield {"case": label, "task": name, "task steps/s": ours, "times the bare loop": ours / loop, "target": met}


def memory() -> Iterator[Record]:
    few = measure(latent := Case("batch", 1e6, env="LatentMixture", method="frugal"))["peak"]
    for case, limit in (
        (latent, 300),
        (latent._replace(episodes=1e7), min(300, 1.2 * few)),
        (latent._replace(method="lean"), None),
        (Case("auto", 1e7, env="Simplex", size=(("states", 10**5),), method="frugal"), 1000),
        (Case("auto", 1e6, env="Digits", method="frugal"), 500),
    ):
        found = measure(case)
        met = limit and verdict(f"under {limit:.0f}", found["peak"] < limit)
        yield {
            "case": case.describe(),
            "K": case.episodes,
            "seconds": found["seconds"],
            "peak MB": found["peak"],
            "target": met,
        }


def reports() -> Iterator[Record]:
    few, many = measure(50)["seconds"], measure(500)["seconds"]
    yield {
        "seconds for 50 rows": few,
        "for 500": many,
        "times as long": many / few,
        "target": verdict("at most 10", many <= 10 * few),
    }


def rules() -> Iterator[Record]:
    for engine in ("batch", "leap"):
        yield against_step(Case(engine, 1e6))
        yield against_step(Case(engine, 1e5, "determinant"))
        yield against_step(Case(engine, 1e6, "doubling"))
        yield against_step(Case(engine, 500, "every_episode"))


def episodes() -> Iterator[Record]:
    yield from (against_step(Case("leap", count)) for count in (1e5, 1e8, 1e10, 1e12))


def sizes() -> Iterator[Record]:
    for size in ((), (("states", 200),), (("dimension", 50),), (("horizon", 100),)):
        yield from (against_step(Case(engine, 1e6, env="Simplex", size=size)) for engine in ("batch", "leap"))


_ALL = (
    overview,
    targets,
    bare,
    lean,
    frugal,
    soft,
    pure,
    gradient,
    conditioning,
    logs,
    weights,
    control,
    memory,
    taxi,
    trust,
    reports,
    rules,
    episodes,
    sizes,
)
SECTIONS = {each.__name__: each for each in _ALL}


def peer(python: str) -> Iterator[Record]:
    """rlberry-scool replans after every episode and has no privacy, so ours does the same here."""
    for count in (25, 50, 100):
        theirs = in_process(python, str(Path(__file__).with_name("peer.py")), str(count))["rate"]
        ours = measure(Case("step", count, "every_episode", epsilon=float("inf")))["rate"]
        yield {"K": count, "rlberry-scool episodes/s": theirs, "step's": ours, "ratio": ours / theirs}


def release(checkout: str) -> Iterator[Record]:
    """Against another version, whose own benchmarks/timing.py runs the same cases."""
    lake = (("name", "FrozenLake-v1"), ("horizon", 20))
    for case in (
        Case("leap", 1e9, method="soft"),
        Case("leap", 1e9, method="soft", privacy=(("weights", "equal"),)),
        Case("leap", 1e7, env="Simplex", method="soft"),
        Case("leap", 1e7, env="CombinationLock", method="soft"),
        Case("leap", 1e8, env="Gymnasium", size=lake, method="soft"),
        NOTE,
    ):
        command = sys.executable, str(Path(checkout, "benchmarks", "timing.py")), json.dumps(case)
        theirs = min(in_process(*command, path=checkout)["seconds"] for _ in range(3))
        yield {"case": case.describe(), "K": case.episodes, "times as long": measure(case, 3)["seconds"] / theirs}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"of {', '.join(SECTIONS)} (default: all)")
    parser.add_argument("--peer", metavar="PYTHON", help="the Python of a venv that has rlberry-scool")
    parser.add_argument("--release", metavar="CHECKOUT", help="a checkout of another version, to compare with")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - SECTIONS.keys():
        parser.error(f"{min(unknown)} is not a section; use {', '.join(SECTIONS)}")
    for name in arguments.sections or SECTIONS:
        print(f"## {name}\n\n{as_markdown(list(SECTIONS[name]()))}", flush=True)
        if name == "targets":
            growth = measure(NOTE)["seconds"] / measure(Case("leap", 1e7))["seconds"]
            print(f"K = 1e9 takes {growth:.1f} times as long as K = 1e7 (target: at most 8).\n")
    if arguments.release:
        print(f"## release\n\n{as_markdown(list(release(arguments.release)))}")
    if arguments.peer:
        print(f"## peer\n\n{as_markdown(list(peer(arguments.peer)))}")


if __name__ == "__main__":
    main()
