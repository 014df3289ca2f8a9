"""The same sweep on a real Dask cluster on loopback."""

import shutil
import threading
import time

import numpy as np
import psutil
import pytest
from distributed import Client, LocalCluster
from support import COIN, contents

from privlsvi.experiments.pool import Pool


@pytest.mark.usefixtures("no_figures")
@pytest.mark.slow
def test_a_cluster_with_no_shared_files_and_a_killed_worker_gives_the_local_bytes(cli, config, tmp_path, monkeypatch):
    sweep = '{env: ["e.py:Coin", {id: Arrays, path: m.npz, horizon: 2}]}'
    path, out = (
        config("mine/c.yaml", sweep=sweep, switching='"rule.py:Thirds"', seeds=8, episodes=500, engine="step"),
        tmp_path / "cluster",
    )
    (path.parent / "e.py").write_text("from helper import PRIZE\n" + COIN.replace("0.5", "PRIZE"))
    rule = "import privlsvi\nclass Thirds(privlsvi.Schedule):\n    def grid(self, k): return [k // 3, 2 * k // 3]\n"
    (path.parent / "rule.py").write_text(rule)
    (path.parent / "helper.py").write_text("PRIZE = 0.3")
    np.savez(path.parent / "m.npz", features=np.eye(2)[None], mu=np.ones((2, 1)), theta=[0.2, 0.7], start=[1])
    assert cli(path, "--out", tmp_path / "local", "--jobs", 1)[0] == 0

    # Once the config is read its files vanish, so the workers have only what is sent to them.
    enter = Pool.__enter__
    monkeypatch.setattr(Pool, "__enter__", lambda self: shutil.rmtree(path.parent) or enter(self))
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(**options) as cluster, Client(cluster, set_as_default=False) as client:
        victim, stored_at_kill = (
            psutil.Process(min(client.run(lambda: psutil.Process().pid).values())),
            [],
        )

        def kill_midway():
            deadline = time.monotonic() + 100
            while len(list(out.glob("runs/*.json"))) < 2 and time.monotonic() < deadline:
                time.sleep(0.01)
            victim.kill()
            stored_at_kill.append(len(list(out.glob("runs/*.json"))))

        killer = threading.Thread(target=kill_midway)
        killer.start()
        code, _, error = cli(path, "--out", out, "--scheduler", cluster.scheduler_address)
        killer.join()
    assert code == 0, error
    assert 2 <= stored_at_kill[0] < 16
    assert contents(out) == contents(tmp_path / "local")


@pytest.mark.slow
def test_a_cluster_of_one_worker_does_the_work_itself(cli, config, tmp_path, monkeypatch, no_figures):
    monkeypatch.setattr("privlsvi.experiments.jobs.run_method", None)  # A run in this process would fail.
    with LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        code, out, _ = cli(config(), "--out", tmp_path / "out", "--scheduler", cluster.scheduler_address)
    assert (code, "2 runs computed" in out) == (0, True)
