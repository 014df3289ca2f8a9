"""From a config or a call to a policy, its report and its recommendations."""

import csv
import io
import json
import pickle

import numpy as np
import pandas as pd
import pytest
import yaml
from logged import MESH, TRIAL, VISITS, seeded, table, write_csv
from support import contents, read_csv

import privlsvi
from privlsvi import InputError, Log, Privacy
from privlsvi.privacy.hardened import Hardened

PATIENTS = {"age": [20, 85, 20], "site": [1, 2.0, "1"], "earlier_rows": [0, 2, 1]}


@pytest.fixture
def log_config(tmp_path):
    def write(keys=TRIAL, users=50):
        write_csv(tmp_path / "trial.csv", table(users, keys.get("horizon", 1)))
        (tmp_path / "log.yaml").write_text(
            yaml.safe_dump({"log": {"path": "trial.csv"} | keys, "privacy": {"epsilon": 1}})
        )
        return tmp_path / "log.yaml"

    return write


@pytest.mark.parametrize("keys", [TRIAL, VISITS, MESH])
def test_it_learns_the_best_dose_and_a_saved_result_is_the_same(keys, tmp_path):
    result = seeded(table(20_000, keys.get("horizon", 1)), keys | {"propensity": "uniform"}, epsilon=3, max_ratio=27)
    result.save(tmp_path / "saved")
    loaded = privlsvi.load(tmp_path / "saved")
    assert result.recommend(PATIENTS) == loaded.recommend(pd.DataFrame(PATIENTS)) == ["high", "low", "high"]
    assert (loaded.gain, loaded.interval, loaded.ledger, str(loaded)) == (
        result.gain,
        result.interval,
        result.ledger,
        str(result),
    )
    assert 0 < result.interval[0] < result.gain < result.interval[1]
    summary = json.loads((tmp_path / "saved" / "summary.json").read_text())
    assert (summary["users"], summary["gain"], summary["interval"]) == (20_000, result.gain, list(result.interval))
    assert summary["verdict"] == loaded.verdict == "policy"
    assert "Use the learnt policy" in (tmp_path / "saved" / "report.md").read_text()
    observations = [3] if keys is VISITS else [[20.0, 1]]
    assert pickle.loads(pickle.dumps(result.policy))(0, observations) == result.policy(0, observations)


def test_the_four_commands_on_a_simulated_log(cli, config, tmp_path):
    path = config(episodes=3000, privacy="{epsilon: 10}", agent="{behaviour: 0.5}")
    assert cli("collect", path, "--out", tmp_path / "sim")[0] == 0
    log = tmp_path / "sim" / "log.csv"
    rows = read_csv(log)
    assert (len(rows), {row["propensity"] for row in rows}) == (9000, {"0.25", "0.75"})
    assert np.mean([row["propensity"] == "0.75" for row in rows]) == pytest.approx(0.75, abs=0.02)
    assert "Every cell is as declared" in cli("check", tmp_path / "sim" / "log.yaml")[1]
    assert cli("learn", tmp_path / "sim" / "log.yaml", "--out", tmp_path / "out")[0] == 0
    log.rename(tmp_path / "rows.csv")
    assert "users needed" in cli("plan", tmp_path / "sim" / "log.yaml")[1]
    code, out, _ = cli("recommend", tmp_path / "out", tmp_path / "rows.csv")
    result = privlsvi.load(tmp_path / "out")
    actions = np.where(result.verdict == "best_action", result.best_action, result.policy.actions)
    expected = [row | {"recommended": str(actions[int(row["step"]), int(row["state"])])} for row in rows]
    assert (code, list(csv.DictReader(io.StringIO(out)))) == (0, expected)


@pytest.mark.parametrize("env", ["{id: MountainCar, horizon: 3}", "{id: Dataset, path: d.csv, label: y}", "CloseCall"])
def test_a_log_can_be_collected_from_other_kinds_of_environment(cli, config, tmp_path, env):
    (tmp_path / "d.csv").write_text("x,y\n1,a\n2,b\n5,b\n")
    assert cli("collect", config(env=env), "--out", tmp_path / "sim")[0] == 0
    assert "300 users.\nEvery cell is as declared" in cli("check", tmp_path / "sim" / "log.yaml")[1]


@pytest.fixture
def no_noise_is_drawn(monkeypatch):
    monkeypatch.setattr(Hardened, "gaussian", lambda *_: pytest.fail("noise was drawn"))


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("seed=1", "takes no seed"),
        ("seeds=3", "takes no seed"),
        ("privacy=none", "always released with noise"),
        ("privacy.add_noise=false", "always released with noise"),
        ("privacy.trust=local", "use central"),
        ("privacy.mechanism=tree", "does not apply"),
        ("agent.temperature=1", "does not apply"),
        ("agent.pesimism=1", "did you mean pessimism"),
        ("log.reward_range=", "log.reward_range is missing"),
        ("log.reward_range=[1, 1]", "low below high"),
        ("log.numbers=[age]", "a mapping such as {age: [18, 90]}"),
        ("log.numbers.age=", "log.numbers.age is empty; it must be its range"),
        ("log.numbers.weight=[0, 1]", "names 'weight', which is not a column"),
        ("log.numbers.change=[0, 1]", "declared twice"),
        ("log.categories.site=[1, 1.0]", "which match"),
        ("log.propensity=1.5", "above 0 and at most 1"),
        ("log.propensity=0", "above 0 and at most 1"),
        ("log.horizon=3", "log.user is missing"),
        ("log.mesh=4", "needs numbers alone"),
        ("log.path=other.csv", "no such file"),
        (f"log.categories.site={list(range(1300))}", "limit of 2e+06 entries"),
        ("holdout=1", "holdout is 1"),
    ],
)
def test_bad_input_gets_one_line_before_any_noise(cli, log_config, tmp_path, no_noise_is_drawn, override, message):
    code, out, error = cli("learn", log_config(), override, "--out", tmp_path / "out")
    assert (code, out, error.count("\n")) == (2, "", 1)
    assert message in error


def test_two_budgets_on_one_command_line_are_refused(cli, log_config, tmp_path, no_noise_is_drawn):
    code, _, error = cli("learn", log_config(), "privacy.epsilon=1", "privacy.epsilon=10", "--out", tmp_path / "out")
    assert (code, error) == (2, "error: the override privacy.epsilon is repeated; keep one.\n")


def test_a_number_without_cuts_or_a_mesh_and_a_seed_are_refused_in_python():
    with pytest.raises(InputError, match="needs cuts"):
        Log({}, **VISITS | {"numbers": {"weight": [0, 1]}})
    with pytest.raises(InputError, match="takes no seed"):
        privlsvi.learn(Log({}, **TRIAL), privacy=Privacy(epsilon=1), seed=0)


def test_an_earlier_result_is_never_overwritten(cli, log_config, tmp_path, no_noise_is_drawn):
    result = seeded(table(50), TRIAL)
    result.save(tmp_path / "out")
    before = contents(tmp_path / "out")
    assert "nothing is overwritten" in cli("learn", log_config(), "--out", tmp_path / "out")[2]
    with pytest.raises(InputError, match="nothing is overwritten"):
        result.save(tmp_path / "out")
    assert cli("report", tmp_path / "out")[1].startswith("What to do")
    assert "pass it to `learn`" in cli(log_config())[2]
    assert contents(tmp_path / "out") == before


def test_a_users_text_stays_text(cli, tmp_path):
    (tmp_path / "log.csv").write_text("no,$x_1$,r\n" + "=1+1,yes,1\n007,<b>|,1\n007,yes,0\n=1+1,<b>|,0\n" * 50)
    (tmp_path / "log.yaml").write_text(
        "log: {path: log.csv, action: no, actions: ['=1+1', 007], reward: r, reward_range: [0, 1],\n"
        "  propensity: uniform, categories: {$x_1$: [yes, '<b>|', '$\\bad$']}}\nprivacy: {epsilon: 1000}\n"
    )
    assert cli("learn", tmp_path / "log.yaml", "--out", tmp_path / "out")[::2] == (0, "")
    report = (tmp_path / "out" / "report.md").read_text()
    assert (r"\$x\_1\$" in report, r"\<b\>\|" in report, "| yes " in report) == (True, True, True)
    lines = cli("recommend", tmp_path / "out", tmp_path / "log.csv")[1].splitlines()
    assert lines[:2] == ["no,$x_1$,r,recommended", "'=1+1,yes,1,'=1+1"]
    assert lines[2].startswith("007,<b>|,1,")


def test_without_a_propensity_the_report_says_why_there_is_no_gain():
    unjudged = seeded(table(2000), TRIAL | {"propensity": None})
    assert (unjudged.gain, unjudged.interval) == (None, None)
    for words in ("declares no propensity", "spends the budget again", "2,000, is public"):
        assert words in " ".join(str(unjudged).split())


@pytest.mark.parametrize("options", [{"iterations": 1}, {"pessimism": 2}, {"centre": False}])
def test_the_keys_of_agent_still_apply(options, tmp_path):
    seeded(table(20_000), TRIAL, **options).save(tmp_path / "out")
    assert privlsvi.load(tmp_path / "out").recommend({"age": [20, 85], "site": [1, 1]}) == ["high", "low"]


def test_recommend_keeps_the_rows_as_they_are_written(cli, tmp_path):
    seeded(table(20_000), TRIAL | {"missing": "drop"}).save(tmp_path / "out")
    rows = 'age;site;note\n20,5;1;"a;""b""\nc"\n85;2;-1,5\n;2;@x\n'
    (tmp_path / "rows.csv").write_text("Export\n" + rows)
    expected = 'age;site;note;recommended\n20,5;1;"a;""b""\nc";high\n85;2;-1,5;low\n;2;\'@x;\n'
    assert cli("recommend", tmp_path / "out", tmp_path / "rows.csv")[:2] == (0, expected)
