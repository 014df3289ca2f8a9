"""Configs as people type them."""

import math

import pytest
from support import ROOT

from privlsvi.experiments.config import load_config


def rows(path, *overrides):
    return [
        plan.candidates[0].flat() | {"label": plan.label, "seeds": plan.seeds}
        for plan in load_config(path, overrides).plans
    ]


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        *(
            ({"episodes": text}, {"episodes": 1000000})
            for text in ("1e6", "1E6", "1_000_000", "1.0e+6", "1000000.0", '"1e6"')
        ),
        *(
            ({"privacy": text}, {"privacy": "none"})
            for text in ("None", "{epsilon: inf}", "{epsilon: .inf, delta: 0.1}", "{epsilon: Infinity}")
        ),
        ({"privacy": "{epsilon: 1, delta: 1e-5, mechanism: BLT}"}, {"privacy": "{epsilon: 1.0, delta: 0.00001}"}),
        ({"switching": "{rule: Rayleigh}"}, {}),
        ({"switching": "every-episode"}, {"switching": "{rule: every_episode}"}),
        ({"seeds": "010"}, {"seeds": 10}),
        ({"seeds": "[1, 0]"}, {}),
        ({"seeds": '"2"'}, {}),
        ({"env": "riverswim"}, {"env": "{id: RiverSwim, states: 6}"}),
        ({"privacy.epsilon": 3}, {"privacy": "{epsilon: 3}"}),
        (
            {"anchors": "{a: &a {rule: determinant, alpha: 2}}", "switching": "{<<: *a, alpha: 3}"},
            {"switching": "{rule: determinant, alpha: 3}"},
        ),
    ],
)
def test_spellings_give_the_clean_result(config, typed, clean):
    assert rows(config("typed.yaml", **typed)) == rows(config(**clean))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(config, tmp_path, encoding):
    clean, saved = config(label="café"), tmp_path / "my config.yaml"
    saved.write_bytes(("# Größe\n" + clean.read_text("utf-8")).replace("\n", "\r\n").encode(encoding))
    assert rows(saved) == rows(clean)


BOMB = (
    "{a: &a [1, 1, 1, 1, 1, 1, 1, 1, 1], "
    + ", ".join(f"{b}: &{b} [{f'*{a}, ' * 9}]" for a, b in zip("abcdefgh", "bcdefghi", strict=True))
    + "}"
)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ({"episodes": 1.5}, "episodes is 1.5; it must be a whole number"),
        ({"episodes": "1e13"}, "at most 1e+12"),
        ({"episodes": "1,000"}, "no commas"),
        ({"episodes": "1:30"}, "episodes is '1:30'"),
        ({"episodes": None}, "episodes is missing"),
        ({"privacy": None}, "privacy is missing"),
        ({"privacy": ""}, "privacy is empty"),
        ({"privacy": "{delta: 0.1}"}, "privacy.epsilon is missing"),
        ({"privacy": "{epsilon: 0}"}, "privacy.epsilon is 0"),
        ({"privacy": "{epsilon: .nan}"}, "privacy.epsilon is nan"),
        ({"privacy": "{epsilon: yes}"}, "privacy.epsilon is true"),
        ({"privacy": "{epsilon: 1, delta: 1}"}, "privacy.delta is 1"),
        ({"privacy": "{epsilon: 1, epsilon: 2}"}, "line 3 is not valid YAML: the key epsilon is repeated"),
        ({"privacy": "{epsilom: 1}"}, "did you mean epsilon?"),
        ({"privacy": "{epsilon:1}"}, "space after the colon"),
        ({"episods": 5}, "did you mean episodes?"),
        ({"seeds": "yes"}, "seeds is true"),
        ({"seeds": "[1, 2, 1]"}, "seeds has 1 more than once"),
        ({"switching": "\n  alpha: 2,5"}, "switching.alpha is '2,5'"),
        ({"switching": "{alpha: 2,5}"}, "Write 2.5, not 2,5"),
        ({"switching": "\n\talpha: 2"}, "use spaces"),
        ({"switching": "{rule: raleigh}"}, "did you mean rayleigh?"),
        ({"switching": "{rule: doubling, alpha: 2}"}, "switching.alpha is not a known key"),
        ({"switching": "\nengine:\N{NO-BREAK SPACE}step"}, "non-breaking spaces"),
        ({"switching": "batches"}, "switching.count is missing"),
        ({"switching": "{rule: batches, count: 301}"}, "at most episodes"),
        ({"engine": "leep"}, "did you mean leap?"),
        ({"env": "RiverSwam"}, "did you mean RiverSwim?"),
        ({"env": "{id: RiverSwim, state: 3}"}, "did you mean states?"),
        (
            {"env": "{id: RiverSwim, states: 1}"},
            "env.states is 1; it must be a whole number that is at least 2 and at most 10000.",
        ),
        ({"env": "{id: RiverSwim, states: 500, horizon: 20}"}, "its matrices would need about 7.68 GB"),
        ({"privacy": "{epsilon: 1, max_updates: 0}"}, "must be a whole number that is at least 1, or theorem."),
        ({"privacy": "{epsilon: 1, ridge: flor}"}, "privacy.ridge is 'flor'; it must be shift or floor."),
        ({"env": "{id: RiverSwim, horizon: yes}"}, "env.horizon is true"),
        (
            {"env": "{id: RiverSwim, states: 1500}"},
            "3000 rows, past the limit of 2048; use fewer features, or method: soft",
        ),
        ({"env": "{id: RiverSwim, states: 6000}"}, "limit of 5e+07 entries"),
        ({"method": None, "agent": "{bonus_scale: 1}"}, "without a method"),
        ({"privacy": "{epsilon: 1, rho: 1}"}, "more than one of epsilon, mu and rho"),
        ({"method": "leen"}, "did you mean lean?"),
        ({"agent": "{pool_steps: true}"}, "H times the sensitivity"),
        ({"method": "lean", "env": "Simplex", "agent": "{pool_steps: true}"}, "not stationary"),
        ({"env": "Simplex", "privacy": "{epsilon: 1, diagonal: true}"}, "multiples of basis vectors"),
        ({"env": "LatentMixture", "privacy": "{epsilon: 1, release: statistics}"}, "finite states, a mesh or H = 1"),
        ({"env": "LatentMixture", "privacy": "{epsilon: 1, trust: local}"}, "trust is local, where no one holds"),
        ({"privacy": "{epsilon: 1, trust: local, release: targets}"}, "no one holds the data"),
        ({"privacy": "{epsilon: 1, trust: local, mechanism: tree}"}, "independent noise"),
        ({"privacy": "{epsilon: 1, trust: shuffle}"}, "use distributed"),
        ({"privacy": "{epsilon: 1, silos: 3}"}, "only federated has silos"),
        ({"privacy": "{epsilon: 1, trust: federated}"}, "privacy.silos is missing"),
        ({"privacy": "{epsilon: 1, trust: federated, silos: 301}"}, "at most episodes (300)"),
        ({"privacy": "{epsilon: 1, max_releases: 5}"}, "only `switching.check_every: paced` uses it"),
        ({"privacy": "{epsilon: 1, lambda_over_eta: 1}"}, "above 1 while privacy.ridge is shift"),
        ({"privacy": "{epsilon: 1, joint_sensitivity: true}"}, "set privacy.release to statistics"),
        ({"agent": "{planner: ucbvi}"}, "reads transition counts"),
        ({"method": "lean", "env": "Simplex", "agent": "{planner: ucbvi}"}, "one-hot features of length 1"),
        ({"method": "lean", "agent": "{planner: ucbvi, bonus_scale: 2}"}, "belongs to the lsvi planner"),
        ({"switching": "{rule: geometric, start: 300, count: 3}"}, "below episodes"),
        ({"tune": "{privacy.epsilon: [1, 2]}"}, "cannot be tuned"),
        ({"tune": "{switching.alhpa: [2, 3]}"}, "did you mean switching.alpha?"),
        ({"env": "{id: RiverSwim, instance_seed: per_seed}"}, "env.instance_seed is not a known key"),
        ({"report": "{columns: [regert]}"}, "did you mean regret?"),
        ({"report": "{colums: [regret]}"}, "did you mean columns?"),
        ({"report": "{figures: [tradeof]}"}, "did you mean tradeoff?"),
        ({"label": "!!bool maybe"}, "does not fit its !! tag"),
        ({"label": "!!timestamp soon"}, "does not fit its !! tag"),
        ({"env": "{id: Simplex, states: 1e6, horizon: 20}"}, "limit of 5e+07 entries"),
        ({"env": "{id: Arrays, path: gone.npz}"}, "gone.npz: there is no such file"),
        ({"env": "{id: Arrays, path: small.yaml}"}, "no readable .npz"),
        ({"env": '"gone.py:Env"'}, "gone.py does not exist"),
        ({"env": "LatentMixture", "episodes": "1e9"}, "past the limit of 4 GB"),
        ({"switching": "doubling", "sweep": "{switching.alpha: [2, 3]}"}, "no row uses it"),
        ({"privacy": "none", "sweep": "{privacy.mechanism: [tree, blt]}"}, "no row uses it"),
        ({"sweep": "{switching.alhpa: [2, 3]}"}, "did you mean alpha?"),
        ({"sweep": "{env.state: [2, 3]}"}, "did you mean states?"),
        ({"sweep": "{privacy.epsilon: 1}"}, "must be a list"),
        ({"sweep": "{episodes: [5], cases: [{episodes: 6}]}"}, "in two places"),
        ({"sweep": str({key: list(range(2, 99)) for key in ("episodes", "seeds", "env.states")})}, "limit of 2000"),
        ({"seeds": 60_000, "sweep": "{episodes: [5, 6]}"}, "limit of 100000 runs"),
        ({"tune": "{agent.bonus_scale: [1, 2], seeds: [1]}"}, "both reported and used for tuning"),
        ({"tune": "{agent.bonus_scale: [1]}", "sweep": "{agent.bonus_scale: [2]}"}, "both swept and tuned"),
        ({"anchors": BOMB}, "fewer aliases"),
        ({"anchors": "&a [*a]"}, "30 levels"),
        ({"anchors": "[" * 3000}, "30 levels"),
        ({"label": "x" * 300_000}, "limit of 256 kB"),
        ({"label": "!!python/name:os.getcwd"}, "not valid YAML"),
        (dict.fromkeys(["env", "episodes", "privacy", "seeds", "method"]), "is empty"),
    ],
)
def test_bad_input_gets_one_line_and_exit_code_2(cli, config, tmp_path, lines, message):
    code, out, error = cli(config(**lines), "--out", tmp_path / "out")
    assert (code, out, error.count("\n")) == (2, "", 1)
    assert message in error
    assert not (tmp_path / "out").exists()


def test_a_missing_config_a_wrong_encoding_and_a_bad_override(cli, config, tmp_path):
    (tmp_path / "latin.yaml").write_bytes("label: café\n".encode("cp1252"))
    cases = {
        "cannot read the config": [tmp_path / "gone.yaml"],
        "did you mean quickstart?": ["quikstart"],
        "save it as UTF-8": [tmp_path / "latin.yaml"],
        "write key=value": [config(), "seeds"],
    }
    for message, words in cases.items():
        code, _, error = cli(*words)
        assert (code, message in error) == (2, True)


def test_a_sweep_is_a_product_and_sections_replace(config):
    sweep = "{privacy.epsilon: [1, inf], switching: [{rule: determinant}, {rule: batches, count: 20}]}"
    found = rows(config(switching="{alpha: 2, check_every: 5}", sweep=sweep))
    assert [(row["privacy.epsilon"], row.get("switching.check_every")) for row in found] == [
        (1, 1),
        (1, None),
        (math.inf, 1),
        (math.inf, None),
    ]


def test_a_swept_key_goes_only_to_rows_that_take_it(config):
    found = rows(config(sweep="{switching.alpha: [2, 3], switching.rule: [rayleigh, doubling]}"))
    assert [row.get("switching.alpha") for row in found] == [2, None, 3]
    found = rows(config(sweep="{env.id: [RiverSwim, CombinationLock]}"))
    assert [(row.get("env.states"), row["env.horizon"]) for row in found] == [(3, 3), (None, 3)]


def test_cases_vary_keys_together(config):
    found = rows(config(sweep="{cases: [{env: DeepSea, episodes: 5}, {label: b, episodes: 7}], seeds: [1, 3]}"))
    assert [(row["env.id"], row["episodes"], len(row["seeds"])) for row in found[1:3]] == [
        ("DeepSea", 5, 3),
        ("RiverSwim", 7, 1),
    ]


def test_overrides_win_over_the_sweep_and_the_tuning(config):
    path = config(switching="{alpha: 2}", sweep="{privacy.epsilon: [1, 2]}", tune="{agent.bonus_scale: [0, 1]}")
    (plan,) = load_config(path, ["privacy.epsilon=5", "switching.rule=doubling", "agent.bonus_scale=0.5"]).plans
    (spec,) = plan.candidates
    assert [spec.flat()[key] for key in ("privacy.epsilon", "switching.rule", "agent.bonus_scale")] == [
        5,
        "doubling",
        0.5,
    ]


@pytest.mark.parametrize("path", sorted(ROOT.glob("configs/*.yaml")), ids=lambda path: path.stem)
@pytest.mark.slow
def test_bundled_configs_load(path):
    assert all(len(plan.seeds) >= 5 for plan in load_config(path).plans)


def test_a_method_sets_defaults_and_a_given_key_wins(config):
    keys = ["privacy.release", "privacy.ridge", "privacy.lambda_over_eta", "privacy.diagonal", "switching.check_every"]
    keys += ["agent.bonus", "agent.bonus_scale", "agent.pool_steps"]

    def resolved(**lines):
        return [rows(config(**lines))[0][key] for key in keys]

    assert resolved() == ["targets", "shift", 2, False, 1, "textbook", 0.03, False]
    assert resolved(method="lean") == ["statistics", "floor", 1, True, "paced", "optimistic", 1, True]
    assert resolved(method="lean", env="LatentMixture") == [
        "targets",
        "floor",
        1,
        False,
        "paced",
        "optimistic",
        1,
        False,
    ]
    given = {"privacy": "{epsilon: 1, ridge: shift, release: targets}", "agent": "{bonus: textbook}"}
    assert resolved(method="lean", **given) == ["targets", "shift", 2, True, "paced", "textbook", 0.03, False]


def test_the_published_baselines_only_set_keys(config):
    shared = {"episodes": "1e5", "privacy": "{epsilon: 10}", "method": "note"}
    spelt = shared | {"privacy": "{epsilon: 10, mechanism: tree}", "agent": "{centre: false}"}
    for method, switching in {"luyo": "{rule: batches, count: 251}", "ngo": "{rule: determinant, alpha: 2}"}.items():
        assert rows(config(**shared | {"method": method})) == [
            rows(config(switching=switching, **spelt))[0] | {"method": method}
        ]


def test_keys_of_some_trust_models_and_grids_go_to_those_rows(config):
    privacy = "{epsilon: 1, silos: 3, max_releases: 9, mechanism: tree}"
    sweep = "{privacy.trust: [central, federated, local], switching: [rayleigh, doubling]}"
    found = rows(config(method="lean", privacy=privacy, sweep=sweep))
    assert [row.get("privacy.silos") for row in found[::2]] == [None, 3, None]
    assert [row.get("privacy.mechanism") for row in found[::2]] == ["tree", "tree", None]
    assert [row.get("privacy.max_releases") for row in found[:2]] == [9, None]


def test_a_case_may_hold_a_sweep_of_its_own(config):
    found = rows(config(sweep="{cases: [{episodes: 5, sweep: {switching.alpha: [2, 3]}}, {switching: doubling}]}"))
    assert [(row["episodes"], row.get("switching.alpha")) for row in found] == [(5, 2), (5, 3), (300, None)]


def test_a_tuned_key_goes_only_to_rows_that_take_it(config):
    tune = "{switching.alpha: [2, 4], switching.start: [1, 5, 9], switching.count: [2, 3]}"
    plans = load_config(config(sweep="{switching.rule: [rayleigh, doubling, geometric]}", tune=tune)).plans
    assert [(len(plan.candidates), len(plan.tuning_seeds)) for plan in plans] == [(2, 3), (1, 0), (6, 3)]


@pytest.mark.parametrize(
    "env", ["{id: RiverSwim, states: 1200, horizon: 2}", "{id: MountainCar, mesh: 27, horizon: 2}"]
)
def test_a_run_that_is_too_large_under_the_note_fits_under_the_method_that_its_message_names(env, cli, config):
    code, _, error = cli("plan", config(method="note", env=env))
    assert (code, "or method: soft" in error) == (2, True)
    assert cli("plan", config(method="soft", env=env))[0] == 0


def test_the_default_mesh_is_recorded_in_a_config_that_still_runs(run, config, tmp_path):
    run(config(method="soft", env="{id: LatentMixture, nodes: 5}", episodes=20))
    assert "default mesh [64]" in (tmp_path / "out" / "config.yaml").read_text()
    assert "0 runs computed" in run(tmp_path / "out" / "config.yaml")
