"""No table or figure says more than its runs show."""

import warnings

import numpy as np
import pytest
from scipy.stats import ttest_rel
from support import read_csv

import privlsvi
from privlsvi import Agent, FiniteMDP, InputError, Privacy, make, simulate
from privlsvi.reports.intervals import paired_ratio

ONE = Privacy(epsilon=1)
LAWS = {
    "normal": lambda rng, shape: rng.normal(10, 2, shape).clip(0),
    "lognormal": lambda rng, shape: rng.lognormal(0, 1.5, shape),
    "stalls": lambda rng, shape: rng.gamma(9, size=shape) * np.where(rng.random(shape) < 0.1, 300, 1),
    "paired": lambda rng, shape: rng.lognormal(0, 1, shape[-1]) * rng.lognormal(0, 0.2, shape),
}


@pytest.mark.parametrize("seeds", [2, 3, 5, 20])
@pytest.mark.parametrize("law", LAWS)
def test_a_ratios_interval_holds_its_level(law, seeds):
    rng = np.random.default_rng(0)
    found = [paired_ratio(*LAWS[law](rng, (2, seeds)) * [[3], [1]]).interval for _ in range(1500)]
    assert np.mean([low <= 3 <= high for low, high in found]) > 0.935


@pytest.mark.parametrize("seed", range(30))
def test_the_intervals_ends_are_where_a_paired_t_test_changes_its_mind(seed):
    top, bottom = np.random.default_rng(seed).lognormal(0, 0.6, (2, 4))
    low, high = paired_ratio(top, bottom).interval
    ratios = np.geomspace(1e-3, 1e4, 3000)
    kept = ratios[ttest_rel(np.tile(top, (3000, 1)), np.outer(ratios, bottom), axis=1).pvalue >= 0.05]
    assert (kept.min(), kept.max()) == pytest.approx((max(low, 1e-3), min(high, 1e4)), rel=0.01)


def test_one_seed_makes_no_row_bold(run, config, tmp_path):
    assert "1 run computed" in run(config(seeds=1))
    run(config(seeds=1, sweep="{method: [note, soft]}"))
    assert "**" not in (tmp_path / "out" / "table.md").read_text()


def test_a_row_that_never_updated_is_marked_and_keeps_the_log_axis(run, config, tmp_path):
    rules = "[{rule: rayleigh, alpha: 1e6}, doubling, {rule: batches, count: 3}]"
    assert "so the policy stays untrained" in run(config(sweep=f"{{switching: {rules}}}"))
    assert [row["marks"] for row in read_csv(tmp_path / "out" / "all_rows.csv")] == ["°", "", ""]
    axes = privlsvi.load(tmp_path / "out").plot("tradeoff").axes[0]
    assert axes.get_xscale() == "log"
    assert [line.get_label() for line in axes.lines if "never updated" in line.get_label()] != []


@pytest.mark.parametrize(("env", "episodes"), [("RiverSwim", 300), ("RiverSwim", 900), ("Simplex", 4000)])
def test_a_run_with_no_update_says_about_how_many_users_it_needs(env, episodes, run, config):
    with pytest.warns(UserWarning, match="untrained") as seen:
        simulate(make(env), episodes=episodes, privacy=ONE)
    needed = float(str(seen[0].message).partition("needs about ")[2].split()[0].replace(",", ""))
    first = simulate(make(env), episodes=10**6, privacy=ONE).updates[0]
    assert first / 2 <= needed <= 5 * first
    assert "untrained" in run(config(env=env, episodes=episodes, privacy="{epsilon: 1}", method=None))


def test_an_agent_that_cannot_update_says_so():
    with pytest.warns(UserWarning, match="cannot cause any update"):
        Agent(make("RiverSwim"), episodes=300, privacy=ONE)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        Agent(make("RiverSwim"), episodes=10**5, privacy=ONE)


def test_the_figure_against_epsilon_has_no_privacy_as_a_level(run, config, tmp_path):
    run(config(env="CloseCall", episodes="1e4", sweep="{privacy.epsilon: [1, 3, 10, inf], method: [soft, lean]}"))
    rows = [row for row in read_csv(tmp_path / "out" / "all_rows.csv") if row["epsilon"] == "inf"]
    lines = privlsvi.load(tmp_path / "out").plot("epsilon").axes[0].lines
    levels = {line.get_label(): line.get_ydata()[0] for line in lines if "no privacy" in line.get_label()}
    assert levels == {f"{row['method']}, no privacy": pytest.approx(float(row["regret"])) for row in rows}
    assert min(levels.values()) > lines[0].axes.get_ylim()[0]
    assert len({(line.get_color(), line.get_marker()) for line in lines if line.get_label() in levels}) == 2


CASES = """{cases: [{label: Ours, sweep: {privacy.epsilon: [1, inf]}},
  {label: Local, privacy.trust: local, switching.rule: doubling}, {label: Luyo, method: luyo}]}"""


def test_a_legend_and_the_default_table_give_only_what_tells_the_rows_apart(run, config, tmp_path):
    run(config(env="CloseCall", episodes="1e4", privacy="{epsilon: 1}", method=None, sweep=CASES))
    legend = privlsvi.load(tmp_path / "out").plot("regret", panels=[]).legends[0]
    texts = [text.get_text() for text in legend.get_texts()]
    assert texts[:4] == ["Ours, ε = 1", "Ours, no privacy", "Local, ε = 1", "Luyo, ε = 1"]
    header = (tmp_path / "out" / "table.md").read_text().splitlines()[0]
    assert [cell.strip() for cell in header.split("|")[1:4]] == ["label", "ε", "regret"]


def test_late_exploring_without_privacy_is_no_stall(run, config, tmp_path):
    run(config(env="RiverSwim", episodes="1e7", privacy="none", method=None, seeds=30))
    assert read_csv(tmp_path / "out" / "all_rows.csv")[0]["stalled"] == "0"


def test_a_rule_with_its_own_grid_has_no_check_every(run, config, tmp_path):
    rule = "import privlsvi\nclass Few(privlsvi.Rayleigh):\n    def grid(self, episodes):\n        return [9, 99]\n"
    (tmp_path / "few.py").write_text(rule)
    assert "check_every" not in run(config(method=None, sweep="{switching: [rayleigh, 'few.py:Few']}"))
    assert [row["releases"] for row in read_csv(tmp_path / "out" / "runs.csv")][2:] == ["2", "2"]


def test_the_optimal_value_has_an_interval_where_it_varies(run, config, tmp_path):
    run(config(env="{id: Simplex, horizon: 2, instance_seed: per_seed}", seeds=3))
    assert (tmp_path / "out" / "table.md").read_text().splitlines()[2].count("±") >= 3
    assert float(read_csv(tmp_path / "out" / "table.csv")[0]["optimal_value_ci"]) > 0


def test_a_shift_of_the_rewards_changes_nothing_under_the_textbook_bonus():
    rng = np.random.default_rng(0)
    moves, rewards = rng.dirichlet(np.ones(3), (3, 2)), rng.random((3, 2))
    tasks = [FiniteMDP(moves, rewards + by, horizon=3, reward_range=(by, 1 + by)) for by in (0, 5, -0.5, -1)]
    regrets = [simulate(env, episodes=10**5, privacy=ONE, method="note", bonus_scale=0.1).regret for env in tasks]
    assert regrets == pytest.approx([regrets[0]] * 4)


def test_aliases_of_a_long_string_are_refused(cli, config):
    code, _, error = cli("plan", config(anchors=f"[&s {'x' * 100_000}, {', '.join(['*s'] * 100)}]"))
    assert (code, "characters" in error) == (2, True)


@pytest.mark.parametrize("ridge", [1e-15, 1e-30])
def test_a_ridge_too_small_to_compute_with_is_refused(ridge):
    keys = {"episodes": 30, "rule": privlsvi.Doubling()}
    with pytest.raises(InputError, match=r"privacy\.lambda lets"):
        simulate(make("Simplex", horizon=2), privacy=Privacy(epsilon=1, lambda_=ridge), **keys)
    assert simulate(make("Simplex", horizon=2), privacy=Privacy(epsilon=1, lambda_=1e-9), **keys).updates
