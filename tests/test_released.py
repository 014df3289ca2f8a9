"""Programs written against a release keep their runs, seed for seed."""

import json

import pytest
from released import cases, frugal_cases, later_cases
from support import ROOT

PINNED = {
    module: json.loads((ROOT / "tests" / "released" / file).read_text())
    for module, file in ((cases, "runs.json"), (later_cases, "later_runs.json"), (frugal_cases, "frugal_runs.json"))
}


@pytest.mark.parametrize(
    ("module", "case"),
    [pytest.param(module, case, id=f"{module.__name__}: {case}") for module in PINNED for case in module.CASES],
)
def test_a_released_program_gives_its_pinned_run(module, case):
    times, *numbers = module.outcome(case)
    assert times == PINNED[module][case][0]
    assert numbers == pytest.approx(PINNED[module][case][1:], rel=1e-8, abs=1e-9)
