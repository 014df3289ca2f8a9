"""The commands for real logs. Each prints its result and returns an exit code."""

import sys
from collections.abc import Sequence
from pathlib import Path

from privlsvi.checks import log_audit
from privlsvi.core.errors import InputError
from privlsvi.experiments.config import load_config
from privlsvi.logs import collect as collecting
from privlsvi.logs import folder as folders
from privlsvi.logs import report as reporting
from privlsvi.logs.config import load_log_config
from privlsvi.logs.faults import refusals
from privlsvi.logs.outcome import Outcome
from privlsvi.logs.recommending import write_recommended
from privlsvi.logs.result import learnt
from privlsvi.privacy.hardened import Hardened
from privlsvi.privacy.summaries import Noisy
from privlsvi.reports import formats


def collect(path: Path, overrides: Sequence[str], out: Path | None) -> int:
    others = [word for word in overrides if not word.startswith(("method=", "agent.condition="))]
    first, *rest = load_config(path, [*others, "method=offline", "agent.condition=false"]).plans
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
        "The log was not opened. With `users needed`, the noise in a mean reward is within 5% of the reward's range, "
        "if\nthe users are spread evenly. A smaller effect needs more."
    )
    columns = load_log_config(path, overrides)[1].forecast()
    of_the_gain = "With `users for the gain`, the noise in the gain is within 1% of the range of a user's total reward."
    print(formats.as_text([columns], [note, of_the_gain if columns["users for the gain"] else ""]), end="")
    return 0


def check(path: Path, overrides: Sequence[str]) -> int:
    log = load_log_config(path, overrides)[0]
    episodes, remarks = log.read()
    print("Nothing was released. What follows is not private:")
    print(f"The log has {episodes.users} users.", *remarks or ["Every cell is as declared."], sep="\n")
    exact = (Noisy(counts, 0.0) for counts in episodes.faults)
    if reason := next(refusals(log.declared, episodes.users, *exact), None):
        raise InputError(f"{reason}. `learn` refuses this too, unless so few users have it that the noise hides them.")
    return 0


def audited(path: Path, overrides: Sequence[str], trials: int) -> tuple[list[dict[str, object]], str]:
    found = log_audit.audit(load_log_config(path, overrides)[1], trials, Hardened())
    return [each.record() for each in found], "on made-up logs with the declared columns. The log was not opened"


def learn(path: Path, overrides: Sequence[str], out: Path | None) -> int:
    log, study = load_log_config(path, overrides)
    folder = out or Path("results", path.stem)
    if folders.holds_release(folder):
        earlier = folders.read(folder)
        if not folders.finish(earlier, folder) or earlier.config != study.sections():
            raise InputError(f"{folder} holds a whole release and its report already, and nothing is overwritten.")
        print("The folder held the release of an earlier run, so the log was not read and no budget was spent.\n")
        return _shown(earlier, folder)
    folders.claim_empty(folder)
    outcome = learnt(log, study)
    try:
        folders.write(outcome, folder)
    except (OSError, InputError) as error:
        print(reporting.text(outcome))
        advice = "Its release is whole there, and `report` will write the rest"
        if isinstance(error, InputError) or not folders.holds_release(folder):
            print(folders.encoded(outcome).decode(), end="")
            advice = f"The last line above is the release; save it as {folders.RELEASE} in a new folder, for `report`"
        print(f"error: the budget is spent, but {folder} could not be written ({error}). {advice}.", file=sys.stderr)
        return 1
    return _shown(outcome, folder)


def report(folder: Path) -> int:
    outcome = folders.read(folder)
    folders.finish(outcome, folder)
    return _shown(outcome, folder)


def _shown(outcome: Outcome, folder: Path) -> int:
    print(f"{reporting.text(outcome)}\nThe report and the policy are in {folder}")
    return 0


def recommend(folder: Path, rows: Path) -> int:
    write_recommended(folders.read(folder), rows, sys.stdout)
    return 0
