"""Learning from a log in Python."""

import os
from pathlib import Path
from typing import Any

from privlsvi.core.errors import bad_value
from privlsvi.logs import folder as folders
from privlsvi.logs import report
from privlsvi.logs.columns import Level
from privlsvi.logs.log import Log
from privlsvi.logs.outcome import Outcome, Verdict
from privlsvi.logs.recommending import recommended
from privlsvi.logs.releasing import release
from privlsvi.logs.study import Study
from privlsvi.privacy.hardened import Hardened
from privlsvi.privacy.settings import Privacy


class LogResult:
    """A policy that was learnt from a log. It holds released values only, and `print` gives its report.

    `verdict` says what to deploy: the `policy`, the `best_action` for all, or the `log`'s own policy.
    `gain` is the policy's mean return less the log's, and `interval` the 95% interval of that. `gain_over_best` and
    `interval_over_best` compare it with giving everyone `best_action`. Any of these may be None.
    """

    def __init__(self, outcome: Outcome) -> None:
        summary = folders.summary(outcome)
        self._outcome = outcome
        self.policy = outcome.policy
        self.ledger = outcome.ledger
        self.users = outcome.users
        self.verdict: Verdict = summary["verdict"]
        self.rows_used: int | None = summary["rows_used"]
        self.gain: float | None = summary["gain"]
        self.interval: tuple[float, float] | None = summary["interval"]
        self.best_action: Level | None = summary["best_action"]
        self.gain_over_best: float | None = summary["gain_over_best"]
        self.interval_over_best: tuple[float, float] | None = summary["interval_over_best"]

    def recommend(self, rows: Any) -> list[Level | None]:
        """The verdict's action for each row of a file, a DataFrame or a mapping of columns; None where it has none."""
        return recommended(self._outcome, rows)

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Into a new or empty folder, which `privlsvi.load` opens."""
        folders.write(self._outcome, Path(folder))

    def __str__(self) -> str:
        return report.text(self._outcome)


def learn(log: Log, *, privacy: Privacy, **options: Any) -> LogResult:
    """One private release of a log, and a policy from it. Each call spends the budget again.

    `options` are `holdout`, `max_ratio` and the keys of `agent`, such as `pessimism`.
    """
    if not isinstance(log, Log):
        raise bad_value("the log", log, "a privlsvi.Log(source, ...), which declares the columns")
    return LogResult(learnt(log, Study.of(log.declared, privacy, options)))


def learnt(log: Log, study: Study) -> Outcome:
    randomness = Hardened()
    return release(study, log.read()[0], randomness)
