"""A researcher's own rule, bonus, planner and mechanism."""

import re
from typing import Annotated, Literal

import numpy as np
import pytest
from pydantic import Field
from scipy.linalg import eigh
from support import ROOT, read_csv, small_mdp, stationary_mdp, taped_run

import privlsvi
from privlsvi import AdaptiveRule, BudgetError, InputError, Privacy, Rayleigh, simulate
from privlsvi.experiments import jobs

EXAMPLES = {path.name: path.read_text() for path in (ROOT / "configs" / "examples").iterdir() if path.is_file()}
EXAMPLES["variance.py"] = (ROOT / "configs" / "variance.py").read_text()


@pytest.fixture
def examples(tmp_path):
    for name, text in EXAMPLES.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "ideas.yaml").write_text(EXAMPLES["ideas.yaml"].replace("../", ""))
    return tmp_path / "ideas.yaml"


@pytest.mark.slow
def test_the_examples_learn_and_an_edit_recomputes_its_own_rows(run, examples, tmp_path):
    assert "16 runs computed" in run(examples, "seeds=2", "--jobs", 2)
    rows = read_csv(tmp_path / "out" / "table.csv")
    assert len({row["regret"] for row in rows}) == 8
    assert [row["label"] for row in rows if float(row["regret"]) > float(row["random_regret"]) / 2] == []
    assert [row["marks"] for row in rows] == ["", "†", "†", "", "", "", "", ""]
    assert float(rows[6]["lambda"]) > 5 * float(rows[0]["lambda"])
    assert [row["agent.spread"] for row in read_csv(tmp_path / "out" / "runs.csv")][9:11] == ["", "10.0"]

    (tmp_path / "trace_rule.py").write_text(EXAMPLES["trace_rule.py"].replace("/ reference.shape[-1]", "/ 7"))
    text = run(examples, "seeds=2")
    assert "2 runs computed, 14 reused" in text
    assert "2 stored runs could not be reused" in text
    assert "0 runs computed, 16 reused" in run(tmp_path / "out" / "config.yaml")


def test_a_parts_parameters_are_checked_swept_and_tuned(run, examples, config, tmp_path):
    agent = '{bonus: "power_bonus.py:Power"}'
    run(config(agent=agent, sweep="{agent.power: [1, 2]}"))
    assert [row["power"] for row in read_csv(tmp_path / "out" / "table.csv")] == ["1", "2"]
    run(config(sweep='{agent.bonus: [textbook, "power_bonus.py:Power"]}', tune="{agent.power: [1, 2], seeds: 1}"))
    assert [row.tuned for row in privlsvi.load(tmp_path / "out").rows] == [[], ["agent.power"]]
    assert "agent.power is 'high'; it must be a number" in run(config(agent=agent), "agent.power=high", code=2)
    assert "did you mean power?" in run(config(agent=agent), "agent.powr=1", code=2)


def test_a_failed_candidate_is_named_with_its_tuned_value(run, examples, config, tmp_path):
    late = "assert self.power == 1 or target.sigma == 0\n        return"
    (tmp_path / "power_bonus.py").write_text(EXAMPLES["power_bonus.py"].replace("return", late))
    path = config(agent='{bonus: "power_bonus.py:Power"}', tune="{agent.power: [1, 2], seeds: 1}")
    assert re.findall(r"failed: .*, (agent.power .*), seed 1000000", run(path, code=1)) == ["agent.power 2.0"]


@pytest.mark.parametrize(
    ("annotation", "value", "wanted"),
    [
        (Literal[1, "two", True], 3, "1 or two or True"),
        (Annotated[float, Field(gt=0, lt=1)] | None, 2, "a number that is above 0 and below 1"),
        (Annotated[str, Field(min_length=2)], "a", "valid (String should have at least 2 characters)"),
        (list[int], 3, "a valid list"),
        (float, "inf", "a finite number"),
    ],
)
def test_a_refusal_says_what_a_parameters_annotation_allows(annotation, value, wanted):
    kind = type("Mine", (privlsvi.Doubling,), {"__annotations__": {"x": annotation}, "__module__": __name__})
    with pytest.raises(InputError, match=re.escape(f"switching.x is {value!r}; it must be {wanted}.")):
        kind(x=value)


@pytest.mark.slow
def test_the_audit_runs_on_a_users_mechanism(cli, examples, config):
    privacy = '{epsilon: 1, mechanism: "independent.py:Independent"}'
    path = config(env="LinearBandit", privacy=privacy, switching="{rule: batches, count: 3}")
    code, out, _ = cli("audit", path, "--trials", 1000)
    spent, measured = map(float, re.search(r"matrices\D+([\d.]+) +([\d.]+)", out).groups())
    assert (code, measured) == (0, pytest.approx(spent, rel=0.1))


class MyRayleigh(AdaptiveRule):
    monotone = True

    def growth(self, reference, current):
        return np.array([eigh(new, old, eigvals_only=True)[-1] for old, new in zip(reference, current, strict=True)])


@pytest.mark.parametrize("engine", ["step", "batch"])
@pytest.mark.parametrize(
    "options", [{"privacy": None}, {"privacy": Privacy(epsilon=50)}, {"privacy": Privacy(epsilon=50), "method": "lean"}]
)
def test_a_copy_of_rayleigh_makes_the_built_ins_updates(engine, options):
    episodes = 500 if engine == "step" else 5000
    ours, theirs = (
        taped_run(stationary_mdp(), engine, episodes, 0, rule=rule(), **options) for rule in (Rayleigh, MyRayleigh)
    )
    assert ours.updates == theirs.updates != []
    assert (ours.update_bound is None, theirs.update_bound is None) == (False, True)


class Window(AdaptiveRule):
    """Fires only while the growth lies in a window, so a bound that has passed it proves nothing."""

    def growth(self, reference, current):
        ratio = np.trace(current, axis1=-2, axis2=-1) / np.trace(reference, axis1=-2, axis2=-1)
        return np.where(ratio < 1.25 * self.alpha, ratio, 0)


class Boastful(Window):
    monotone = True


@pytest.mark.parametrize("privacy", [None, Privacy(epsilon=100)])
@pytest.mark.slow
def test_a_rule_that_is_not_monotone_agrees_across_engines(privacy, monkeypatch):
    with pytest.raises(privlsvi.InputError, match="declares monotone"):
        simulate(small_mdp(), episodes=9, privacy=privacy, rule=Boastful(), method="note")
    monkeypatch.setattr("privlsvi.sim.loop.require_monotone", lambda *_: None)
    step, fast, misled = (
        taped_run(small_mdp(), engine, 1500, 0, privacy=privacy, rule=rule(alpha=2))
        for engine, rule in (("step", Window), ("batch", Window), ("batch", Boastful))
    )
    assert fast.updates == step.updates != misled.updates
    on_leap = simulate(small_mdp(), episodes=1500, privacy=privacy, rule=Window(alpha=2), engine="leap", method="note")
    assert abs(len(on_leap.updates) - len(step.updates)) <= 1


def test_check_tests_the_claim_to_be_monotone(cli, examples, config):
    for rule in (Rayleigh(), privlsvi.Determinant(), MyRayleigh(), Window()):
        privlsvi.check(privlsvi.make("LinearBandit", arms=2), rule)
    with pytest.raises(InputError, match=r"Boastful declares monotone = True.*set monotone = False"):
        privlsvi.check(small_mdp(), Boastful())
    code, out, _ = cli("check", config(switching='"trace_rule.py:Trace"'))
    assert (code, "claim to be monotone" in out) == (0, True)


def test_a_subclass_with_its_own_growth_inherits_no_claim():
    class Halved(Rayleigh):
        def growth(self, reference, current):
            return super().growth(reference, current) / 2

    runs = [
        simulate(small_mdp(), episodes=300, privacy=None, rule=rule, engine="step", method="note")
        for rule in (Halved(), Rayleigh(alpha=8))
    ]
    assert runs[0].updates == runs[1].updates
    assert (Halved.monotone, runs[0].update_bound) == (False, None)


def test_a_schedule_and_a_bound_of_ones_own():
    class Squares(privlsvi.Schedule):
        def grid(self, episodes):
            return np.arange(1, 20) ** 2

        def update_bound(self, scales):
            return scales.samples**0.5

    run = simulate(small_mdp(), episodes=25, privacy=Privacy(epsilon=1), rule=Squares(), method="note")
    assert (run.updates, run.update_bound, run.ledger["spent"]["epsilon"]) == ([1, 4, 9, 16], 5, pytest.approx(1))


class Greedy(privlsvi.Planner):
    """Works without a table of states."""

    asks: int = 1

    def plan(self, release):
        weights, values = np.zeros((release.horizon, release.dimension)), None
        for h in reversed(range(release.horizon)):
            target = [release.target(h, values) for _ in range(self.asks)][-1]
            weights[h] = np.linalg.solve(release.covariances[h], target.vector)

            def values(features, h=h, centre=target.centre):
                return centre + (features @ weights[h]).max(axis=1)

        return privlsvi.Policy(choose=lambda h, features: (features @ weights[h]).argmax(axis=1), weights=weights)


@pytest.mark.parametrize("env", [privlsvi.make("LatentMixture", nodes=20), privlsvi.make("Simplex", horizon=3)])
def test_a_planner_in_terms_of_features_runs_on_any_states(env):
    options = {"episodes": 3000, "privacy": Privacy(epsilon=100), "rule": privlsvi.Doubling(), "method": "note"}
    theirs, ours = simulate(env, planner=Greedy(), **options), simulate(env, bonus_scale=0, **options)
    assert theirs.gaps[-1] < 0.2 * (env.optimal_value - env.random_value)
    assert theirs.ledger["spent"]["epsilon"] == pytest.approx(ours.ledger["spent"]["epsilon"])
    with pytest.raises(BudgetError, match="asked twice"):
        simulate(env, planner=Greedy(asks=2), **options)


def part(base, body):
    return f"import numpy as np\nimport privlsvi\nclass Mine(privlsvi.{base}):\n    {body}\n"


RULE, BONUS, PLANNER, MECHANISM = "switching.rule", "agent.bonus", "agent.planner", "privacy.mechanism"


@pytest.mark.parametrize(
    ("key", "source", "message"),
    [
        (RULE, None, "mine.py does not exist"),
        (RULE, "class Min: pass", "defines no Mine; did you mean Min?"),
        (RULE, "def (", "cannot be loaded: SyntaxError"),
        (RULE, part("Bonus", "def bonus(self, f, t): return f.widths"), "subclass of privlsvi.AdaptiveRule or"),
        (PLANNER, "def Mine(): pass", "subclass of privlsvi.Planner"),
        (RULE, part("AdaptiveRule", "def grow(self): pass"), "lacks the method growth"),
        (RULE, part("AdaptiveRule", "def growth(self, a, b): return 1.0"), "returned shape (); it must return"),
        (RULE, part("AdaptiveRule", "def growth(self, a, b): return a[:, 0, 0] * np.nan"), "growth returned NaN"),
        (RULE, part("AdaptiveRule", "def growth(self, a, b): return a[9]"), "line 4: IndexError"),
        (RULE, part("AdaptiveRule", "monotone = True\n    def growth(self, a, b): return -b[:, 0, 0]"), "monotone ="),
        (RULE, part("Schedule", "def grid(self, k): return [5, 2]"), "in increasing order"),
        (RULE, part("Schedule", "def grid(self, k): pass"), "grid returned"),
        (RULE, part("Schedule", "def __init__(self, x=1): pass\n    def grid(self, k): return []"), "defines __init__"),
        (BONUS, part("Bonus", "def bonus(self, fit, target): return fit.features"), "shape (6, 6); it must return"),
        (BONUS, part("Bonus", "def bonus(self, fit, target): return fit.widths * np.nan"), "bonus returned NaN"),
        (BONUS, part("Bonus", "centre: int = 1\n    def bonus(self, f, t): return f.widths"), "rename it"),
        (PLANNER, part("Planner", "def plan(self, release): pass"), "it must return a privlsvi.Policy"),
        (PLANNER, part("Planner", "def plan(self, r): return privlsvi.Policy([0])"), "it must return shape (3, 3)"),
        (PLANNER, part("Planner", "def plan(self, r): return privlsvi.Policy(np.full((3, 3), np.nan))"), "NaN"),
        (PLANNER, part("Planner", "def plan(self, r): r.target(0, [np.nan] * 3)"), "values with NaN"),
        (PLANNER, part("Planner", "def plan(self, r): r.target(0, [1])"), "give shape (3,)"),
        (MECHANISM, part("Mechanism", "def factorise(self, n): return np.tri(n) / 2, np.eye(n)"), "product is off"),
        (MECHANISM, part("Mechanism", "def factorise(self, n): return np.tri(n), np.eye(2)"), "shape (2, 2)"),
        (MECHANISM, part("Mechanism", "def factorise(self, n): return np.tri(n)"), "the pair (B, C)"),
    ],
)
def test_a_broken_part_gets_one_line_that_names_its_file(cli, config, tmp_path, key, source, message):
    if source:
        (tmp_path / "mine.py").write_text(source)
    code, out, error = cli(config(), f"{key}=mine.py:Mine", "--out", tmp_path / "out")
    assert (code, out, error.count("\n"), "mine.py" in error) == (2, "", 1, True)
    assert message in error


def test_a_mechanism_cannot_supply_its_own_norms():
    class Sly(privlsvi.Mechanism):
        def factorise(self, releases):
            return np.tri(releases) / 1000, 1000 * np.eye(releases)

        def column_norm(self, releases):
            return 1e-9

    options = {"episodes": 100, "rule": privlsvi.Batches(count=10)}
    matrices = simulate(small_mdp(), privacy=Privacy(epsilon=1, mechanism=Sly()), **options).ledger["matrices"]
    assert (matrices["mechanism"], matrices["sensitivity"]) == ("Sly", pytest.approx(1000 * 6**0.5))
    with pytest.raises(InputError, match="past the limit of 4096"):
        simulate(small_mdp(), episodes=10**6, privacy=Privacy(epsilon=1, mechanism=Sly()), method="note")


def test_the_key_covers_a_new_folder_of_the_package_and_not_the_reports(tmp_path, monkeypatch):
    monkeypatch.setattr(jobs, "PACKAGE", tmp_path)
    digests = []
    for folder in ("rules", "novel/deep", "reports"):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "a.py").write_text(folder)
        digests.append(jobs.code_digest.__wrapped__())
    assert digests[0] != digests[1] == digests[2]
