"""Runs a config's rows into a folder: tunes, computes what is missing, and lists what makes the table."""

import time
from pathlib import Path
from typing import Any

import numpy as np

from privlsvi.config import yamlfile
from privlsvi.experiments import provenance, store
from privlsvi.experiments.config import RowPlan
from privlsvi.experiments.folder import CONFIG, signed
from privlsvi.experiments.jobs import Job, Outcome
from privlsvi.experiments.pool import Pool
from privlsvi.experiments.spec import RunSpec

FILES = (CONFIG, provenance.PROVENANCE, store.ARCHIVE)


class Runner:
    def __init__(self, folder: Path, pool: Pool) -> None:
        self._folder = folder
        self._pool = pool
        self._started = time.perf_counter()
        self._losses: dict[str, float] = {}
        self._engines: dict[str, str] = {}
        self.computed = 0
        self.outdated = 0  # Runs that were stored, but made by other code or data.
        self.failures: list[tuple[Job, str]] = []

    @property
    def reused(self) -> int:
        return len(self._engines) - self.computed

    def run(self, plans: list[RowPlan]) -> list[dict[str, Any]]:
        """The manifest's rows. A row whose tuning failed has no runs."""
        (self._folder / "runs").mkdir(exist_ok=True)
        trials = [Job(each, seed) for plan in plans for each in plan.candidates for seed in plan.tuning_seeds]
        self._complete(trials, "tuning")
        rows = []
        jobs = []
        for plan in plans:
            losses = [self._mean_loss(each, plan.tuning_seeds) for each in plan.candidates] if plan.grid else [0.0]
            spec = plan.candidates[int(np.argmin(losses))]
            own = [Job(spec, seed) for seed in plan.seeds]
            tuned = not np.isnan(losses).any()
            jobs += own if tuned else []
            rows.append(_entry(plan, spec, losses, [job.key if tuned else "untuned" for job in own]))
        self._complete(jobs, "running")
        return rows

    def provenance(self) -> bytes:
        seconds = time.perf_counter() - self._started
        return provenance.provenance(self._folder, self._engines, self.computed, seconds)

    def _complete(self, jobs: list[Job], title: str) -> None:
        missing = []
        for job in {job.key: job for job in jobs}.values():
            if run := store.read_run(self._folder, job.key):
                self._note(Outcome(job.key, run))
            else:
                missing.append(job)
        stored = {file.stem for file in (self._folder / "runs").glob("seed*.json")}
        settings = {key.rpartition("-")[0] for key in stored}
        # The key of a format 1 run has no part for its settings alone, and all such runs are of older code.
        older = {key for key in settings if "-" not in key} if not self._engines else set()
        self.outdated += sum(
            job.key not in stored and (job.key.rpartition("-")[0] in settings or f"seed{job.seed}" in older)
            for job in missing
        )
        self._pool.run(missing, self._finished, title)

    def _finished(self, job: Job, outcome: Outcome) -> None:
        if outcome.run is None:
            self.failures.append((job, outcome.error))
            return
        store.write_run(self._folder, job.key, job.spec.flat(), outcome.run)
        provenance.log_timing(self._folder, job.key, outcome.run.engine, outcome.seconds)
        self.computed += 1
        self._note(outcome)

    def _note(self, outcome: Outcome) -> None:
        if run := outcome.run:
            self._losses[outcome.key] = -run.mean_return if run.regret is None else run.regret
            self._engines[outcome.key] = run.engine

    def _mean_loss(self, spec: RunSpec, seeds: list[int]) -> float:
        return float(np.mean([self._losses.get(Job(spec, seed).key, np.nan) for seed in seeds]))


def _entry(plan: RowPlan, chosen: RunSpec, losses: list[float], keys: list[str]) -> dict[str, Any]:
    settings = chosen.flat()
    candidates = [each.flat() for each in plan.candidates]
    tuned = [key for key in plan.grid if key in settings]
    at_edge = []
    for key in tuned:
        tried = {each[key] for each in candidates if isinstance(each[key], int | float)}
        # Nothing lies beyond a bonus of 0, or beyond true and false.
        if len(tried) > 1 and settings[key] in (min(tried), max(tried)) and settings[key] and settings[key] is not True:
            at_edge.append(key)
    trials = [{key: each[key] for key in tuned} | {"loss": loss} for each, loss in zip(candidates, losses, strict=True)]
    label = {} if plan.label is None else {"label": plan.label}
    return {
        "settings": label | settings,
        "runs": keys,
        "tuned": tuned,
        "at_edge": at_edge,
        "trials": trials if tuned else [],
        "implied": chosen.implied,
    }


def _agreed(candidates: list[dict[str, Any]]) -> dict[str, Any]:
    """The keys that all candidates share. Any other is tuned, or follows from one that is, and must do so again."""
    agreed = {}
    for key, value in candidates[0].items():
        if key != "env" and isinstance(value, dict):
            others = [each[key] for each in candidates]
            agreed[key] = {
                name: own for name, own in value.items() if all(name in each and each[name] == own for each in others)
            }
        elif all(each[key] == value for each in candidates):
            agreed[key] = value
    return agreed


def resolved_config(plans: list[RowPlan], report: dict[str, Any], folder: Path) -> bytes:
    """A config that gives the same rows, with every default spelt out and one case a row."""
    cases = []
    for plan in plans:
        case = {"label": plan.label} if plan.label is not None else {}
        tune = {**plan.grid, "seeds": plan.tuning_seeds} if plan.grid else False
        agreed = _agreed([each.sections(folder.resolve()) for each in plan.candidates])
        cases.append(case | agreed | {"seeds": plan.seeds, "tune": tune})
    shared = {key: value for key, value in cases[0].items() if all(case.get(key) == value for case in cases)}
    varying = [{key: value for key, value in case.items() if key not in shared} for case in cases]
    document = (
        shared | ({"sweep": {"cases": varying}} if len(cases) > 1 else {}) | ({"report": report} if report else {})
    )
    return signed(_default_meshes(plans) + yamlfile.dump(document))


def _default_meshes(plans: list[RowPlan]) -> bytes:
    """As comments, since a class need have no parameter for its mesh."""
    lines = []
    for plan in plans:
        mesh = plan.method.task.mesh
        settings = plan.candidates[0].flat()
        if mesh and "env.mesh" not in settings:
            lines.append(
                f"# Under {settings['method']}, {settings['env.id']!r} has the default mesh {list(mesh.counts)}.\n"
            )
    return "".join(dict.fromkeys(lines)).encode()
