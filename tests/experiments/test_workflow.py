"""Whole commands: outputs, resuming, tuning, and what goes wrong."""

import errno
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import psutil
import pytest
from support import COIN, ROOT, contents, read_csv

import privlsvi
from privlsvi.cli import commands
from privlsvi.core import sources
from privlsvi.experiments import jobs, reproduce, store

SWEEP = "{privacy.epsilon: [100, inf], switching.rule: [rayleigh, doubling]}"


@pytest.mark.slow
def test_every_output_is_the_same_bytes_with_one_and_two_jobs(cli, config, tmp_path):
    for workers in (1, 2):
        assert cli(config(sweep=SWEEP), "--out", tmp_path / str(workers), "--jobs", workers)[0] == 0
    files = contents(tmp_path / "1")
    assert files == contents(tmp_path / "2")
    figures = {f"{stem}.{kind}" for stem in ("regret", "updates", "tradeoff") for kind in ("png", "pdf")}
    assert figures | {"config.yaml", "runs.csv", "table.md", "table.tex", "table.csv"} <= files.keys()
    records = read_csv(tmp_path / "1" / "runs.csv")
    required = "seed episodes rule alpha epsilon delta regret updates update_bound optimal_value final_gap lambda eta"
    assert {*required.split(), "privacy.epsilon", "switching.rule"} <= records[0].keys()
    assert [bool(row["update_bound"]) for row in records] == [True, True, False, False] * 2
    assert json.loads((tmp_path / "1" / "provenance.json").read_text())["engines"] == {"batch": 8}

    (tmp_path / "1" / "regret.png").unlink()
    assert cli("report", tmp_path / "1")[0] == 0
    assert contents(tmp_path / "1") == files


def test_a_stored_run_is_what_simulate_gives(run, config, tmp_path):
    run(config(seeds="[7]", sweep=SWEEP))
    env = privlsvi.make("RiverSwim", states=3, horizon=3)
    direct = privlsvi.simulate(env, episodes=300, privacy=privlsvi.Privacy(epsilon=100), seed=7, method="note")
    assert privlsvi.load(tmp_path / "out").rows[0].runs == [direct]


def test_only_what_is_missing_or_damaged_is_computed(run, config, tmp_path, monkeypatch):
    assert "2 runs computed, 0 reused" in run(config())
    assert "1 run computed, 2 reused" in run(config(), "seeds=3")
    assert "6 runs computed, 2 reused" in run(config(sweep=SWEEP))
    before = contents(tmp_path / "out")
    cut, altered = sorted((tmp_path / "out" / "runs").glob("seed0*"))[:2]
    cut.write_bytes(cut.read_bytes()[:200])
    altered.write_text(altered.read_text().replace('"floored": 0', '"floored": 1'))
    (tmp_path / "out" / "manifest.json").write_text("{")
    assert "2 runs computed, 6 reused" in run(config(sweep=SWEEP))
    assert contents(tmp_path / "out") == before
    assert "0 runs computed, 8 reused" in run(tmp_path / "out" / "config.yaml")

    for module in (jobs, privlsvi.experiments.pool):
        monkeypatch.setattr(module, "code_digest", lambda: "edited")
    text = run(config())
    assert "2 runs computed, 0 reused" in text
    assert "2 stored runs could not be reused, because the code" in text


def test_editing_an_environment_its_helper_or_its_data_never_gives_an_old_result(run, config, tmp_path):
    source = COIN.replace("prize]]", "prize * SCALE * np.loadtxt(Path(__file__).with_name('n.txt'))]]")
    files = {
        "my env.py": f"from pathlib import Path\nfrom helper import SCALE\n{source}",
        "helper.py": "SCALE = 1.0",
        "n.txt": "1.0",
    }
    edits = [
        {},
        {"my env.py": files["my env.py"].replace("0.5", "0.4")},
        {"helper.py": "SCALE = 0.5"},
        {"n.txt": "0.5"},
    ]
    for edit, value in zip(edits, (1, 0.8, 0.4, 0.2), strict=True):
        files |= edit
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        assert "2 runs computed" in run(config(env='"my env.py:Coin"'), "--jobs", 2)
        assert float(read_csv(tmp_path / "out" / "runs.csv")[0]["optimal_value"]) == pytest.approx(value)
    assert "0 runs computed" in run(tmp_path / "out" / "config.yaml")


def test_a_parameter_may_name_a_folder(run, config, tmp_path):
    source = COIN.replace("prize: float = 0.5", "data: Path").replace("prize]]", "np.loadtxt(data / 'n.txt')]]")
    (tmp_path / "e.py").write_text(f"from pathlib import Path\n{source}")
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "n.txt").write_text("0.25")
    run(config(env='{id: "e.py:Coin", data: data}'))
    assert read_csv(tmp_path / "out" / "runs.csv")[0]["optimal_value"] == "0.5"


def test_an_unseeded_environment_is_refused(run, config, tmp_path):
    (tmp_path / "e.py").write_text(COIN.replace("prize]]", "np.random.default_rng().random()]]"))
    assert "seed its randomness" in run(config(env='"e.py:Coin"'), code=1)


@pytest.mark.parametrize(
    ("fault", "message"), [("1 / 0", "ZeroDivisionError"), ("__import__('os')._exit(1)", "worker died")]
)
@pytest.mark.slow
def test_a_failing_run_or_a_dead_worker_stops_no_other(run, config, tmp_path, fault, message):
    broken = f"    def policy_value(self, policy):\n        return {fault} if self.optimal_value < 1 else 0.0\n"
    (tmp_path / "e.py").write_text(COIN + broken)
    text = run(config(env='"e.py:Coin"', seeds=1, sweep="{env.prize: [0.5, 0.1, 0.6, 0.7]}"), "--jobs", 2, code=1)
    (failure,) = [line for line in text.splitlines() if line.startswith("failed")]
    assert "prize 0.1" in failure
    assert message in failure
    assert [row["env.prize"] for row in read_csv(tmp_path / "out" / "runs.csv")] == ["0.5", "0.6", "0.7"]
    assert [row["marks"] for row in read_csv(tmp_path / "out" / "table.csv")] == ["", "!", "", ""]


def test_a_full_disk_keeps_the_finished_runs(run, config, tmp_path, monkeypatch):
    write, budget = Path.write_bytes, iter([True, True])

    def filling(path, content):
        if path.parent.name == "runs" and not next(budget, False):
            write(path, content[:10])
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", filling)
        assert "No space left" in run(config(seeds=5), code=1)
    assert len(list((tmp_path / "out" / "runs").iterdir())) == 2
    assert "3 runs computed, 2 reused" in run(config(seeds=5))


def start(*words):
    command = [sys.executable, ROOT / "run.py", *map(str, words)]
    return subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A shell's background job ignores it.
    )


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
@pytest.mark.slow
def test_a_stopped_command_keeps_its_runs_and_leaves_no_worker(run, config, tmp_path, stop):
    path, out = config(engine="step", sweep="{episodes: [300, 1e7]}"), tmp_path / "out"
    command = start(path, "--out", out, "--jobs", 2)
    wait_until(lambda: len(list(out.glob("runs/*.json"))) == 2)
    workers = psutil.Process(command.pid).children(recursive=True)
    (os.killpg if stop == signal.SIGINT else os.kill)(command.pid, stop)  # Ctrl-C reaches the whole group.
    text, _ = command.communicate(timeout=120)
    assert len(workers) >= 2
    assert all(worker.status() == psutil.STATUS_ZOMBIE for worker in psutil.wait_procs(workers, timeout=2)[1])
    assert stop == signal.SIGKILL or (command.returncode, "Traceback" in text) == (130, False)
    assert "0 runs computed, 2 reused" in run(path, "episodes=300")


@pytest.mark.slow
def test_a_command_whose_output_is_closed_can_still_be_stopped(config, tmp_path):
    command = start(config(engine="step", episodes="1e7"), "--out", tmp_path / "out", "--jobs", 1)
    try:
        next(line for line in command.stdout if "/2 runs" in line)  # The bar's first line ends as it is redrawn.
        command.stdout.close()
        time.sleep(6)  # Past the next redraw.
        command.terminate()
        assert command.wait(timeout=60) != 0
    finally:
        command.kill()


@pytest.mark.slow
def test_two_commands_on_one_folder(config, tmp_path):
    path = config(seeds=6, report="{figures: []}")
    started = [start(path, "--out", tmp_path / "out", "--jobs", 1) for _ in range(2)]
    texts = "".join(command.communicate(timeout=120)[0] for command in started)
    assert "6 runs computed, 0 reused" in texts
    assert "0 runs computed, 6 reused" in texts


def test_only_our_own_stale_files_are_removed(run, config, tmp_path):
    out = tmp_path / "out"
    out.mkdir()
    (out / "table.md").write_text("mine")
    assert "was not written by privlsvi" in run(config(), code=2)
    (out / "table.md").rename(out / "notes.md")
    run(config(sweep="{episodes: [100, 200]}"))
    assert (out / "fits.md").exists()
    run(config())
    assert not (out / "fits.md").exists()
    assert (out / "notes.md").read_text() == "mine"


def test_tuning_chooses_per_row_on_other_seeds(run, config, tmp_path):
    grid = [0.01, 1, 100]
    text = run(
        config(privacy="none", tune=f"{{agent.bonus_scale: {grid}, seeds: 2}}", sweep="{env: [HardToLearn, Simplex]}")
    )
    for row in privlsvi.load(tmp_path / "out").rows:
        env = privlsvi.make(row.settings["env.id"])
        losses = [
            np.mean(
                [
                    privlsvi.simulate(
                        env, episodes=300, privacy=None, bonus_scale=b, seed=10**6 + s, method="note"
                    ).regret
                    for s in (0, 1)
                ]
            )
            for b in grid
        ]
        assert [trial["loss"] for trial in row.trials] == pytest.approx(losses)
        assert row.settings["agent.bonus_scale"] == grid[np.argmin(losses)]
        assert [each.seed for each in row.runs] == [0, 1]
    assert "bonus_scale" in text
    assert "edge of its grid; widen" in text


def test_format_1_opens_and_a_newer_one_is_refused(cli, tmp_path, monkeypatch):
    folder = shutil.copytree(ROOT / "tests" / "format_1", tmp_path / "old")
    table = (folder / "runs.csv").read_text()
    (row,) = privlsvi.load(folder).rows
    assert [float(record["regret"]) for record in read_csv(folder / "runs.csv")] == [each.regret for each in row.runs]
    assert cli("report", folder)[0] == 0
    assert [line.rsplit(",", 5)[0] for line in (folder / "runs.csv").read_text().splitlines()] == table.splitlines()
    assert [record["releases"] for record in read_csv(folder / "runs.csv")] == ["299", "299"]
    assert (folder / "regret.png").exists()
    monkeypatch.setattr(store, "FORMAT", 0)
    assert "newer privlsvi" in cli("report", folder)[2]


@pytest.mark.parametrize(
    ("machine", "factor", "code"), [("same", 1, 0), ("same", 1.001, 1), ("other", 1.001, 0), ("other", 50, 1)]
)
def test_reproduce_compares_cells(cli, config, tmp_path, monkeypatch, no_figures, machine, factor, code):
    (tmp_path / "envs").symlink_to(ROOT / "envs")
    folder = tmp_path / "results" / "t"
    assert cli(config("configs/t.yaml", seeds=4), "--out", folder, "--jobs", 1)[0] == 0
    regret = read_csv(folder / "table.csv")[0]["regret"]
    table = folder / "all_rows.csv"
    table.write_text(table.read_text().replace(regret, str(float(regret) * factor)))
    for module in (sources, commands):
        monkeypatch.setattr(module, "PACKAGE", tmp_path / "privlsvi")
    if machine == "other":
        monkeypatch.setattr(reproduce, "arithmetic", dict)
    found, out, _ = cli("reproduce", "--jobs", 1)
    assert (found, "MISMATCH in all_rows.csv, line 2, regret" in out) == (code, bool(code))


@pytest.mark.parametrize(
    ("rerun", "wrong"), [("1.5,105,10,30", []), ("1.5,150,10,30", ["regret"]), ("1.2,105,10,30", ["updates"])]
)
def test_another_tuned_choice_on_another_machine_need_only_give_a_like_regret(tmp_path, rerun, wrong):
    for name, line in {"old": "1.2,100,10,50", "new": rerun}.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "all_rows.csv").write_text(f"alpha,regret,regret_ci,updates\n{line}\n")
    found = reproduce.mismatches(tmp_path / "old", tmp_path / "new", exact=False)
    assert [text.split(": ")[0].split()[-1] for text in found] == wrong


def test_plan_predicts_the_run_and_warns(cli, config):
    code, out, error = cli("plan", config(episodes="1e5", privacy="{epsilon: 1}"))
    run = privlsvi.simulate(
        privlsvi.make("RiverSwim", states=3, horizon=3),
        episodes=10**5,
        privacy=privlsvi.Privacy(epsilon=1),
        method="note",
    )
    *_, ridge, c, bound, applies, first, engine = out.splitlines()[2].split()
    assert (code, error, c, applies, engine) == (0, "", "3", "yes", "leap")
    assert (float(ridge), float(bound)) == pytest.approx((run.ridge, run.update_bound), rel=0.01)
    assert float(first) == pytest.approx(run.updates[0], rel=0.15)
    assert "cannot cause any update" in cli("plan", config(privacy="{epsilon: 1}"))[2]


@pytest.mark.slow
def test_a_stretched_open_ended_budget_gets_a_warning(run, config):
    path = config(switching="{alpha: 1.001}", episodes=400, seeds=1)
    assert "set privacy.max_updates" in run(path)
    assert "set privacy.max_updates" not in run(path, "privacy.max_updates=350")


@pytest.mark.slow
def test_the_audit_command_exits_non_zero_when_refuted(cli, config, monkeypatch):
    path = config(env="{id: LinearBandit}", switching="{rule: batches, count: 2}")
    assert cli("audit", path, "--trials", 1000)[0] == 0
    monkeypatch.setattr("privlsvi.privacy.running.Curator.release", lambda self, name, *_: self.clean[name].copy())
    code, out, _ = cli("audit", path, "--trials", 1000)
    assert (code, "REFUTED" in out) == (1, True)


def test_help_needs_no_heavy_import():
    probe = "import sys, privlsvi.cli; print([m for m in ('scipy', 'matplotlib', 'pydantic') if m in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", probe], cwd=ROOT, text=True) == "[]\n"
    assert start("--version").communicate()[0] == f"privlsvi {privlsvi.__version__}\n"
    assert f'version = "{privlsvi.__version__}"' in (ROOT / "pyproject.toml").read_text()


def test_reproduce_names_a_missing_extra_before_it_runs_any_table(cli, config, tmp_path, monkeypatch):
    (tmp_path / "envs").symlink_to(ROOT / "envs")
    for name, env in {"first": "RiverSwim", "second": "Digits"}.items():
        config(f"configs/{name}.yaml", env=env)
        (tmp_path / "results" / name).mkdir(parents=True)
        (tmp_path / "results" / name / "table.csv").touch()
    for module in (sources, commands):
        monkeypatch.setattr(module, "PACKAGE", tmp_path / "privlsvi")
    monkeypatch.setitem(sys.modules, "sklearn.datasets", None)
    code, _, err = cli("reproduce", "--out", tmp_path / "again", "--jobs", 1)
    assert (code, '".[digits]"' in err, (tmp_path / "again").exists()) == (2, True, False)


def test_reproduce_with_a_key_reruns_only_the_matching_rows(cli, config, tmp_path, monkeypatch, no_figures):
    (tmp_path / "envs").symlink_to(ROOT / "envs")
    folder = tmp_path / "results" / "t"
    assert cli(config("configs/t.yaml", sweep="{switching.alpha: [4, 8]}"), "--out", folder, "--jobs", 1)[0] == 0
    assert privlsvi.load(folder).frame().groupby("alpha")["seed"].count().to_dict() == {4: 2, 8: 2}
    for module in (sources, commands):
        monkeypatch.setattr(module, "PACKAGE", tmp_path / "privlsvi")
    code, out, _ = cli("reproduce", "t", "alpha=8", "--jobs", 1)
    assert (code, "2 runs computed" in out, "every cell is equal" in out) == (0, True, True)
    assert "matches no row" in cli("reproduce", "t", "alpha=5")[2]
    config("configs/t.yaml", sweep="{switching.alpha: [4, 8]}", episodes=200)
    assert cli("reproduce", "t", "alpha=8", "--jobs", 1)[0] == 1
