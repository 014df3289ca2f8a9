"""The samples of format 4 open whole: runs with randomised policies, and the releases of logs."""

import json
import shutil

import numpy as np
import pytest
from support import ROOT, read_csv

import privlsvi

SAMPLE = ROOT / "tests" / "format_4"
EXPECTED = json.loads((SAMPLE / "expected.json").read_text())


@pytest.mark.parametrize("dropped", ["runs", "runs.json.xz"])
def test_an_experiment_opens_with_its_policies(cli, tmp_path, no_figures, dropped):
    folder = shutil.copytree(SAMPLE / "experiment", tmp_path / "old", ignore=shutil.ignore_patterns(dropped))
    runs = [row.runs[0] for row in privlsvi.load(folder).rows]
    for run, (observations, chances) in zip(runs, EXPECTED["policies"], strict=True):
        assert run.policy.probabilities(1, np.array(observations)) == pytest.approx(np.array(chances), abs=1e-4)
    assert cli("report", folder)[0] == 0
    for old, new in zip(read_csv(SAMPLE / "experiment" / "runs.csv"), read_csv(folder / "runs.csv"), strict=True):
        assert old.items() <= new.items()


@pytest.mark.parametrize("name", ["trial", "visits", "mesh"])
def test_a_logs_release_opens_and_recommends_as_it_did(name):
    result = privlsvi.load(SAMPLE / name)
    summary = json.loads((SAMPLE / name / "summary.json").read_text())
    assert result.recommend(EXPECTED["rows"] | {"earlier_rows": EXPECTED["rows"]["visit"]}) == EXPECTED[name]
    assert (result.users, result.gain) == (summary["users"], pytest.approx(summary["gain"]))
    assert (list(result.interval), result.ledger["epsilon"]) == (pytest.approx(summary["interval"]), pytest.approx(3))


def test_a_noisy_release_keeps_the_recommendations_that_its_planner_made():
    expected = json.loads((SAMPLE / "noisy" / "expected.json").read_text())
    assert "".join(privlsvi.load(SAMPLE / "noisy").recommend(expected["rows"])) == expected["recommended"]


@pytest.mark.parametrize("name", ["trial", "visits"])
def test_an_old_release_has_a_report_and_can_be_saved_again(name, tmp_path):
    old = privlsvi.load(SAMPLE / name)
    old.save(tmp_path / "again")
    assert (str(privlsvi.load(tmp_path / "again")), str(old).startswith("What to do")) == (str(old), True)
