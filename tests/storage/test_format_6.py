"""The samples of format 6 open whole: runs with a policy to deploy and with pure DP, and each kind of verdict."""

import json
import shutil

import numpy as np
import pytest
from support import ROOT, read_csv

import privlsvi

SAMPLE = ROOT / "tests" / "format_6"
EXPECTED = json.loads((SAMPLE / "expected.json").read_text())


@pytest.mark.parametrize("dropped", ["runs", "runs.json.xz"])
def test_an_experiment_opens_with_its_best_policies(cli, tmp_path, no_figures, dropped):
    folder = shutil.copytree(SAMPLE / "experiment", tmp_path / "old", ignore=shutil.ignore_patterns(dropped))
    for row, (observations, actions) in zip(privlsvi.load(folder).rows, EXPECTED["policies"], strict=True):
        assert row.runs[0].best_policy(1, np.array(observations)).tolist() == actions
    assert cli("report", folder)[0] == 0
    for old, new in zip(read_csv(SAMPLE / "experiment" / "runs.csv"), read_csv(folder / "runs.csv"), strict=True):
        assert old.items() <= new.items()


@pytest.mark.filterwarnings("ignore:.*(missing|not advised)")
@pytest.mark.parametrize("verdict", ["policy", "best_action", "log"])
def test_a_logs_release_keeps_its_recommendations_and_its_findings(verdict, tmp_path):
    result = privlsvi.load(SAMPLE / verdict)
    assert (result.verdict, "".join(each[0] for each in result.recommend(EXPECTED["rows"]))) == (
        verdict,
        EXPECTED[verdict],
    )
    result.save(tmp_path / "again")
    old, new = (json.loads((folder / "summary.json").read_text()) for folder in (SAMPLE / verdict, tmp_path / "again"))
    assert old.items() <= new.items()
