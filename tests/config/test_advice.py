"""Advice in a message works when it is followed."""

import re

import numpy as np
import pytest
from support import small_mdp

import privlsvi
from privlsvi import InputError, simulate


@pytest.mark.parametrize(
    "words",
    [
        ["method=lean", "env={id: RiverSwim, states: 1200, horizon: 2}", "privacy.diagonal=false"],
        ["env={id: RiverSwim, states: 1200, horizon: 2}"],
        [
            "method=lean",
            "env={id: RiverSwim, states: 1500, horizon: 20}",
            "agent.pool_steps=false",
            "privacy.weights=focused",
        ],
        ["method=lean", "env={id: MountainCar, mesh: [27, 27], horizon: 2}"],
    ],
)
def test_the_change_that_a_memory_limit_names_makes_the_run_fit(words, cli, config):
    code, _, error = cli("plan", config(), *words)
    changes = dict(re.findall(r"([\w.]+) to (\w+)", error.partition(" Set ")[2]))
    assert (code, bool(changes)) == (2, True)
    followed = dict(word.split("=", 1) for word in words) | changes
    assert cli("plan", config(), *map("=".join, followed.items()))[0] == 0


def test_a_mesh_that_no_key_can_save_is_named(cli, config):
    assert "fewer nodes in env.mesh" in cli("plan", config(method="soft", env="{id: MountainCar, mesh: 45}"))[2]


def test_a_part_that_sets_an_attribute_is_told_where_to_keep_state():
    class Counting(privlsvi.Planner):
        attribute: str

        def plan(self, release):
            setattr(self, self.attribute, getattr(self, self.attribute, -1) + 1)
            return privlsvi.Policy(np.zeros((3, 3)), start_values=np.full(3, getattr(self, self.attribute)))

    options = {"episodes": 5, "privacy": None, "rule": "doubling"}
    with pytest.raises(InputError, match=r"such as self\._calls"):
        simulate(small_mdp(), planner=Counting(attribute="calls"), **options)
    assert simulate(small_mdp(), planner=Counting(attribute="_calls"), **options).policy.start_values[0] == 3


def test_the_default_mesh_is_recorded_in_a_config_that_still_runs(run, config, tmp_path):
    run(config(method="soft", env="{id: LatentMixture, nodes: 5}", episodes=20))
    assert "default mesh [64]" in (tmp_path / "out" / "config.yaml").read_text()
    assert "0 runs computed" in run(tmp_path / "out" / "config.yaml")
