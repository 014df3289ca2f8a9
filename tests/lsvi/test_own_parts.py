"""A user's part runs as it is written, changes nothing behind its back, and gets one line for a slip."""

import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from support import ROOT, algorithm, read_csv, small_mdp

import privlsvi
from privlsvi import InputError, Privacy, make, simulate
from privlsvi.core.sources import is_library, source_files
from privlsvi.sim.monotone import require_monotone

RIVER = make("RiverSwim", states=3, horizon=4)
LEAN = {"episodes": 20_000, "privacy": Privacy(epsilon=10), "method": "lean"}


@pytest.mark.parametrize(
    "name", ["widths", "ridge_shares", "noise_gains", "features", "covariance", "release.features", "vector"]
)
def test_a_bonus_may_change_what_it_is_given_in_place(name):
    class Scaling(privlsvi.Bonus):
        by: float = 1

        def bonus(self, fit, target):
            found = target.half_range * (fit.ridge_shares + fit.widths * fit.noise_gains.sum())
            found += 1e-9 * (fit.features.sum() + fit.covariance.sum() + fit.release.features.sum())
            array = target.vector if name == "vector" else fit.release.features if "." in name else getattr(fit, name)
            array *= self.by
            return found

    assert simulate(RIVER, bonus=Scaling(by=50), **LEAN) == simulate(RIVER, bonus=Scaling(), **LEAN)


def test_a_planner_may_return_one_policy_again_and_again():
    kept = privlsvi.Policy(np.zeros((4, 3), int))

    class Reusing(privlsvi.Planner):
        def plan(self, release):
            kept.actions[:] = release.covariances.sum() > 1000
            return kept

    run = simulate(RIVER, episodes=2000, privacy=None, planner=Reusing(), method="note")
    assert run.gaps[0] > run.gaps[-1]
    assert run.mean_returns[-1] == pytest.approx(RIVER.optimal_value - run.gaps[-1], abs=0.1)


def test_what_a_part_keeps_stays_within_its_run():
    class Counting(privlsvi.Bonus):
        calls: list[int] = []  # noqa: RUF012

        def bonus(self, fit, target):
            self.calls.append(0)
            return 100 * fit.ridge_shares * (len(self.calls) < 20)

    bonus = Counting()
    assert simulate(RIVER, bonus=bonus, **LEAN) == simulate(RIVER, bonus=bonus, **LEAN)


def test_a_seed_does_not_depend_on_those_before_it(run, config, tmp_path):
    (tmp_path / "helper.py").write_text("import numpy as np\nRNG = np.random.default_rng(0)")
    (tmp_path / "p.py").write_text(
        "import privlsvi\nfrom helper import RNG\nclass P(privlsvi.Planner):\n"
        "    def plan(self, release): return privlsvi.Policy(RNG.integers(2, size=(3, 3)))"
    )
    regrets = []
    for seeds in (3, [2]):
        shutil.rmtree(tmp_path / "out", ignore_errors=True)
        run(config(agent="{planner: 'p.py:P'}", seeds=seeds))
        regrets.append(read_csv(tmp_path / "out" / "runs.csv")[-1]["regret"])
    assert regrets[0] == regrets[1]


class Never:
    def growth(self, reference, current):
        return np.zeros(current.shape[:-2])


class Claim:
    monotone = True


def test_growth_from_a_mixin_is_what_runs():
    mixed, claimed = (type("Mine", (Never, *more, privlsvi.Rayleigh), {}) for more in ((), (Claim,)))
    run = simulate(RIVER, rule=mixed(), **LEAN)
    assert (run.updates, run.update_bound, mixed.monotone, claimed.monotone) == ([], None, False, True)
    assert simulate(RIVER, rule=type("Same", (privlsvi.Rayleigh,), {})(), **LEAN) == simulate(RIVER, **LEAN)


class Every:
    check_every = 500


class Declared(privlsvi.Rayleigh):
    check_every: int = 500


class Mixed(Every, privlsvi.Rayleigh):
    pass


class OwnGrid(privlsvi.Rayleigh):
    def grid(self, episodes):
        return list(range(500, episodes, 500))


@pytest.mark.parametrize("rule", [Declared, Mixed, OwnGrid])
@pytest.mark.parametrize("trust", ["central", "local"])
def test_a_grid_that_a_class_declares_wins_over_the_methods(rule, trust):
    run = simulate(RIVER, rule=rule(), **LEAN | {"privacy": Privacy(epsilon=100, trust=trust)})
    assert (run.releases, {each % 500 for each in run.updates}) == (39, {0})


def bonus(parameter="pass", arguments="fit, target", result="fit.widths"):
    return "agent.bonus", f"Bonus):\n    {parameter}\n    def bonus(self, {arguments}): return {result}"


def rule(parameter):
    return "switching.rule", f"Rayleigh):\n    {parameter}"


@pytest.mark.parametrize(
    ("part", "message"),
    [
        (bonus(arguments="fit"), "P.bonus must be a method that takes (self, fit, target)"),
        (bonus(arguments="fit, target, more"), "must be a method that takes"),
        (bonus(result="[fit.widths, 1.0]"), "items of different lengths"),
        (bonus("temperature: float = 2"), "rename it"),
        (rule("grid: int = 5"), "rename it"),
        (rule("def update_bound(self): return 1"), "takes (self, scales)"),
        (("privacy.weights", "Weighting):\n    def weights(self, features): return 1"), "(self, h, features, known)"),
        (bonus("factor: float = 2; margin: float = 1; name: str = 'mine'"), None),
        (bonus("w: np.ndarray = np.ones(2); f: object = np.sqrt; cap: float = np.inf; x: float = None"), None),
        (rule("threshold: float = 2; updates: int = 3; monotone: bool = True"), None),
        (
            (
                "privacy.mechanism",
                "Mechanism):\n    decays: list[float] = [1]\n    def factorise(s, n): return np.tri(n), np.eye(n)",
            ),
            None,
        ),
    ],
)
@pytest.mark.filterwarnings("ignore:Field name")
@pytest.mark.slow
def test_a_slip_gets_one_line_and_an_ordinary_parameter_runs(run, config, tmp_path, part, message):
    (tmp_path / "p.py").write_text(f"import numpy as np, privlsvi\nclass P(privlsvi.{part[1]}\n")
    said = run(config(method="lean", seeds=1), f"{part[0]}=p.py:P", code=2 if message else 0)
    if message:
        assert message in said.splitlines()[-1]
    else:
        assert "0 runs computed, 1 reused" in run(tmp_path / "out" / "config.yaml")


def test_monotony_is_tested_at_a_small_size_unless_the_rule_needs_its_own():
    sizes = []

    class Falling(privlsvi.AdaptiveRule):
        monotone = True
        needs: int = 0

        def growth(self, reference, current):
            sizes.append(current.shape[-1])
            return -current.diagonal(0, -2, -1) @ np.ones(self.needs or sizes[-1])

    for own, dimension in ((Falling(), 7000), (Falling(needs=80), 80)):
        with pytest.raises(InputError, match="lowered its growth"):
            require_monotone(own, dimension)
    assert set(sizes) == {16, 80}


def test_a_policy_that_draws_at_random_is_refused():
    class Uniform(privlsvi.Planner):
        def plan(self, release):
            return privlsvi.Policy(choose=lambda h, features: rng.integers(2, size=len(features)))

    rng = np.random.default_rng(0)
    with pytest.raises(InputError, match="draws at random"):
        simulate(RIVER, planner=Uniform(), **LEAN)


def test_a_users_planner_gets_the_new_keys_only_if_it_declares_them():
    class Plain(privlsvi.Planner):
        def plan(self, release):
            raise NotImplementedError

    class Declaring(Plain):
        iterations: int = 7

    assert [
        dict(algorithm(RIVER, **LEAN | {"method": "frugal"}, planner=each()).settings.planner)
        for each in (Plain, Declaring)
    ] == [{}, {"iterations": 7}]


def test_an_installed_package_is_told_by_its_record(tmp_path, monkeypatch):
    for name, text in {
        "lib/__init__.py": "",
        "lib-1.dist-info/RECORD": "lib/__init__.py,,\n",
        "helper.py": "",
        "mine.py": "import lib, helper",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    assert (is_library(tmp_path / "lib" / "__init__.py"), is_library(tmp_path / "helper.py")) == (True, False)
    assert [each.name for each in source_files(tmp_path / "mine.py")] == ["mine.py", "helper.py"]


def test_importing_the_package_scans_no_source():
    watch = "import sys; sys.setprofile(lambda frame, *_: frame.f_code.co_name == 'source_files' and os._exit(3))"
    command = [sys.executable, "-c", f"import os, gymnasium; {watch}; import privlsvi"]
    assert subprocess.run(command, env=os.environ | {"PYTHONPATH": str(ROOT)}).returncode == 0


def test_a_part_keeps_its_state_between_the_updates_of_one_run_and_is_told_where():
    class Counting(privlsvi.Planner):
        attribute: str

        def plan(self, release):
            setattr(self, self.attribute, getattr(self, self.attribute, -1) + 1)
            return privlsvi.Policy(np.zeros((3, 3)), values=np.full((3, 3), getattr(self, self.attribute)))

    options, planner = (
        {"episodes": 5, "privacy": None, "rule": "doubling", "method": "note"},
        Counting(attribute="_calls"),
    )
    with pytest.raises(InputError, match=r"such as self\._calls"):
        simulate(small_mdp(), planner=Counting(attribute="calls"), **options)
    assert [simulate(small_mdp(), planner=planner, **options).policy.values[0, 0] for _ in range(2)] == [3, 3]
