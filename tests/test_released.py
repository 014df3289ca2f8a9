"""Programs written against a release keep their runs, seed for seed."""

import json

import pytest
from released.cases import CASES, outcome
from support import ROOT

PINNED = json.loads((ROOT / "tests" / "released" / "runs.json").read_text())


@pytest.mark.parametrize("case", CASES)
def test_a_released_program_gives_its_pinned_run(case):
    times, *numbers = outcome(case)
    assert times == PINNED[case][0]
    assert numbers == pytest.approx(PINNED[case][1:], rel=1e-8, abs=1e-9)
