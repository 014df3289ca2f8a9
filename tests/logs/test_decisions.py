"""What a log's keys mean, what its report advises, and that no release is lost or wasted."""

import json

import numpy as np
import pandas as pd
import pytest
from logged import TRIAL, VISITS, seeded, table
from support import contents

import privlsvi
from privlsvi import InputError, Log
from privlsvi.experiments import store
from privlsvi.logs import model
from privlsvi.logs.gain import Gain
from privlsvi.logs.outcome import Findings, verdict_of

UNIT = {"action": "a", "actions": ["x", "y"], "reward": "r", "reward_range": [0, 1], "propensity": "uniform"}
ANYONE = {"unused": [0]}


def arms(means, users=20_000, seed=0):
    rng = np.random.default_rng(seed)
    a = rng.integers(2, size=users)
    return {"a": np.array(["x", "y"])[a], "r": 1 * (rng.random(users) < np.array(means)[a])}


def opening(result):
    return " ".join(str(result).split("\n\n")[0].split()[4:])


def words(result):
    return " ".join(str(result).split())


def test_the_report_opens_with_the_verdict():
    personal = seeded(table(20_000), TRIAL)
    single = seeded(arms([0.3, 0.6]), UNIT)
    null = seeded({"a": list("xxyy") * 5000, "r": [0, 1] * 10_000}, UNIT)
    assert [each.verdict for each in (personal, single, null)] == ["policy", "best_action", "best_action"]
    assert opening(personal).startswith("Use the learnt policy. Its gain over the log's policy is shown. It is shown")
    assert opening(single) == 'Give everyone the action "y". Its gain over the log\'s policy is shown.'
    assert "do not tell its gain over the log's policy from none" in opening(null)
    assert "assigned alone" in words(single)


def test_more_users_are_asked_for_only_where_the_effect_is_not_noise():
    def asks(means):
        return np.mean(["more users" in opening(seeded(arms(means, 2000, seed), UNIT, seed)) for seed in range(60)])

    assert asks([0.5, 0.5]) < 0.07 < asks([0.5, 0.55])


def test_a_harmful_policy_is_neither_advised_nor_recommended(monkeypatch):
    monkeypatch.setattr(model.BestMean, "of", classmethod(lambda cls, found, _: cls(-found.theta, None)))
    harmful = seeded(table(20_000), TRIAL)
    assert (harmful.verdict, harmful.interval[1] < 0, "is worse" in opening(harmful)) == ("best_action", True, True)
    assert harmful.recommend({"age": [20, 85, None], "site": [1, 2, None]}) == [harmful.best_action] * 3


@pytest.mark.parametrize("keys", [{}, {"numbers": {"x": [0, 1]}}, {"user": "x", "horizon": 2}])
def test_a_policy_that_is_the_best_action_gains_exactly_nothing_over_it(keys, tmp_path):
    result = seeded(arms([0.3, 0.6]) | {"x": np.arange(20_000) // 2 / 10_000}, UNIT | keys)
    assert (result.gain_over_best, result.interval_over_best, result.verdict) == (0, (0, 0), "best_action")
    assert result.gain == pytest.approx(0.15 * keys.get("horizon", 1), rel=0.15)
    result.save(tmp_path / "out")
    assert [path.name for path in tmp_path.glob("out/*.png")] == ["values.png"] * ("user" not in keys)
    assert privlsvi.load(tmp_path / "out").recommend({"x": [0.5]}) == ["y"]


def test_a_log_that_chose_well_by_the_state_is_kept_and_recommend_says_so():
    rng = np.random.default_rng(0)
    s, follows = rng.integers(2, size=3000), rng.random(3000) < 0.9
    rows = {"s": s, "a": np.where((s == 1) == follows, "y", "x"), "p": np.where(follows, 0.9, 0.1)}
    rows["r"] = rng.random(3000) < 0.4 + 0.2 * follows
    result = seeded(rows, UNIT | {"categories": {"s": [0, 1]}, "propensity": "p", "least_propensity": 0.1})
    assert (result.verdict, opening(result)[:21]) == ("log", "Keep the log's policy")
    with pytest.warns(UserWarning, match="not advised"):
        assert result.recommend({"s": [0, 1]}) == ["x", "y"]


def test_where_the_cap_hides_their_difference_the_surer_gain_is_advised():
    hidden = Gain(None, -0.6, 0.2, 0.01, 0.01, 0.3)
    shown, surer = (Gain(0.3, low, 0.5, 0.01, 0.01, 0) for low in (0.1, 0.2))
    assert verdict_of(Findings(gain=surer, over_best=hidden, best_gain=shown), False) == "policy"
    assert verdict_of(Findings(gain=shown, over_best=hidden, best_gain=surer), False) == "best_action"


def test_without_propensities_the_rewards_are_called_seen_and_not_effects():
    text = words(seeded(arms([0.7, 0.4]), UNIT | {"propensity": None}))
    assert ("confounding" in text, "if everyone" in text, "seen 95% interval" in text) == (True, False, True)


def test_a_blank_is_a_level_of_its_own_in_learn_and_in_recommend():
    rows = arms([0.3, 0.6])
    blank = np.arange(20_000) % 3 == 0
    rows |= {"site": np.where(blank, None, "north"), "r": np.where(blank, 1 - rows["r"], rows["r"])}
    result = seeded(rows, UNIT | {"categories": {"site": ["north", "south"]}})
    with pytest.warns(UserWarning, match="missing"):
        assert result.recommend({"site": ["north", None]}) == ["y", "x"]
    assert result.rows_used == pytest.approx(20_000, abs=250)


@pytest.mark.parametrize("keys", [TRIAL, VISITS | {"propensity": "uniform"}])
def test_a_blank_that_the_log_never_had_gets_a_sound_action(keys):
    result = seeded(table(20_000, keys.get("horizon", 1)), keys, epsilon=3)
    with pytest.warns(UserWarning, match="missing"):
        assert result.recommend({"age": [85] * 3, "site": [None] * 3, "earlier_rows": range(3)}) == ["low"] * 3


def test_real_numbers_keep_their_value_under_a_decimal_comma():
    rows = table(20_000)
    result = seeded(
        rows | {"change": [str(each).replace(".", ",") for each in rows["change"]]}, TRIAL | {"decimal": ","}
    )
    for ages in ([20.125, 85.0], np.array([20.125, 85]), pd.Series([20.125, 85], dtype="Float32"), ["20,125", "85"]):
        assert result.recommend({"age": ages, "site": [1, 1]}) == ["high", "low"]


def test_the_report_gives_real_shares_and_the_direction_of_a_column():
    result = seeded(table(20_000), TRIAL)
    text = " ".join(str(result).split())
    assert "age low high age high low" in text
    assert result._outcome.findings.shares == pytest.approx([0, 0.56, 0.44], abs=0.06)
    assert result.rows_used == pytest.approx(20_000, abs=250)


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
    assert result.policy.actions[[0, 2], 0].tolist() == [0, 1]


def test_a_user_needs_a_horizon_and_pessimism_follows_the_propensity():
    with pytest.raises(InputError, match=r"log\.horizon is missing"):
        Log({}, **UNIT, user="id")
    kinds = [UNIT, UNIT | {"propensity": None}, STEPS | {"propensity": None}]
    assert [seeded(visits(users=9), keys)._outcome.config["agent"]["pessimism"] for keys in kinds] == [0, 1, 3]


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
