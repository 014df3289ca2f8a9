"""No stale run, no lost file, and stored text that reads back as it was written."""

import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from support import ROOT, contents, read_csv

import privlsvi

PAY = """
import gymnasium, importlib, numpy as np, privlsvi
from pathlib import Path
{top}
class Pay(privlsvi.LinearMDP):
    def __init__(self, data=None):
        super().__init__(observation_space=gymnasium.spaces.Box(0, 1, (1,)), actions=1, horizon=1, dimension=1,
                         feature_bound=1, reward_range=(0, 1))
        self.data = data
    def features(self, observations): return np.ones((len(observations), 1, 1))
    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        return np.zeros(1, np.float32), {{}}
    def step(self, action): return np.zeros(1, np.float32), float({price}), True, False, {{}}
"""
TASK = """
import gymnasium
from prices import PRICE
class Task(gymnasium.Env):
    observation_space = action_space = gymnasium.spaces.Discrete(1)
    def reset(self, *, seed=None, options=None): return 0, {}
    def step(self, action): return 0, PRICE, True, False, {}
gymnasium.register("Paying-v0", __name__ + ":Task")
"""
GYM = '{{id: Gymnasium, name: "{}:Paying-v0", horizon: 1, reward_range: [0, 1]}}'


def paying(top, price, data="null"):
    return {"pay.py": PAY.format(top=top, price=price)}, f'{{id: "pay.py:Pay", data: {data}}}'


DEPENDENCIES = {
    "a package": (*paying("from lib.prices import PRICE", "PRICE"), "lib/prices.py"),
    "a relative import": (
        {"lib/__init__.py": "from .deep import prices"} | paying("import lib", "lib.prices.PRICE")[0],
        paying("", "")[1],
        "lib/deep/prices.py",
    ),
    "a dynamic import": (*paying("P = importlib.import_module('pri' + 'ces')", "P.PRICE"), "prices.py"),
    "a file with no extension": (*paying("", "Path(self.data).read_text()[8:]", "price"), "price"),
    "a list of files": (*paying("", "Path(self.data[0]).read_text()[8:]", "[data/a.txt]"), "data/a.txt"),
    "a file read on import": (*paying("P = Path(__file__).with_name('p').read_text()[8:]", "P"), "p"),
    "a file read in a step": (*paying("", "Path(__file__).with_name('p').read_text()[8:]"), "p"),
    "a task beside the config": ({"my_task.py": TASK}, GYM.format("my_task"), "prices.py"),
    "a task in a package": ({"own/__init__.py": "", "own/tasks.py": TASK}, GYM.format("own.tasks"), "prices.py"),
}


@pytest.mark.parametrize("case", DEPENDENCIES)
@pytest.mark.slow
def test_an_edit_to_anything_that_a_run_depends_on_runs_it_again(run, config, tmp_path, case):
    files, env, edited = DEPENDENCIES[case]
    path = config(env=env, episodes=3, seeds=1, privacy="none", report="{figures: []}")
    for price, computed in ((0.25, 1), (0.75, 1), (0.75, 0), (0.25, 0)):
        for name, text in (files | {edited: f"PRICE = {price}"}).items():
            (tmp_path / name).parent.mkdir(exist_ok=True, parents=True)
            (tmp_path / name).write_text(text)
        assert f"{computed} run{'s' * (computed != 1)} computed" in run(path)
        assert float(read_csv(tmp_path / "out" / "runs.csv")[0]["mean_return"]) == price
    assert "0 runs computed" in run(tmp_path / "out" / "config.yaml")


def command(*words, **variables):
    line = [sys.executable, "-B", ROOT / "run.py", *words, "report.figures=[]", "--jobs", "1"]
    return subprocess.run(line, env=os.environ | variables, capture_output=True, text=True)


@pytest.mark.slow
def test_an_edit_to_a_module_that_an_installed_task_imports_runs_it_again(config, tmp_path):
    (tmp_path / "far").mkdir()
    (tmp_path / "far" / "far_task.py").write_text(TASK)
    path = config(
        "near/c.yaml", env=GYM.format("far_task"), episodes=3, seeds=1, privacy="none", report="{figures: []}"
    )
    for price in (0.25, 0.75):
        (tmp_path / "far" / "prices.py").write_text(f"PRICE = {price}")
        assert command(path, "--out", tmp_path / "out", PYTHONPATH=str(tmp_path / "far")).returncode == 0
        assert float(read_csv(tmp_path / "out" / "runs.csv")[0]["mean_return"]) == price


@pytest.mark.slow
def test_an_ascii_locale_prints_and_keeps_a_label(config, tmp_path):
    path = config(report="{figures: []}")
    done = command(path, "label=é", "--out", tmp_path / "out", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)
    assert read_csv(tmp_path / "out" / "runs.csv")[0]["label"] == "é"


def test_neither_the_input_nor_an_edited_config_is_replaced(run, config, tmp_path):
    run(config())
    resolved = tmp_path / "out" / "config.yaml"
    before = contents(tmp_path / "out")
    assert "both the input and a file that this run would replace" in run(resolved, "seeds=3", code=2)
    assert contents(tmp_path / "out") == before
    resolved.write_text(resolved.read_text() + "label: mine\n")
    assert "has been edited" in run(config(), code=2)
    assert "label: mine" in resolved.read_text()


@pytest.mark.parametrize(
    "files",
    [
        {"manifest.json": "{}", "timings.jsonl": "", "table.md": "mine"},
        {"timings.jsonl": '{"mine": 1}\n'},
        {"provenance.json": "[]"},
        {"config.yaml": "mine: 1"},
    ],
    ids=lambda files: " ".join(files),
)
def test_a_strangers_folder_is_left_as_it_is(run, config, tmp_path, files):
    (tmp_path / "out").mkdir()
    for name, text in files.items():
        (tmp_path / "out" / name).write_text(text)
    assert "was not written by privlsvi" in run(config(), code=2)
    assert {name: (tmp_path / "out" / name).read_text() for name in files} == files


def test_a_deleted_manifest_does_not_block_resuming(run, config, tmp_path):
    run(config())
    before = contents(tmp_path / "out")
    (tmp_path / "out" / "manifest.json").unlink()
    assert "0 runs computed, 2 reused" in run(config())
    assert contents(tmp_path / "out") == before


def test_a_folder_that_cannot_be_written_gets_advice_that_helps(run, config, monkeypatch):
    def refuse(**options):
        raise OSError(30, "Read-only file system")

    monkeypatch.setattr("tempfile.TemporaryFile", refuse)
    assert "Read-only file system. Choose another with --out" in run(config(), code=2)


@pytest.mark.parametrize("label", ['"008"', "008", '"1e6"', "1.50", '"inf"', '"yes"', '"null"', '"1_000"'])
def test_a_label_reads_back_as_it_was_written(run, config, tmp_path, label):
    for path in (config(label=label), tmp_path / "out" / "config.yaml"):
        run(path)
        assert read_csv(tmp_path / "out" / "runs.csv")[0]["label"] == label.strip('"')


def test_json_is_strict_and_infinity_comes_back(run, config, tmp_path):
    run(config(privacy="none", label="inf"))
    for path in (tmp_path / "out").rglob("*.json"):
        json.loads(path.read_text(), parse_constant=pytest.fail)
    (row,) = privlsvi.load(tmp_path / "out").rows
    assert (row.settings["privacy.epsilon"], row.settings["label"]) == (float("inf"), "inf")


def test_a_format_1_folder_without_privacy_opens_and_is_run_again_with_a_word(run, tmp_path):
    out = shutil.copytree(ROOT / "tests" / "format_1_no_privacy", tmp_path / "out")
    (old,) = privlsvi.load(out).rows
    assert (old.settings["privacy.epsilon"], old.runs[0].releases, old.runs[0].policy) == (float("inf"), None, None)
    assert "1 stored run could not be reused" in run(
        shutil.copy(out / "config.yaml", tmp_path / "c.yaml"), "method=note"
    )
    (new,) = privlsvi.load(out).rows
    assert (new.runs[0].updates, new.runs[0].gaps) == (old.runs[0].updates, pytest.approx(old.runs[0].gaps))


@pytest.mark.parametrize("dropped", ["runs", "runs.json.xz"])
def test_a_format_2_folder_opens_from_its_runs_or_from_its_archive(cli, tmp_path, no_figures, dropped):
    sample = ROOT / "tests" / "format_2"
    out = shutil.copytree(sample, tmp_path / "out", ignore=shutil.ignore_patterns(dropped))
    assert cli("report", out, "--out", tmp_path / "again")[0] == 0
    for old, new in zip(read_csv(sample / "runs.csv"), read_csv(tmp_path / "again" / "runs.csv"), strict=True):
        assert old.items() <= new.items()
    runs = [row.runs[0] for row in privlsvi.load(tmp_path / "again").rows]
    assert [each.policy.actions.shape for each in runs] == [(3, 3)] * 3
    assert [len(each.fired_steps) for each in runs] == [len(each.updates) for each in runs]


@pytest.mark.parametrize("dropped", ["runs", "runs.json.xz"])
def test_a_format_3_folder_opens_with_its_mesh_policy(cli, tmp_path, no_figures, dropped):
    sample = ROOT / "tests" / "format_3"
    out = shutil.copytree(sample, tmp_path / "out", ignore=shutil.ignore_patterns(dropped))
    assert cli("report", out, "--out", tmp_path / "again")[0] == 0
    for old, new in zip(read_csv(sample / "runs.csv"), read_csv(tmp_path / "again" / "runs.csv"), strict=True):
        assert old.items() <= new.items()
    (stored,) = privlsvi.load(out).rows[0].runs
    assert stored.policy(0, [[0, 0, 0.1, 1], [0, 0, -0.1, -1]]).tolist() == [1, 0]
    assert (stored.played_value, stored.ledger["cut_users"]["count"] is None) == (stored.last_value, False)


def test_the_archive_alone_gives_the_same_tables_and_the_policy(cli, run, config, tmp_path):
    run(config(sweep="{method: [note, lean]}", episodes=2000))
    whole, before = privlsvi.load(tmp_path / "out"), contents(tmp_path / "out")
    shutil.rmtree(tmp_path / "out" / "runs")
    assert cli("report", tmp_path / "out")[0] == 0
    assert contents(tmp_path / "out") == {name: text for name, text in before.items() if not name.startswith("runs/")}
    env, stored = privlsvi.make("RiverSwim", states=3, horizon=3), privlsvi.load(tmp_path / "out").rows[1].runs[0]
    assert stored.regret_at([7, 900]).tolist() == whole.rows[1].runs[0].regret_at([7, 900]).tolist()
    assert env.policy_value(stored.policy) == pytest.approx(env.optimal_value - stored.gaps[-1])


def test_each_seed_may_have_its_own_instance(run, config, tmp_path):
    run(config(env="{id: Simplex, horizon: 2, instance_seed: per_seed}", seeds="[0, 5]"))
    (row,) = privlsvi.load(tmp_path / "out").rows
    envs = [privlsvi.make("Simplex", horizon=2, instance_seed=seed) for seed in (0, 5)]
    assert [each.optimal_value for each in row.runs] == [env.optimal_value for env in envs]
    (line,) = read_csv(tmp_path / "out" / "table.csv")
    assert float(line["optimal_value"]) == pytest.approx(np.mean([env.optimal_value for env in envs]))
