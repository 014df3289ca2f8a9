"""The commands for real logs. Each prints its result and returns an exit code."""

import csv
import math
import sys
from collections.abc import Sequence
from pathlib import Path

from privlsvi.checks import log_audit
from privlsvi.core.errors import InputError
from privlsvi.experiments.config import load_config
from privlsvi.logs import collect as collecting
from privlsvi.logs import folder as folders
from privlsvi.logs.cells import number_of, text_of
from privlsvi.logs.config import load_log_config
from privlsvi.logs.recommending import recommended
from privlsvi.logs.result import learnt
from privlsvi.logs.sources import filled_records
from privlsvi.mdp.tables.csvfile import checked_separator
from privlsvi.privacy.hardened import Hardened
from privlsvi.reports import formats

_ADDED = "recommended"


def collect(path: Path, overrides: Sequence[str], out: Path | None) -> int:
    others = [word for word in overrides if not word.startswith("method=")]
    first, *rest = load_config(path, [*others, "method=offline"]).plans
    folder = out or Path("results", f"{path.stem}-log")
    seed = first.seeds[0]
    with first.candidates[0].opened(seed) as (env, method):
        collecting.collect(env, method, seed, folder)
    of_several = f" They are of the first of the config's {len(rest) + 1} rows." if rest else ""
    print(f"{method.settings.episodes} simulated users are in {folder / collecting.LOG}.{of_several}")
    print(f"Pass {folder / collecting.CONFIG} to `plan` and to `learn`.")
    return 0


def plan(path: Path, overrides: Sequence[str]) -> int:
    note = (
        "The log was not opened. With fewer than `users needed`, noise outweighs the data even if they are spread "
        "evenly;\na good policy needs several times as many."
    )
    columns = load_log_config(path, overrides)[1].forecast()
    of_the_gain = "With `users for the gain`, the noise in the gain is within 1% of the range of a user's total reward."
    print(formats.as_text([columns], [note, of_the_gain if columns["users for the gain"] else ""]), end="")
    return 0


def check(path: Path, overrides: Sequence[str]) -> int:
    episodes, remarks = load_log_config(path, overrides)[0].read()
    print("Nothing was released. What follows is not private:")
    print(f"The log has {episodes.users} users.", *remarks or ["Every cell is as declared."], sep="\n")
    return 0


def audited(path: Path, overrides: Sequence[str], trials: int) -> tuple[list[dict[str, object]], str]:
    found = log_audit.audit(load_log_config(path, overrides)[1], trials, Hardened())
    return [each.record() for each in found], "on made-up logs with the declared columns. The log was not opened"


def learn(path: Path, overrides: Sequence[str], out: Path | None) -> int:
    log, study = load_log_config(path, overrides)
    folder = out or Path("results", path.stem)
    folders.claim_empty(folder)
    result = learnt(log, study)
    result.save(folder)
    print(f"{result}\nThe report, its figure and the policy are in {folder}")
    return 0


def recommend(folder: Path, rows: Path) -> int:
    outcome = folders.read(folder)
    declared = outcome.study.declared
    actions = ["" if action is None else text_of(action) for action in recommended(outcome, rows)]
    records = [cells for _, cells in filled_records(rows, declared)]
    if declared.header and _ADDED in records[0]:
        raise InputError(f"{rows} has a column {_ADDED} already; rename it.")

    def inert(cell: str) -> str:
        return formats.inert(cell) if math.isnan(number_of(cell, declared.decimal)) and len(cell) > 1 else cell

    writer = csv.writer(sys.stdout, delimiter=checked_separator("", declared.separator), lineterminator="\n")
    for cells, action in zip(records, [_ADDED, *actions] if declared.header else actions, strict=True):
        writer.writerow(map(inert, [*cells, action]))
    return 0
