"""Figures for notebooks, and details of figures and tables that a reader relies on."""

import re
import shutil
import subprocess

import pytest
from support import read_csv

import privlsvi
from privlsvi import InputError, make, simulate
from privlsvi.reports import formats


def test_a_run_plots_its_regret_and_its_returns():
    run = simulate(make("RiverSwim", states=3, horizon=3), episodes=1000, privacy=None, method="soft")
    regret, returns = run.plot().axes
    assert regret.lines[0].get_xydata()[-1] == pytest.approx([1000, run.regret])
    assert returns.lines[0].get_ydata()[-1] == run.mean_returns[-1]
    unknown = simulate(
        make("MountainCar", mesh=2, horizon=2), episodes=5, privacy=None, evaluation=0, method="note"
    ).plot()
    assert (len(unknown.axes), unknown._repr_png_()[1:4]) == (1, b"PNG")


def test_results_plot_any_figure_on_one_scale_and_say_why_equal_updates_is_missing(run, config, tmp_path):
    sweep = "{privacy.epsilon: [0.001, inf], switching: [rayleigh, {rule: batches, count: 2}]}"
    assert "Not written: equal_updates" in run(config(sweep="{switching: [rayleigh, {rule: batches, count: 99}]}"))
    run(config(method="lean", episodes="1e6", sweep=sweep))
    results = privlsvi.load(tmp_path / "out")
    assert [axes.get_yscale() for axes in results.plot().axes] == ["log", "log"]
    assert len(results.plot("updates", rows={"epsilon": 0.001}).axes) == 1
    for figure, message in (("regrets", "did you mean regret"), ("policy", "does not apply")):
        with pytest.raises(InputError, match=message):
            results.plot(figure)


def test_the_policy_figure_names_its_row(run, config, tmp_path):
    env = "{id: MountainCar, mesh: 2, horizon: 2}"
    run(config(env=env, episodes=5, evaluation=0, sweep="{method: [soft, frugal]}"))
    assert privlsvi.load(tmp_path / "out").plot("policy").axes[0].get_title() == "soft, step 0"


def test_the_optimum_has_as_many_digits_as_a_return_can_have(run, config, tmp_path):
    run(config(env="RiverSwim", episodes=5, report="{columns: [optimal_value]}"))
    (row,) = read_csv(tmp_path / "out" / "table.csv")
    assert f" {float(row['optimal_value']):.6g} " in (tmp_path / "out" / "table.md").read_text()


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
@pytest.mark.parametrize(("columns", "fills_the_line"), [(2, False), (40, True)])
def test_a_wide_latex_table_is_scaled_to_the_line_and_a_narrow_one_is_not(columns, fills_the_line, tmp_path):
    (tmp_path / "table.tex").write_text(formats.as_latex([{f"column {n}": 1.5 for n in range(columns)}]))
    preamble = r"\documentclass{article}\usepackage{booktabs,graphicx}\begin{document}"
    measure = r"\sbox2{\input{table}\unskip}\typeout{WIDTHS \the\wd2 \space\the\linewidth}x\end{document}"
    (tmp_path / "paper.tex").write_text(preamble + measure)
    log = subprocess.check_output(["pdflatex", "-interaction=nonstopmode", "paper"], cwd=tmp_path, text=True)
    width, line = map(float, re.search(r"WIDTHS ([\d.]+)pt ?([\d.]+)pt", log).groups())
    assert width == pytest.approx(line, abs=0.1) if fills_the_line else width < line / 2


def test_a_row_that_never_updates_is_drawn_beside_one_that_often_does(run, config, tmp_path):
    cases = [
        f"{{env.states: {states}, switching.count: {count}}}" for states, count in [(3, 1), (3, 9), (4, 3), (4, 50)]
    ]
    run(config(switching="batches", sweep=f"{{cases: [{', '.join(cases)}]}}", seeds=1))
    assert privlsvi.load(tmp_path / "out").plot("improvement")._repr_png_()


def test_the_final_gap_is_drawn_against_a_swept_number(run, config, tmp_path):
    run(config(method="offline", sweep="{episodes: [10, 30, 100]}"))
    results = privlsvi.load(tmp_path / "out")
    (axes,) = results.plot("scaling", y="final_gap").axes
    expected = [sum(each.gaps[-1] for each in row.runs) / 2 for row in results.rows]
    assert list(axes.lines[0].get_ydata()) == pytest.approx(expected)


def test_what_a_row_plays_is_one_column_under_across(run, config, tmp_path):
    sweep = "{method: [soft, frugal], env.states: [3, 4]}"
    run(config(sweep=sweep, report="{columns: [method, plays, regret], across: states}"))
    rows = read_csv(tmp_path / "out" / "table.csv")
    assert [(row["method"], row["plays"]) for row in rows] == [("soft", "randomised"), ("frugal", "deterministic")]
