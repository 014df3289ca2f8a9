"""What a log's keys mean, what its report advises, and that no release is lost or wasted."""

import json

import numpy as np
import pytest
from logged import TRIAL, seeded, table
from support import contents

import privlsvi
from privlsvi import InputError, Log, Privacy
from privlsvi.experiments import store
from privlsvi.logs import model

UNIT = {"action": "a", "actions": ["x", "y"], "reward": "r", "reward_range": [0, 1], "propensity": "uniform"}
ANYONE = {"unused": [0]}


def arms(means, users=20_000):
    rng = np.random.default_rng(0)
    a = rng.integers(2, size=users)
    return {"a": np.array(["x", "y"])[a], "r": 1 * (rng.random(users) < np.array(means)[a])}


def opening(result):
    return " ".join(str(result).split("\n\n")[0].split()[4:])


def test_the_report_opens_with_the_decision(monkeypatch):
    assert opening(seeded(table(20_000), TRIAL)).startswith("Use the learnt policy. It is better than the log's, and")
    assert opening(seeded(arms([0.3, 0.6]), UNIT)).startswith('Give everyone the action "y"')
    assert opening(seeded(arms([0.5, 0.5]), UNIT)).startswith("Keep the log's policy for now, and gather about")
    tiny = str(seeded(arms([0.3, 0.6], 30), UNIT))
    assert ("gather about" in tiny, "close to arbitrary" in tiny, "What each action is worth" in tiny) == (1, 1, 0)
    monkeypatch.setattr(model.BestMean, "of", classmethod(lambda cls, found, _: cls(-found.theta, None)))
    harmful = seeded(arms([0.3, 0.6]), UNIT)
    assert harmful.interval[1] < 0
    assert "is worse" in opening(harmful)


def test_the_report_gives_real_shares_and_the_direction_of_a_column():
    result = seeded(table(20_000), TRIAL)
    text = " ".join(str(result).split())
    assert "age low high age high low" in text
    assert result._outcome.findings.shares == pytest.approx([0, 0.56, 0.44], abs=0.06)
    assert result.rows_used == pytest.approx(20_000, abs=200)


def test_costs_codes_and_a_reward_that_should_be_low():
    rows = arms([0.5, 0.6])
    assert seeded(rows, UNIT).recommend(ANYONE) == ["y"]
    costly = seeded(rows, UNIT | {"costs": {"y": 0.3}})
    assert (costly.best_action, costly.gain) == ("x", pytest.approx(0.1, abs=0.02))
    lower = seeded(rows, UNIT | {"lower_is_better": True})
    assert (lower.recommend(ANYONE), lower.gain) == (["x"], pytest.approx(0.05, abs=0.02))
    assert "A gain is a fall" in str(lower)
    codes = rows | {"r": np.where(np.arange(20_000) % 50, 1 + 2 * rows["r"], 9)}
    coded = seeded(codes, UNIT | {"reward_range": None, "reward_values": {1: 0, 2: 0, 3: 10}})
    assert (coded.best_action, coded.gain) == ("y", pytest.approx(0.5, abs=0.2))


def visits(step=lambda h: h, users=6000):
    """At the second visit only y pays, and at the others only x."""
    visit, a = np.tile([0, 1, 2], users), np.random.default_rng(0).choice(["x", "y"], 3 * users)
    rows = {"id": np.repeat(np.arange(users), 3), "visit": list(map(step, visit)), "a": a}
    return rows | {"r": (a == "y") == (visit == 1), "complete": [True] * (3 * users)}


STEPS = UNIT | {"user": "id", "step": "visit", "horizon": 3}


@pytest.mark.parametrize(
    "step", [lambda h: h + 1, lambda h: 2 * h, lambda h: f"2024-03-0{h + 1}", lambda h: f"2024/1{h}/01"]
)
def test_recommend_orders_a_users_rows_as_learn_does(step):
    result = seeded(visits(step), STEPS | {"ended": "complete"})
    assert result.recommend({"id": [7, 8, "7.0"], "visit": [step(1), step(0), step(0)]}) == ["y", "x", "x"]
    assert result.recommend({"earlier_rows": [2, 1]}) == ["x", "y"]
    with pytest.raises(InputError, match="earlier_rows"):
        result.recommend({"visit": [1]})
    with pytest.warns(UserWarning, match="after the policy's 3 steps"):
        assert result.recommend({"earlier_rows": [3]}) == [None]


def test_cut_last_rows_do_not_flip_the_policy():
    """x pays 0.5 and goes on with chance 0.5, and y pays 0.75 and ends. 70% of the users are seen for one row."""
    rng, rows = np.random.default_rng(0), []
    for user in range(30_000):
        for _ in range(1 if rng.random() < 0.7 else 3):
            a = "xy"[rng.integers(2)]
            rows.append({"id": user, "a": a, "r": 0.5 + 0.25 * (a == "y"), "end": a == "y" or rng.random() < 0.5})
            if rows[-1]["end"]:
                break
    result = seeded(rows, UNIT | {"user": "id", "horizon": 3, "ended": "end"})
    assert result.recommend({"earlier_rows": [0, 2]}) == ["x", "y"]


def test_a_user_needs_a_horizon_and_pessimism_follows_the_propensity():
    with pytest.raises(InputError, match=r"log\.horizon is missing"):
        Log({}, **UNIT, user="id")
    kinds = [UNIT, UNIT | {"propensity": None}, STEPS | {"propensity": None}]
    assert [seeded(visits(users=9), keys)._outcome.config["agent"]["pessimism"] for keys in kinds] == [0, 1, 3]


@pytest.mark.filterwarnings("error")
def test_a_misread_column_spends_nothing_and_a_run_that_succeeds_says_nothing_raw():
    rows = arms([0.5, 0.5], 200)
    few, many = (rows | {"a": ["secret"] * count + [*rows["a"][count:]]} for count in (9, 11))
    assert "secret" not in str(privlsvi.learn(Log(few, **UNIT), privacy=Privacy(epsilon=1)))
    with pytest.raises(InputError, match=r"6% of the filled cells of 'a' are not as declared.*log.missing"):
        Log(many, **UNIT).read()
    assert Log(many, **UNIT, missing="drop").read()[0].users == 200


def test_a_full_disk_or_a_kill_loses_no_release(cli, tmp_path, monkeypatch):
    (tmp_path / "log.csv").write_text("a,r\n" + "x,0\ny,1\n" * 50)
    (tmp_path / "log.yaml").write_text(json.dumps({"log": UNIT | {"path": "log.csv"}, "privacy": {"epsilon": 1}}))

    def full(path, content):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(store, "write_atomically", full)
        code, out, error = cli("learn", tmp_path / "log.yaml", "--out", tmp_path / "out")
    assert (code, out.startswith("What to do"), "the budget is spent" in error) == (1, True, True)
    (tmp_path / "out" / "release.json").write_text(out.splitlines()[-1])
    (tmp_path / "log.csv").unlink()
    assert "no budget was spent" in cli("learn", tmp_path / "log.yaml", "--out", tmp_path / "out")[1]
    whole = contents(tmp_path / "out")
    (tmp_path / "out" / "report.md").unlink()
    assert cli("report", tmp_path / "out")[1].startswith(out.partition("\n\n")[0])
    assert (contents(tmp_path / "out"), len(whole)) == (whole, 6)
