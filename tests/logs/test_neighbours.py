"""One user's cells change no other user's rows, and the worst neighbours reach each sum's sensitivity."""

import datetime

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from logged import clean_sums, write_csv

from privlsvi import Log, Privacy
from privlsvi.checks.log_audit import Recording
from privlsvi.logs import gain
from privlsvi.logs.standins import FollowUp, Response
from privlsvi.privacy.summaries import Releases

LONG = 2**60 + 1
OTHERS = {"arm": [1, 0, 1, 0], "site": [LONG, LONG + 2, 1, LONG], "dose": [1, 0, 2, 1], "y": [0.1, 1.0, 0.0, 1.125]}
DECLARED = {"action": "arm", "actions": [0, 1], "reward": "y", "reward_range": [0, 2], "numbers": {"dose": [0, 3]}}
DECLARED |= {"categories": {"site": [1, LONG, LONG + 2]}}
NUMBERED = {"action": 1, "reward": 4, "numbers": {3: [0, 3]}, "categories": {2: [1, LONG, LONG + 2]}, "header": False}
WHOLE = st.sampled_from([None, 0, 1, 7])
ANY = st.one_of(
    WHOLE,
    st.sampled_from([True, False, 0.5, -1e300, "", "NA", "1,5", "1.000", "a;b;c;d;e;f", "a\tb", '"', "a\nb", "arm"]),
    st.just(datetime.datetime(2024, 3, 1)),
)


def as_sheet(columns, folder):
    book = openpyxl.Workbook()
    for row in [list(columns), *zip(*columns.values(), strict=True)]:
        book.active.append([str(cell) if type(cell) is int and cell >= LONG else cell for cell in row])
    book.save(folder / "log.xlsx")
    return folder / "log.xlsx"


def headless(columns, folder):
    path = write_csv(folder / "log.csv", columns)
    path.write_text(path.read_text().partition("\n")[2])
    return path


def typed(columns, kind="Int64"):
    """Each column has its type before it has any cell."""
    kinds = {name: "Float32" if name == "y" else kind for name in OTHERS}
    return pd.DataFrame({name: pd.array(columns[name], each) for name, each in kinds.items()})


def categorical(columns):
    def of(cells):
        levels = sorted({*cells} - {None})
        return pd.Categorical.from_codes([-1 if cell is None else levels.index(cell) for cell in cells], levels)

    return typed(columns).assign(site=of(columns["site"]), arm=of(columns["arm"]))


def saved(frame, path, **options):
    {".parquet": frame.to_parquet, ".dta": frame.to_stata}[path.suffix](path, **options)
    return path


FORMS = {
    "csv": (ANY, lambda columns, folder: write_csv(folder / "log.csv", columns)),
    "semicolons": (ANY, lambda columns, folder: write_csv(folder / "log.csv", columns, delimiter=";")),
    "no header": (ANY, headless),
    "xlsx": (ANY, as_sheet),
    "lists": (ANY, lambda columns, folder: columns),
    "objects": (ANY, lambda columns, folder: pd.DataFrame(columns, dtype=object)),
    "nullable": (WHOLE, lambda columns, folder: typed(columns)),
    "arrow": (WHOLE, lambda columns, folder: typed(columns, "int64[pyarrow]")),
    "categorical": (WHOLE, lambda columns, folder: categorical(columns)),
    "pandas arrays": (WHOLE, lambda columns, folder: {name: each.array for name, each in typed(columns).items()}),
    "categoricals": (WHOLE, lambda columns, folder: {name: each.array for name, each in categorical(columns).items()}),
    "parquet": (WHOLE, lambda columns, folder: saved(typed(columns), folder / "log.parquet")),
    "dictionary": (WHOLE, lambda columns, folder: saved(categorical(columns), folder / "log.parquet")),
    "stata": (
        WHOLE,
        lambda columns, folder: saved(
            typed(columns, "Int64").assign(site=list(map(str, columns["site"]))), folder / "log.dta"
        ),
    ),
}


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=20, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(data=st.data())
@example(data=None)
def test_changing_one_users_cells_changes_no_other_users_rows(form, tmp_path, data):
    cells, written = FORMS[form]
    own = [True if cells is ANY else None, None, 0, 1] if data is None else [data.draw(cells) for _ in OTHERS]
    note = "a;b;c;d;e;f" if data is None else data.draw(ANY.filter(bool))
    columns = {name: [cell, *OTHERS[name]] for name, cell in zip(OTHERS, own, strict=True)} | {"note": [note, *"wxyz"]}
    rows = Log(written(columns, tmp_path), **DECLARED | (NUMBERED if form == "no header" else {})).read()[0]._rows
    assert rows.actions[1:].tolist() == OTHERS["arm"]
    assert rows.rewards[1:].tolist() == OTHERS["y"]
    assert rows.states[1:].tolist() == [[1, 1], [0, 2], [2, 0], [1, 1]]


ONE_STEP = {"action": "a", "actions": [0, 1], "reward": "r", "reward_range": [0, 1], "propensity": "uniform"}
ONE_STEP |= {"categories": {"s": [0, 1]}, "user": "u", "horizon": 1}
WEIGHTED = ONE_STEP | {"propensity": "p"}
STEPS = ONE_STEP | {"horizon": 3}


def episode(s=0, a=0, r=1, rows=3):
    return [{"s": s, "a": a, "r": r, "p": 1e-3}] * rows


def reach(name, keys, one, other):
    """How far the sum moves when the last user, who is a learner, is replaced; as a share of its sensitivity."""
    logs = (
        [row | {"u": user} for user, rows in enumerate([*[episode()] * 9, own]) for row in rows] for own in (one, other)
    )
    before, after = (clean_sums(rows, keys)[name] for rows in logs)
    return np.linalg.norm(before.clean - after.clean) / before.sensitivity


@pytest.mark.parametrize(
    ("name", "keys", "one", "other"),
    [
        ("rows", STEPS, episode(), episode(a=None)),
        ("logged_actions", STEPS, episode(), episode(a=1)),
        ("follow_up", STEPS, episode(), episode(a=None)),
        ("follow_up", ONE_STEP, episode(), episode(a=None)),
        ("responses", STEPS, episode(), episode(r=None)),
        ("rewards", ONE_STEP, episode(), episode(r=0)),
        ("rewards", ONE_STEP, episode(), episode(a=1)),
        ("rewards", ONE_STEP, episode(), episode(r=None)),
        ("rewards", ONE_STEP, episode(r=0.5), episode(a=1, r=0.5)),
        ("weighted_rewards", WEIGHTED, episode(), episode(a=1, r=0)),
        ("twice_weighted_rewards", WEIGHTED, episode(), episode(a=1, r=0)),
        ("matrices", ONE_STEP, episode(), episode(a=1)),
        ("matrices", STEPS, episode(), episode(a=1)),
        ("statistics", ONE_STEP, episode(), episode(r=0)),
    ],
)
def test_a_pair_of_logs_reaches_the_sensitivity(name, keys, one, other):
    assert reach(name, keys, one, other) == pytest.approx(1)


@pytest.mark.parametrize("name", ["chosen_actions", "departures"])
def test_two_states_with_different_actions_reach_the_sensitivity(name):
    keys = STEPS | {"categories": {"s": range(10)}, "horizon": 2}
    assert max(reach(name, keys, episode(), episode(s=s)) for s in range(10)) == pytest.approx(1)


def test_the_faults_of_two_logs_reach_their_sensitivity():
    keys = STEPS | {"ended": "e"}
    one, other = [row | {"e": None} for row in episode(r=9.0)], [{"s": None, "a": None, "r": None, "e": "?!"}] * 3
    logs = [[row | {"u": 0} for row in rows] for rows in (one, other)]
    logs[1] += [row | {"u": None} for row in one]
    before, after = (clean_sums(rows, keys)["faults"] for rows in logs)
    assert np.linalg.norm(before.clean - after.clean) / before.sensitivity == pytest.approx(1)


@pytest.mark.parametrize("name", gain.shares_of_contrasts(1, True, True))
def test_two_held_out_users_reach_the_sensitivity_of_each_contrast(name):
    stand_ins = FollowUp(np.array([1.5]), 0), Response(np.array([2.0, 2.0]), 0)
    bounds = gain.Bounds((0, 1), (-0.3, 1.7), 0.3, 4, True, *stand_ins)

    def released(ratio, best_ratio, paid):
        recording = Recording()
        releases = Releases(Privacy(epsilon=1), gain.shares_of_contrasts(1, True, True), recording)
        contrasts = gain.Contrasts(gain.HeldOut(*np.array([[ratio], [best_ratio], [paid], [1.5]])), bounds, releases)
        contrasts.policy_over_log(), contrasts.policy_over_best(), contrasts.best_over_log()
        return recording.sums[name]

    sums = [released(ratio, best, paid) for ratio in (0, 1, 99) for best in (0, 2, 99) for paid in (-0.3, 0.5, 1.7)]
    furthest = max(np.linalg.norm(one.clean - other.clean) for one in sums for other in sums)
    assert furthest == pytest.approx(sums[0].sensitivity)
