"""Statistics and formats, on made-up runs whose answers are known."""

import csv
import io
import math
import re
import shutil
import subprocess

import numpy as np
import pytest
from matplotlib.image import imread
from scipy import stats
from support import read_csv, stationary_mdp

import privlsvi
from privlsvi import InputError, Results, Row, Run
from privlsvi.checks import streams
from privlsvi.reports import comparisons
from privlsvi.reports.intervals import interval, paired_ratio
from privlsvi.reports.render import Report
from privlsvi.reports.theorem import FILES, render_theorem
from privlsvi.reports.tidy import tidy
from privlsvi.sim.run import Diagnostics

LABEL = r"=1+a_b 50% & c|d $x^$ #{~}\ <é> ε"


def row(regrets, updates, episodes=10**6, rule="rayleigh", **more):
    settings = {"env.id": "E", "episodes": episodes, "privacy.epsilon": 1.0, "switching.rule": rule, **more}
    runs = [
        Run(seed, "leap", episodes, [*range(1, updates + 1)], [regret / episodes] * (updates + 1), [0] * (updates + 1),
            1, 0, 1, 0, None, False, 0, {"private": False}, Diagnostics([], [], []))
        for seed, regret in enumerate(regrets)
    ]  # fmt: skip
    return Row(settings, runs, 0, [], [], [])


def entries(rows):
    return tidy(Results(rows))


def test_intervals_are_student_t():
    found = interval([1, 4, 2, 9])
    mean, (half,) = found.value, found.interval
    assert (mean - half, mean + half) == pytest.approx(tuple(stats.ttest_1samp([1, 4, 2, 9], 0).confidence_interval()))
    assert (interval([3]).value, math.isnan(*interval([3]).interval)) == (3, True)


def test_fits_recover_known_rates():
    rows = [row([2 * k**0.5, 3 * k**0.5], 7 * power, k) for power in range(3, 7) for k in [10**power]]
    (fit,) = comparisons.fits(entries(rows))
    assert fit["regret_exponent"].value == pytest.approx(0.5)
    assert fit["updates_per_ln_K"].value == pytest.approx(7 / math.log(10))
    (flat,) = comparisons.fits(entries([row([193.3, 170.1], 7, 10**power) for power in range(3, 7)]))
    assert flat["tail_exponent"] == interval([0, 0])


def test_equal_updates_interpolates_but_never_extrapolates_or_bridges_a_jump():
    def batches(regrets, updates):
        return row(regrets, updates, rule="batches", **{"switching.count": updates + 1})

    ours = [row([50, 60, 70], 11, **{"switching.alpha": 4}), row([5, 6, 7], 999, **{"switching.alpha": 2})]
    (record,) = comparisons.equal_updates(entries([*ours, batches([100, 400, 100], 7), batches([64, 100, 49], 17)]))
    assert (record["updates"], record["rayleigh"].value) == (11, pytest.approx(60))
    found, midway = record["batches"], interval([80, 200, 70])  # On logarithmic axes.
    assert (found.value, *found.interval) == pytest.approx((midway.value, *midway.interval))
    assert record["batches ratio"].value == pytest.approx(350 / 180)
    for far in ([batches([99] * 3, 2), batches([63] * 3, 41)], [batches([999] * 3, 7), batches([63] * 3, 17)]):
        assert comparisons.equal_updates(entries([*ours, *far])) == []
    # A first rule with far more updates than any other does not take the ratios away.
    apart = row([1, 1, 1], 5000, rule="every_episode")
    (record,) = comparisons.equal_updates(entries([apart, *ours, batches([100, 120, 140], 11)]))
    assert record["batches ratio"].value == pytest.approx(2)


@pytest.mark.parametrize("seeds", [5, 10, 30])
@pytest.mark.slow
def test_the_paired_interval_covers_a_known_ratio_at_about_its_rate(seeds):
    rng, covered, widths = np.random.default_rng(seeds), 0, []
    for _ in range(300):
        instance = rng.lognormal(0, 0.5, seeds)
        low, high = paired_ratio(*(instance * rng.lognormal(0, 0.15, (2, seeds)) * [[0.7], [1]])).interval
        covered += low <= 0.7 <= high
        widths.append(math.log(high / low) if low else math.inf)
    assert 0.9 <= covered / 300 <= 0.985
    assert np.median(widths) < stats.t.ppf(0.975, seeds - 1) * 0.5 * math.sqrt(
        2 / seeds
    )  # Half of what unpaired seeds would give.


def rendered(rows, /, **section):
    report = Report(Results(rows), section)
    files = report.tables()[0]
    for figure in report.figures():
        files |= figure
    return files, report.remarks


def cells(rows, /, **section):
    """Without the columns that the table adds, before those that were asked for, to tell its rows apart."""
    asked = 0 if section.get("across") else len(section.get("columns", ()))
    lines = rendered(rows, figures=[], **section)[0]["table.md"].decode().splitlines()
    return [
        [cell.strip() for cell in line.split("|")[1:-1][-asked:]]
        for line in lines
        if line[:1] == "|" and "--" not in line
    ]


GRID = [
    row([factor * base * noise for noise in noises], updates, rule=rule, **{"env.id": env})
    for env, base in (("A", 100), ("B", 10))
    for rule, factor, noises, updates in (
        ("rayleigh", 1, (1.8, 2, 2.2), 4),
        ("doubling", 2, (1.8, 2, 2.2), 9),
        ("batches", 1, (1.84, 1.94, 2.22), 5),
    )
]


def test_rows_columns_and_headings_are_chosen():
    found = cells(GRID, rows={"env": "b", "rule": ["doubling", "batches"]}, columns={"rule": "my_rule", "updates": "N"})
    assert found == [[r"my\_rule", "N"], ["doubling", "9"], ["batches", "5"]]


def test_a_key_is_laid_across_the_columns():
    found = cells(GRID, across="env")
    assert [found[0], found[2]] == [
        ["rule", "A regret", "updates", "B regret", "updates"],
        ["doubling", "400 ± 99", "9", "40.0 ± 9.9", "9"],
    ]
    assert "A regret,A regret_ci,A updates" in rendered(GRID, across="env", figures=[])[0]["table.csv"].decode()
    with pytest.raises(InputError, match=r"differ in switching\.rule"):
        cells(GRID, across="env", columns=["regret"])


def test_each_row_is_compared_with_the_baseline_of_its_own_task_and_a_tie_is_marked():
    ratios = [line[0].strip("*") for line in cells(GRID, baseline={"rule": "rayleigh"}, columns=["ratio"])[1:]]
    assert ratios[:2] == ratios[3:5] == ["1", "2 [2, 2]"]
    assert re.fullmatch(r"1 \[0\.\d+, 1\.\d+\] tie", ratios[2])


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ({"columns": ["regrett"]}, "did you mean regret?"),
        ({"across": "rulle"}, "did you mean rule?"),
        ({"panels": "epsilom"}, "did you mean epsilon?"),
        ({"rows": {"rule": "determinant"}}, "matches no row; the rows have rayleigh, doubling, batches"),
        ({"baseline": {"rule": ["doubling", "batches"]}}, "matches 2 rows that differ in switching.rule"),
        ({"columns": ["ratio"]}, "needs report.baseline"),
        ({"x": "rule"}, "name a swept number"),
        ({"width": "wide"}, "page or column"),
        ({"views": {"../x": {}}}, "since it names files"),
    ],
)
def test_a_bad_choice_is_named(section, message):
    with pytest.raises(InputError, match=re.escape(message)):
        Report(Results(GRID), section)


@pytest.fixture(scope="module")
def labelled():
    rows = [row([1e5, 2e5, 3e5], 3, label=LABEL), row([1, 2, 3], 4, label="[_x*", rule="doubling")]
    return rendered(rows, figures=["regret"], baseline={"rule": "doubling"})[0]


def test_a_label_stays_text(labelled):
    for name in ("table.csv", "runs.csv"):
        assert next(csv.DictReader(io.StringIO(labelled[name].decode())))["label"] == "'" + LABEL
    assert r"=1+a\_b 50% \& c\|d \$x^\$" in labelled["table.md"].decode()
    assert r"=1+a\_b 50\% \& c\textbar{}d \$x" in labelled["table.tex"].decode()
    assert labelled["regret.png"].startswith(b"\x89PNG")  # As mathtext, $x^$ would not parse.


def test_mathematics_is_a_choice():
    rows = [row([1, 2], 3, label=r"$\alpha = 4$ & co"), row([1, 2], 3, label="plain", rule="doubling")]
    files, remarks = rendered(rows, math=True, figures=["tradeoff"], width="column")
    assert (r"$\alpha = 4$ \& co" in files["table.tex"].decode(), remarks) == (True, [])
    assert imread(io.BytesIO(files["tradeoff.png"])).shape[1] == 3.3 * 150
    assert "does not parse" in rendered([row([1, 2], 3, label="$x^$"), rows[1]], math=True, figures=["regret"])[1][0]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_the_latex_compiles_and_prints_its_notes(labelled, tmp_path):
    (tmp_path / "table.tex").write_bytes(labelled["table.tex"])
    (tmp_path / "wide.tex").write_bytes(
        rendered(GRID, across="env", columns=["rule", "regret", "updates", "marks"], figures=[])[0]["table.tex"]
    )
    body = r"\showoutput\begin{table}\input{table}\end{table}\input{wide}"
    (tmp_path / "paper.tex").write_text(
        rf"\documentclass{{article}}\usepackage{{booktabs}}\begin{{document}}{body}\end{{document}}"
    )
    done = subprocess.run(
        ["pdflatex", "-halt-on-error", "paper"], cwd=tmp_path, capture_output=True, stdin=subprocess.DEVNULL
    )
    assert done.returncode == 0, done.stdout[-2000:]
    typeset = "".join(re.findall(r"\\OT1/cmr/m/n/8 (\w)\n", (tmp_path / "paper.log").read_text("latin-1")))
    assert "hasthesecolumns" in typeset
    assert "pairedbyseed" in typeset


def test_a_figure_that_could_not_be_read_is_skipped_with_a_line():
    rows = [row([1, 2], 3 + i, **{"switching.alpha": 2 + i % 8, "agent.bonus_scale": i // 8}) for i in range(40)]
    files, (remark,) = rendered(rows)
    assert [name for name in files if name.endswith(".png")] == ["tradeoff.png"]
    assert re.search(r"regret, updates, with 40 lines.*rows\.KEY=VALUE", remark)


def titles(figure):
    return [axes.get_title() for axes in figure.axes]


@pytest.mark.parametrize("families", [1, 2, 6, 12])
def test_the_lines_of_a_figure_look_different(families):
    rows = [row([1, 2], 3, **{"privacy.gram_share": i % families, "switching.alpha": i // families}) for i in range(12)]
    (axes,) = Results(rows).plot("updates").axes
    assert len({(line.get_marker(), str(line._unscaled_dash_pattern)) for line in axes.lines}) == 12


def test_panels_the_x_axis_and_alpha_on_the_points():
    rows = [row([k * a, 2 * k * a], 99 // a, **{"env.k": k, "switching.alpha": a}) for k in (1, 2) for a in (2, 4, 8)]
    figure = Results(rows).plot("tradeoff")
    assert titles(figure) == ["k = 1", "k = 2"]
    assert [[tag.get_text() for tag in axes.texts] for axes in figure.axes] == [["8", "4", "2"]] * 2
    assert titles(Results(rows).plot(panels="alpha")) == [f"\N{GREEK SMALL LETTER ALPHA} = {a}" for a in (2, 4, 8)]
    line = Results(rows).plot("sweep", x="alpha").axes[0].lines[1]
    assert line.get_label() == "k = 2"
    np.testing.assert_allclose(line.get_xydata(), [[2, 6], [4, 12], [8, 24]])


def test_labelled_variants_share_one_panel():
    changes = [{}, {"switching.check_every": 9}, {"agent.centre": False}]
    base = {"switching.check_every": 1, "agent.centre": True}
    rows = [row([1, 2], 3, label=str(i), **base | each) for i, each in enumerate(changes)]
    (axes,) = Results(rows).plot("tradeoff").axes
    assert [line.get_label() for line in axes.lines] == ["0", "1", "2"]


def test_a_run_records_where_the_rule_fired_and_its_last_policy():
    env = privlsvi.make("CombinationLock", horizon=3)
    run = privlsvi.simulate(env, episodes=5000, privacy=None, engine="step", method="note")
    assert (run.updates[0], run.fired_steps[0], run.fired_growth[0]) == (4, 0, pytest.approx(5))  # 1 + 4 visits.
    assert set(run.fired_steps) == {0, 1, 2}
    (dots,) = Results([Row(row([1], 1).settings, [run], 0, [], [], [])]).plot("switches").axes[0].collections
    assert dots.get_offsets().T.tolist() == [run.updates, run.fired_steps]
    alike = [Row(row([1], 1, episodes, label="same").settings, [run], 0, [], [], []) for episodes in (5000, 6000)]
    assert len(set(titles(Results(alike).plot("switches"))[:2])) == 2
    state, total = env.reset()[0], 0
    for h in range(3):
        state, reward, *_ = env.step(run.policy.action(h, state))
        total += reward
    assert (total, run.policy.actions.shape, run.policy.weights.shape) == (1, (3, 2), (3, 6))
    with pytest.raises(InputError, match="states 0 to 1"):
        run.policy(0, [-1])
    assert privlsvi.simulate(stationary_mdp(), episodes=99, privacy=None, method="lean").fired_steps[0] is None


def test_a_bandits_policy_is_callable_and_its_weights_estimate_theta():
    env = privlsvi.make("LinearBandit")
    policy = privlsvi.simulate(env, episodes=20_000, privacy=None, method="lean").policy
    arms = env.draw_starts(200, np.random.default_rng(0))
    assert (policy(0, arms) == (arms @ env.theta).argmax(axis=1)).mean() > 0.95
    np.testing.assert_allclose(policy.weights[0], env.theta, atol=0.1)


def test_report_takes_choices_with_no_rerun_and_writes_tables_before_figures(cli, run, config, tmp_path, monkeypatch):
    out = tmp_path / "out"
    run(config(sweep="{method: [note, lean]}", report="{views: {small: {columns: [method]}}}"))
    plain = (out / "table.md").read_text()
    assert [line["method"] for line in read_csv(out / "small-table.csv")] == ["note", "lean"]
    assert (
        cli("report", out, "rows.method=lean", "columns=method,last_value,optimal_value", "--out", tmp_path / "paper")[
            0
        ]
        == 0
    )
    assert list(read_csv(tmp_path / "paper" / "table.csv")[0]) == [
        "method",
        "last_value",
        "last_value_ci",
        "optimal_value",
    ]
    assert cli("report", out, "rows.method=ngo")[0] == 2
    assert (out / "table.md").read_text() == plain
    assert "That choice is left out" in run(config(report="{rows: {method: lean}}"))

    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr("privlsvi.reports.render.figure_files", interrupt)
    assert cli(config(), "--out", tmp_path / "stopped", "--jobs", 1)[0] == 130
    assert len(privlsvi.load(tmp_path / "stopped").rows) == len(read_csv(tmp_path / "stopped" / "table.csv")) == 1


@pytest.mark.slow
def test_the_theorem_report():
    settings = streams.TheoremSettings(dimension=3, alpha=4, alphas=[2, 4], tests=300, seeds=2, epsilon=100, delta=1e-5)
    records = list(streams.measurements(settings))
    covered = [each for each in records if each["rule"] == "rayleigh" and each["update bound"]]
    assert len(covered) == 11
    for each in covered:
        assert each["updates"] <= each["update bound"]
        assert each["noisy width ratio"] <= each["noisy bound"] * (1 + 1e-9)
        assert each["clean width ratio"] <= each["clean bound"] * (1 + 1e-9)
    assert render_theorem(records, [streams.costs(2)])[0].keys() == set(FILES)
