"""The samples of format 5 open whole. Their policies and findings are stored, and follow no later formula."""

import json
import shutil

import numpy as np
import pytest
from support import ROOT, read_csv

import privlsvi

SAMPLE = ROOT / "tests" / "format_5"
EXPECTED = json.loads((SAMPLE / "expected.json").read_text())


@pytest.mark.parametrize("dropped", ["runs", "runs.json.xz"])
def test_an_experiment_opens_with_its_policies(cli, tmp_path, no_figures, dropped):
    folder = shutil.copytree(SAMPLE / "experiment", tmp_path / "old", ignore=shutil.ignore_patterns(dropped))
    for row, (observations, chances) in zip(privlsvi.load(folder).rows, EXPECTED["policies"], strict=True):
        assert row.runs[0].policy.probabilities(1, np.array(observations)) == pytest.approx(np.array(chances), abs=1e-4)
    assert cli("report", folder)[0] == 0
    for old, new in zip(read_csv(SAMPLE / "experiment" / "runs.csv"), read_csv(folder / "runs.csv"), strict=True):
        assert old.items() <= new.items()


@pytest.mark.parametrize("name", ["trial", "cautious", "visits"])
def test_a_logs_release_keeps_its_recommendations_and_its_findings(name, tmp_path):
    result = privlsvi.load(SAMPLE / name)
    assert "".join(action[0] for action in result.recommend(EXPECTED["rows"])) == EXPECTED[name]
    result.save(tmp_path / "again")
    old, new = (json.loads((folder / "summary.json").read_text()) for folder in (SAMPLE / name, tmp_path / "again"))
    assert old.items() <= new.items()
