"""A derived table does not depend on order, unit or derived settings, and reads well in print."""

import dataclasses
import io
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.image import imread
from test_reports import GRID, cells, entries, rendered, row

from privlsvi import InputError, Results, Row, make, simulate
from privlsvi.config import yamlfile
from privlsvi.experiments import config as configs
from privlsvi.experiments import runner
from privlsvi.reports import comparisons
from privlsvi.reports.cells import halves
from privlsvi.reports.intervals import Estimate, paired_ratio
from privlsvi.reports.render import Report


def curves(unit=1.0):
    ours = [row(unit * np.array([50, 60, 70]) * a, 40 // a, **{"switching.alpha": a}) for a in (2, 4)]
    return ours + [
        row(
            unit * np.array([9, 8, 7]) * start / count,
            count,
            rule="geometric",
            **{"switching.count": count, "switching.start": start},
        )
        for start in (100, 1000)
        for count in (7, 14)
    ]


def ratios(rows):
    found = comparisons.equal_updates(entries(rows))
    return [(each["updates"], key, halves(value)) for each in found for key, value in each.items() if "ratio" in key]


def test_rules_at_equal_updates_do_not_depend_on_order_or_unit():
    found = ratios(curves())
    assert [key for _, key, _ in found] == ["geometric, start 100 ratio", "geometric, start 1000 ratio"]
    assert found == ratios(curves()[::-1]) == ratios(curves(1e-7)) == ratios(curves(1e7))


def test_a_table_of_one_seed_promises_no_interval():
    table = rendered([row([50], 4)])[0]["table.md"].decode()
    assert "One seed" in table and "±" not in table


def test_a_cell_that_cannot_be_filled_says_why_and_is_empty_in_csv():
    more = [
        row([1, 1, 1], 20, rule="doubling"),
        *(row([r] * 3, n, rule="batches", **{"switching.count": n}) for r, n in ((99, 9), (1, 21))),
    ]
    files = rendered([*curves(), *more], figures=[])[0]
    for reason in (b"out of range", b"too far apart"):
        assert (reason in files["equal_updates.md"], reason in files["equal_updates.csv"]) == (True, False)
    rows = [row([0, 0, 0], 1), row([1, 2, 3], 1, rule="doubling"), row([1, 2, 3], 1, 10, rule="doubling")]
    assert cells(rows, baseline={"rule": "rayleigh"}, columns=["ratio"])[2:] == [
        ["baseline has no regret"],
        ["no baseline"],
    ]


def test_a_table_whose_columns_are_all_empty_is_still_written():
    assert cells([row([1, 2], 3, rule="doubling")], columns=["bound"]) == [["bound"], [""]]


def test_a_ratio_keeps_its_interval_where_a_seed_has_no_regret():
    one, other = np.array([0, 3, 3, 0, 3, 3.0]), np.array([3, 0, 3, 3, 0, 3.0])
    assert (paired_ratio(one, other).tie, paired_ratio(one, np.eye(6)[0]).interval[1]) == (True, np.inf)


def test_a_run_without_privacy_is_the_baseline_for_every_delta():
    rows = [row([9 * k, 10 * k, 11 * k], 1, **{"privacy.delta": 1 / k}) for k in (2, 4)] + [
        row([9, 10, 11], 1, **{"privacy.epsilon": np.inf})
    ]
    assert cells(rows, baseline={"epsilon": np.inf}, columns=["ratio"])[1:] == [["2 [2, 2]"], ["4 [4, 4]"], ["1"]]


def test_a_setting_that_follows_from_k_splits_no_curve(run, config, tmp_path):
    run(config(sweep="{method: [lean, luyo], episodes: [10, 30, 100]}", privacy="{epsilon: 1}", seeds=1))
    assert [line.split(",")[0] for line in (tmp_path / "out" / "fits.csv").read_text().splitlines()[1:]] == [
        "lean",
        "luyo",
    ]


def test_clashing_headings_are_named_and_a_view_inherits_the_baseline_that_it_needs():
    with pytest.raises(InputError, match="two columns with the heading R"):
        cells(GRID, columns=[{"regret": "R"}, {"updates": "R"}])
    assert (
        b"2 [2, 2]"
        in rendered(
            GRID, baseline={"rule": "rayleigh"}, figures=[], views={"v": {"columns": ["ratio"], "figures": []}}
        )[0]["v-table.md"]
    )


def test_a_negative_setting_stays_a_number_and_a_formula_does_not():
    rows = [row([1], 1, **{"env.low": each}) for each in (-1, -2.5e-7, "-1+A1")]
    lines = rendered(rows, figures=[], columns=["low"])[0]["table.csv"].decode().split()
    assert lines[1:] == ["-1", "-2.5e-7", "'-1+A1"]


TUNABLE = {
    "privacy.ridge": ["shift", "floor"],
    "privacy.release": ["targets", "statistics"],
    "privacy.diagonal": [False, True],
    "privacy.joint_sensitivity": [False, True],
    "privacy.gram_share": [0.3, 0.7],
    "privacy.max_updates": [3, "theorem"],
    "agent.pool_steps": [False, True],
    "agent.bonus_scale": [0, 1],
    "agent.iterations": [1, 2],
    "switching.check_every": [50, "paced"],
    "switching.alpha": [4, 8],
}


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.sampled_from(["note", "lean", "frugal"]),
    st.sampled_from([{"id": "RiverSwim", "states": 2, "horizon": 2}, {"id": "MountainCar", "mesh": 2, "horizon": 2}]),
    st.lists(st.sampled_from(sorted(TUNABLE)), min_size=1, max_size=2, unique=True),
    st.sampled_from([1, -1]),
)
@pytest.mark.slow
def test_the_written_config_has_the_same_candidates_whatever_is_tuned(tmp_path_factory, method, env, keys, order):
    path = tmp_path_factory.mktemp("tuned") / "c.yaml"
    document = {"method": method, "env": env, "episodes": 100, "privacy": {"epsilon": 1}}
    path.write_bytes(yamlfile.dump(document | {"tune": {key: TUNABLE[key][::order] for key in keys}}))
    try:
        (first,) = configs.load_config(path).plans
    except InputError:  # These keys do not go together, so nothing is written.
        return
    path.write_bytes(runner.resolved_config([first], {}, path.parent))
    (again,) = configs.load_config(path).plans
    assert [each.flat() for each in again.candidates] == [each.flat() for each in first.candidates]


def test_too_many_runs_are_refused_before_any_is_built(config, monkeypatch):
    monkeypatch.setattr(configs, "describe_env", None)
    tune, sweep = {"agent.bonus_scale": list(range(200))}, {"switching.alpha": list(range(2, 202))}
    with pytest.raises(InputError, match="limit of 100000 runs"):
        configs.load_config(config(tune=tune, sweep=sweep))


@pytest.mark.parametrize(
    ("mean", "half", "text"),
    [
        (46712, 3912, "(4.67 ± 0.39)e4"),
        (7284, 716, "7280 ± 720"),
        (99_990, 50, "(0.9999 ± 0.0005)e5"),
        (0.1984, 0.00093, "0.1984 ± 0.0009"),
        (2.36e-4, 1.1e-4, "(2.36 ± 1.10)e-4"),
        (-117.2, 2.4, "-117 ± 2"),
        (-13, 1e-15, "-13"),
        (1e6, 0, "1e6"),
        (999_999.0, 0, "999999"),
        (1.8543512, 1e-16, "1.85435"),
        (1.8543512, float("nan"), "1.85"),
    ],
)
def test_a_value_and_its_interval_share_one_power_of_ten(mean, half, text):
    assert "".join(halves(Estimate(mean, (half,)))) == text


def test_the_best_of_each_task_and_its_ties_are_bold():
    found = cells(GRID, columns=["regret"])
    assert [line[0].startswith("**") for line in found[1:]] == [True, False, True] * 2
    assert rendered(GRID, figures=[], columns=["regret"])[0]["table.tex"].count(b"boldmath") == 8


def test_with_across_each_column_has_its_own_best():
    rows = [
        row([regret] * 3, 4, rule=rule, **{"privacy.trust": trust})
        for trust, regrets in (("central", (1, 2)), ("local", (20, 10)))
        for rule, regret in zip(("rayleigh", "doubling"), regrets, strict=True)
    ]
    found = cells(rows, columns=["rule", "regret"], across="trust")
    assert [[cell.startswith("**") for cell in line[1:]] for line in found[1:]] == [[True, False], [False, True]]


def drawn(rows, stem, **section):
    figure = Results(rows).plot(stem, **section)
    figure.draw_without_rendering()
    return figure


def test_a_figure_has_names_without_files_symbols_and_one_style_of_tick():
    rows = [
        row([k, 2 * k], 3, **{"env.id": "my.py:LowRank", "privacy.epsilon": 1000 / k}) for k in (2000, 8000, 30_000)
    ]
    axes = drawn(rows, "epsilon").axes[0]
    low, high = axes.get_ylim()
    ticks = [each.get_text() for each in axes.get_yticklabels() if low <= each.get_position()[1] <= high]
    assert (axes.get_title(), axes.get_xlabel(), ["10" in each and not each.isascii() for each in ticks]) == (
        "LowRank",
        "ε",
        [True] * len(ticks),
    )
    assert len(ticks) > 2


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("regrets", [(0, 0), (0, 1000)])
def test_a_point_at_zero_keeps_its_axis_linear_and_in_view(regrets):
    rows = [row([regret] * 2, 3, rule=rule) for regret, rule in zip(regrets, "ab", strict=True)]
    (axes,) = drawn(rows, "tradeoff").axes
    assert (axes.get_yscale(), axes.get_ylim()[0] < 0, axes.get_ylim()[1] > max(regrets)) == ("linear", True, True)


def test_lines_differ_without_colour_and_tags_do_not_overlap():
    rows = [row([9 + a / 999, 9], 40 - a, rule=rule, **{"switching.alpha": a}) for rule in "abc" for a in (2, 3, 30)]
    axes = drawn(rows, "tradeoff").axes[0]
    assert len({(line.get_linestyle(), line.get_marker()) for line in axes.figure.legends[0].get_lines()}) == 3
    boxes = [each.get_window_extent() for each in axes.texts]
    assert len(boxes) > 3
    assert max(box.count_overlaps(boxes) for box in boxes) == 1


def test_a_report_sets_titles_scales_and_a_style(tmp_path):
    (tmp_path / "my.mplstyle").write_text("axes.facecolor: black\n")
    section = {"titles": {"A": "First", "episodes": "users"}, "x_scale": "linear", "y_scale": "log"}
    for style in (str(tmp_path / "my.mplstyle"), "dark_background", {"axes.facecolor": "black"}):
        axes = drawn(GRID, "regret", style=style, **section).axes[0]
        assert (axes.get_title(), axes.get_xlabel(), axes.get_xscale(), axes.get_yscale()) == (
            "First",
            "users",
            "linear",
            "log",
        )
        assert axes.get_facecolor()[:3] == (0, 0, 0)
    for style, message in (
        ("ggplt", "did you mean ggplot"),
        ({"no.such": 1}, "not valid"),
        ("gone.mplstyle", "no such file"),
    ):
        with pytest.raises(InputError, match=message):
            Report(Results(GRID), {"style": style})


@pytest.mark.slow
def test_a_task_with_no_model_shows_its_recent_return_and_its_policy():
    run = simulate(
        make("CartPole", mesh=[1, 1, 3, 3], horizon=20), episodes=3000, privacy=None, method="frugal", evaluation=5
    )
    rows = [Row(row([1], 1, 3000).settings, [run], 0, [], [], [])]
    (line,) = Results(rows).plot().axes[0].lines
    assert line.get_ydata()[-1] == pytest.approx((run.return_at(3000) - run.return_at(2400)) / 600)
    files = rendered(rows, figures=["policy", "improvement"])[0]
    assert [imread(io.BytesIO(files[f"{stem}.png"])).shape[1] for stem in ("policy", "improvement")] == [1020, 1020]


def test_a_swept_key_names_its_rows_also_where_it_equals_a_default_that_changes():
    def swept(states, release):
        settings = row([1, 2], 3, **{"env.states": states, "privacy.release": release})
        at_default = (release == "targets") == (states > 200)
        return dataclasses.replace(settings, implied=["privacy.release"] * at_default)

    rows = [swept(states, release) for states in (20, 300) for release in ("statistics", "targets")]
    lines = Results(rows).plot("sweep", x="states").axes[0].lines
    assert [(line.get_label(), line.get_xdata().tolist()) for line in lines] == [
        (f"release {each}", [20, 300]) for each in ("statistics", "targets")
    ]


def test_a_mesh_is_a_way_to_learn_a_task_and_so_is_compared_with_none():
    rows = [row([18, 20, 22], 3, method="lean"), row([9, 10, 11], 3, method="frugal", **{"env.mesh": 8})]
    assert "0.5 [0.5, 0.5]" in Report(Results(rows), {"baseline": {"method": "lean"}}).tables()[1]


def test_a_setting_with_no_column_is_given_under_the_table_and_a_schedule_has_no_mark():
    own = {"switching.window": 7, "switching.alpha": 2, "switching.check_every": 1}
    rows = [
        row([1, 2], 3, label=label, rule="my.py:Mine", **own, **{"agent.iterations": p}) for label, p in ("a1", "b2")
    ]
    table = rendered(rows, figures=[])[0]["table.md"].decode()
    for words in ("window = 7", "also differ in iterations", "†"):
        assert words in table
    assert "†" not in rendered([row([1, 2], 3, rule="doubling")], figures=[])[0]["table.md"].decode()


def test_a_setting_without_which_rows_look_alike_gets_a_column_and_others_are_named():
    rows = [
        row([1, 2], 3, rule=rule, **{"agent.iterations": p, "privacy.gram_share": share})
        for rule, p, share in (("rayleigh", 3, 0.5), ("rayleigh", 3, 0.1), ("doubling", 1, 0.5))
    ]
    table = rendered(rows, figures=[], columns=["rule", "regret"])[0]["table.md"].decode()
    assert table.replace(" ", "").startswith("|rule|gramshare|regret|")
    assert "The rows also differ in iterations;" in table


def test_a_difference_in_privacy_is_never_hidden():
    rows = [row([1, 2], 3), row([1, 2], 3, rule="doubling", **{"privacy.epsilon": 10.0})]
    table = rendered(rows, figures=[], columns=["rule", "regret"])[0]["table.md"].decode()
    assert table.replace(" ", "").startswith("|rule|ε|regret|")


def test_two_classes_of_one_name_keep_their_files_in_print():
    rows = [row([1, 2], 3, rule=rule) for rule in ("a.py:Mine", "b.py:Mine")]
    assert cells(rows, columns=["rule"])[1:] == [["a.py:Mine"], ["b.py:Mine"]]
    assert cells(rows[:1], columns=["rule"])[1:] == [["Mine"]]
    assert len(drawn(rows, "regret").legends[0].get_texts()) == 3


def test_a_seed_that_stalls_is_counted_and_marks_its_row():
    def runs(late_gaps):
        plain = row([1] * len(late_gaps), 1, 1000)
        made = [replace(run, updates=[100], gaps=[1.0, gap]) for run, gap in zip(plain.runs, late_gaps, strict=True)]
        return [replace(plain, runs=made)]

    columns = ["stalled", "median_regret", "marks"]
    assert cells(runs([0, 0, 0.1, 0.3, 0]), columns=columns)[1] == ["1", "100", r"\*"]
    assert cells(runs([0.3, 0.3, 0.9]), columns=columns)[1] == ["0", "370"]
