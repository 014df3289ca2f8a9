"""One function for each command. Each prints its result and returns an exit code."""

import inspect
import json
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from threadpoolctl import threadpool_limits
from tqdm import tqdm

from privlsvi.checks import audit as auditing
from privlsvi.checks import basis, environment, neighbours, streams
from privlsvi.cli import logs
from privlsvi.config import yamlfile
from privlsvi.config.forecast import forecast, never_updates, untrained
from privlsvi.config.resolve import Method
from privlsvi.core.errors import InputError, counted, suggest, uncoloured
from privlsvi.core.sources import PACKAGE, bundled
from privlsvi.experiments import provenance, results, runner, store
from privlsvi.experiments.config import RowPlan, load_config, parse_overrides
from privlsvi.experiments.folder import CONFIG, claim, publish, require_input_kept
from privlsvi.experiments.jobs import Job
from privlsvi.experiments.pool import Pool
from privlsvi.experiments.reproduce import committed_tables, mismatches, same_arithmetic
from privlsvi.learners.rules import AdaptiveRule
from privlsvi.logs.config import is_log_config
from privlsvi.logs.folder import holds_release
from privlsvi.mdp import catalogue, making
from privlsvi.mdp.base import task_of
from privlsvi.mdp.population import Population
from privlsvi.reports import cells, formats, tidy
from privlsvi.reports import theorem as theorem_report
from privlsvi.reports.choice import overridden, select, with_styles_found
from privlsvi.reports.render import Report
from privlsvi.reports.tables import setting_columns, shared_settings

_MANY_UPDATES = 300


def _warn(text: object) -> None:
    print(f"warning: {text}", file=sys.stderr)


def warning_printer() -> Callable[..., None]:
    """Prints each of Python's warnings once, as a line of ours."""
    seen: set[str] = set()

    def show(message: object, *details: Any, **more: Any) -> None:
        if str(message) not in seen:
            seen.add(str(message))
            _warn(uncoloured(message))

    return show


def _unrun(plans: list[RowPlan]) -> results.Results:
    return results.Results([plan.unrun() for plan in plans])


def _names(plans: list[RowPlan]) -> list[str]:
    rows = tidy.tidy(_unrun(plans))
    return tidy.names(rows, tidy.differences(rows, tidy.IDENTIFYING)).tolist()


def _identifying_columns(plans: list[RowPlan]) -> list[dict[str, Any]]:
    rows = tidy.tidy(_unrun(plans))
    return list(setting_columns(shared_settings(rows), tidy.differences(rows, tidy.IDENTIFYING)).values())


def _say_what_was_read(plans: list[RowPlan]) -> None:
    for reading in dict.fromkeys(tuple(plan.env.reading) for plan in plans if isinstance(plan.env, Population)):
        for line in reading:
            print(line, flush=True)


def _warn_ahead(plans: list[RowPlan]) -> None:
    causes = [never_updates(*plan.method) for plan in plans]
    names = _names(plans)
    for cause in dict.fromkeys(filter(None, causes)):
        others = causes.count(cause) - 1
        and_others = f" and {counted(others, 'more row')}" if others else ""
        _warn(f"{names[causes.index(cause)]}{and_others}: {cause}")


def _write_report(
    folder: Path, entries: list[dict[str, Any]], section: dict[str, Any], report: Report, extras: dict[str, bytes]
) -> None:
    """The tables and the manifest first, so that they exist even if drawing is slow or is stopped."""
    files, text = report.tables()
    publish(folder, entries, section, files | extras, keep=runner.FILES)
    print(f"\n{text}", flush=True)
    for figure in report.figures():
        publish(folder, entries, section, figure, keep=[*runner.FILES, *report.names()])
    for remark in report.remarks:
        print(remark)


def run(path: Path, overrides: Sequence[str], out: Path | None, jobs: int | None, scheduler: str | None) -> int:
    if is_log_config(path):
        raise InputError(f"{path} describes a real log; pass it to `learn`, which spends its budget.")
    plans, section, choices = load_config(path, overrides)
    section = with_styles_found(overridden(section, choices), path.parent)
    return _run_rows(path, plans, section, out or Path("results", path.stem), jobs, scheduler)


def _run_rows(
    path: Path, plans: list[RowPlan], section: dict[str, Any], folder: Path, jobs: int | None, scheduler: str | None
) -> int:
    names = Report(_unrun(plans), section, lenient=True).names()
    resolved = runner.resolved_config(plans, section, folder)
    require_input_kept(path, folder, resolved)
    _say_what_was_read(plans)
    _warn_ahead(plans)
    with Pool(jobs, scheduler) as pool, claim(folder, (*names, *runner.FILES)):
        work = runner.Runner(folder, pool)
        entries = work.run(plans)
        stored = results.stored_runs(folder, entries)
        found = results.from_manifest(entries, stored)
        extras = dict(zip(runner.FILES, (resolved, work.provenance(), store.archive(stored)), strict=True))
        _write_report(folder, entries, section, Report(found, section, lenient=True), extras)
    if work.outdated:
        print(f"{counted(work.outdated, 'stored run')} could not be reused, because the code or data has changed.")
    print(f"{counted(work.computed, 'run')} computed, {work.reused} reused. Tables and figures are in {folder}")
    _warn_afterwards(plans, found.rows, work.failures)
    return 1 if work.failures else 0


def _warn_afterwards(plans: list[RowPlan], rows: list[results.Row], failures: list[tuple[Job, str]]) -> None:
    names = _names(plans)
    for name, row, plan in zip(names, rows, plans, strict=True):
        idle = [each for each in row.runs if not each.updates]
        if idle and not never_updates(*plan.method):
            seeds = "" if len(idle) == len(row.runs) else f", in {counted(len(idle), 'seed')}"
            _warn(f"{name}{seeds}: {untrained(*plan.method, idle[0].nonprivate_diagnostics.final_growth)}")
        for key in row.at_edge:
            _warn(f"{name}: the tuned {key} = {row.settings[key]:g} is at the edge of its grid; widen the grid.")
        most = max((len(each.updates) for each in row.runs), default=0)
        if _costly_updates(row.settings, most):
            _warn(f"{name}: {most} updates make the open-ended budget noisy; set privacy.max_updates.")
    row_of = {id(spec): place for place, plan in enumerate(plans) for spec in plan.candidates}
    for job, error in failures:
        place = row_of[id(job.spec)]
        tuned = [f"{key} {value}" for key, value in job.spec.flat().items() if key in plans[place].grid]
        print(f"failed: {', '.join([names[place], *tuned])}, seed {job.seed}: {error}", file=sys.stderr)


collect = logs.collect
learn = logs.learn
recommend = logs.recommend


def plan(path: Path, overrides: Sequence[str]) -> int:
    if is_log_config(path):
        return logs.plan(path, overrides)
    plans = load_config(path, overrides).plans
    records = [
        row
        | basis.columns(each.env, each.method.settings)
        | forecast(*each.method)
        | {"engine": each.candidates[0].choices["engine"]}
        for row, each in zip(_identifying_columns(plans), plans, strict=True)
    ]
    note = (
        "The sigmas are the scales of one party's draw of noise for one step. A paced grid makes at most this many "
        "releases.\nThe first update cannot come earlier than shown, unless noise alone fires the rule. "
        "The theorem needs alpha > c."
    )
    burden = basis.BURDEN if any("map" in record for record in records) else ""
    print(formats.as_text(records, [note, burden]), end="", flush=True)
    _warn_ahead(plans)
    return 0


def check(path: Path, overrides: Sequence[str]) -> int:
    if is_log_config(path):
        return logs.check(path, overrides)
    plans = load_config(path, overrides).plans  # It tries the user's own parts, and their claims.
    _say_what_was_read(plans)
    for row in {id(row.env): row for row in plans}.values():
        settings = tidy.tidy(_unrun([row]))
        task = row.method.task
        typed = task if row.method.settings.batched else task_of(row.env)
        print(tidy.names(settings, [key for key in tidy.keys_of(settings) if key.startswith("env.")]).item())
        print(f"  H = {task.horizon}, d = {typed.dimension}, {task.actions} actions", flush=True)
        for text in dict.fromkeys(
            basis.described(row.env, each.method.settings) for each in plans if each.env is row.env
        ):
            print(f"  {text}")
        if task.mesh:
            print(f"  The mesh has {list(task.mesh.counts)} nodes, within {list(task.mesh.bounds)}.")
        fit = environment.check(row.env)
        print("  Gymnasium's checker passes, and random play stays within the declared bounds.")
        if fit.reward_error is None or fit.transition_error is None:
            print("  There is no transition table, so linearity is not measured.")
            continue
        verdict = "linear" if max(fit.reward_error, fit.transition_error) < 1e-6 else "NOT linear"
        print("  The model's rows are distributions, and step() samples from them.")
        errors = f"{fit.reward_error:.2g} in rewards, {fit.transition_error:.2g} in transitions (L1)"
        print(f"  It is {verdict}: errors of {errors}.")
    for name, rule in {
        row.candidates[0].flat()["switching.rule"]: row.method.settings.rule
        for row in plans
        if isinstance(row.method.settings.rule, AdaptiveRule)
    }.items():
        if ":" in name and rule.monotone:
            print(f"{name}\n  No random matrix contradicts its claim to be monotone, so it gets the fast search.")
        elif ":" in name:
            print(f"{name}\n  It does not claim to be monotone, so it is tested at every grid point.")
    return 0


def audit(path: Path, overrides: Sequence[str], trials: int) -> int:
    if not 1000 <= trials <= 10**5:
        raise InputError(f"--trials is {trials}; it must be from 1000 to 100000, to estimate the noise covariance.")
    records, how = (logs.audited if is_log_config(path) else _audited)(path, overrides, trials)
    note = f"{trials} trials a history, {how}.\n'Spent' is the ledger's claim; 'at least' holds with 95% confidence."
    print(formats.as_text(records, [note]), end="")
    return 1 if any(record["refuted"] == "REFUTED" for record in records) else 0


def _audited(path: Path, overrides: Sequence[str], trials: int) -> tuple[list[dict[str, Any]], str]:
    plans = load_config(path, overrides).plans
    # Rows that differ only in what the shortened run leaves out would repeat the same audit.
    distinct: dict[str, tuple[dict[str, Any], Method]] = {}
    for row, each in zip(_identifying_columns(plans), plans, strict=True):
        if each.method.settings.privacy.private:
            distinct.setdefault(auditing.identity(each.method), (row, each.method))
    if not distinct:
        raise InputError("no row of the config is private, so there is no claim to audit; set privacy.epsilon.")
    records = [
        row | finding.record() for row, method in distinct.values() for finding in auditing.audit(method, trials)
    ]
    return records, f"on a run shortened to H <= {neighbours.MAX_HORIZON}, two features and a few releases"


def report(folder: Path, overrides: Sequence[str], out: Path | None) -> int:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder; name the output folder of a run.")
    if holds_release(folder):
        if overrides or out:
            raise InputError(f"{folder} holds the release of a log, whose report takes no key and no --out.")
        return logs.report(folder)
    manifest = results.manifest_of(folder)
    found = results.load(folder)
    entries = manifest["rows"]
    section = manifest.get("report", {})
    chosen = Report(
        found, with_styles_found(overridden(section, parse_overrides(overrides)), Path()), lenient=not overrides
    )
    elsewhere = out is not None and out.resolve() != folder.resolve()
    if out and elsewhere and (out / CONFIG).exists():
        raise InputError(f"{out} holds the results of a run of its own; choose another --out.")
    extras = {store.ARCHIVE: results.archive_of(folder, entries)} if elsewhere else {}
    with claim(out or folder, [*chosen.names(), *extras]):
        if not elsewhere and results.manifest_of(folder)["rows"] != entries:
            raise InputError(f"another command has just replaced the table in {folder}; run this one again.")
        _write_report(out or folder, entries, section, chosen, extras)
    if missing := sum(row.missing for row in found.rows):
        _warn(f"the table lacks {counted(missing, 'run')}, missing or damaged; run the config again to fill it.")
    return 1 if missing else 0


def theorem(out: Path | None) -> int:
    folder = out or Path("results", "theorem")
    settings = streams.TheoremSettings(**yamlfile.read(bundled("configs") / "theorem" / "streams.yaml"))
    with claim(folder, (*theorem_report.FILES, provenance.PROVENANCE)), threadpool_limits(1):
        costs = [streams.costs(d) for d in (4, 16, 64, 256)]
        records = list(tqdm(streams.measurements(settings), desc="measuring", unit=" rows"))
        files, text = theorem_report.render_theorem(records, costs)
        origin = {"commit": provenance.commit(), "arithmetic": provenance.arithmetic()}
        publish(folder, [], {}, files | {provenance.PROVENANCE: json.dumps(origin, indent=1).encode() + b"\n"})
    print(f"{text}\nTables and figures are in {folder}")
    return 0


def reproduce(
    name: str | None, overrides: Sequence[str], out: Path | None, jobs: int | None, scheduler: str | None
) -> int:
    committed = committed_tables(PACKAGE.parent / "results", bundled("configs"))
    if not committed:
        raise InputError("there are no committed results here; run this from a clone of the repository.")
    if name is not None and name not in committed:
        raise InputError(f"{name!r} is not a committed table; {suggest(name, committed)}")
    if overrides and name == "theorem":
        raise InputError("theorem has no rows to choose among; leave out key=value.")
    if out and out.resolve() in {folder.parent.resolve() for folder in committed.values()}:
        raise InputError(f"--out is {out}, which holds the tables to compare with; choose another folder.")
    configs = {each: bundled("configs") / f"{each}.yaml" for each in ([name] if name else committed)}
    for each, config in configs.items():
        if each != "theorem" and not name:
            load_config(config)  # A table that cannot run here is refused now, and not after an hour of others.
    verdicts = []
    failed = False
    with tempfile.TemporaryDirectory(prefix="privlsvi-") as scratch:
        for each, config in configs.items():
            folder = (out or Path(scratch)) / each
            expected = committed[each]
            if overrides:
                plans, expected = _matching(config, committed[each], overrides, Path(scratch, "committed rows"))
                code = _run_rows(config, plans, {"figures": []}, folder, jobs, scheduler)
            else:
                code = theorem(folder) if each == "theorem" else run(config, (), folder, jobs, scheduler)
            exact = same_arithmetic(committed[each])
            wrong = mismatches(expected, folder, exact)
            if code:
                wrong.append("some runs failed")
            failed |= bool(wrong)
            standard = "equal" if exact else "within the intervals (another machine, or other library versions)"
            verdicts += [f"{each}: MISMATCH in {text}" for text in wrong[:20]] or [f"{each}: every cell is {standard}"]
    print("", *verdicts, sep="\n")
    return 1 if failed else 0


def _matching(config: Path, committed: Path, words: Sequence[str], scratch: Path) -> tuple[list[RowPlan], Path]:
    """The config's rows that have these values, and a folder with the committed tables of those rows alone."""
    plans, rows = load_config(config).plans, results.load(committed).rows
    if len(plans) != len(rows):
        raise InputError(f"{config} no longer has the rows of {committed}; reproduce it whole to see how they differ.")
    wanted = select(tidy.tidy(results.Results(rows)), [parse_overrides(words)], "rows").index.unique()
    scratch.mkdir()
    for name, content in Report(results.Results([rows[place] for place in wanted]), {}).tables()[0].items():
        (scratch / name).write_bytes(content)
    return [plans[place] for place in wanted], scratch


def envs() -> int:
    entries, broken = catalogue.discover()
    for entry in entries:
        parameters = [
            name if each.default is each.empty else f"{name}={cells.exact(each.default)}"
            for name, each in making.parameters(entry).items()
        ]
        summary = inspect.cleandoc(entry.create.__doc__ or "").partition("\n")[0]
        print(f"{entry.name}({', '.join(parameters)})\n    {summary}")
    for text in broken:
        _warn(text)
    return 0


def _costly_updates(settings: dict[str, Any], updates: int) -> bool:
    """Whether an open-ended budget was stretched so far that late targets are mostly noise."""
    open_ended = "switching.alpha" in settings and settings["privacy.max_updates"] is None
    noisy_targets = settings.get("privacy.release") == "targets" and bool(settings.get("privacy.add_noise"))
    return open_ended and noisy_targets and updates > _MANY_UPDATES
