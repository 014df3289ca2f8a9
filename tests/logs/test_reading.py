"""A log's sums against a slow twin, and the ways in which people write a log."""

import numpy as np
import pandas as pd
import pytest
from logged import POOLED, TRIAL, VISITS, clean_sums, table, write_csv

from privlsvi import InputError, Log
from privlsvi.logs import sources
from privlsvi.logs.cells import number_of, numbers_of


def same(one, other):
    return one.keys() == other.keys() and all(np.allclose(one[name].clean, other[name].clean) for name in one)


def slow_sums(columns, pooled):
    """G, R and T of VISITS, one user and one row at a time."""
    visits, rewards, moves = np.zeros((3, 12)), np.zeros((3, 12)), np.zeros((3, 5, 12))
    every = [dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True)]

    def state(row):
        return None if None in (row["site"], row["age"]) else 2 * (row["site"] - 1) + (row["age"] >= 50)

    for user in set(columns["id"]):
        own = sorted((row for row in every if row["id"] == user), key=lambda row: row["visit"])
        for h, row in enumerate(own[:3]):
            if None in (state(row), row["arm"], row["change"], row["chance"]) or (h == 2 and pooled):
                break
            ends = h == 2 or row["over"] is True or (h + 1 == len(own) and row["over"] is None)
            following = 4 if ends else state(own[h + 1]) if h + 1 < len(own) else None
            if following is None:
                break
            pair = 3 * state(row) + VISITS["actions"].index(row["arm"])
            visits[h, pair] += 1
            rewards[h, pair] += np.clip(row["change"], -100, 100) / 200
            moves[h, following, pair] += 1
            if ends:
                break
    sums = visits, np.concatenate([rewards[:, None], moves], axis=1)
    return [(each.sum(axis=0) if pooled else each).ravel() for each in sums]


@pytest.mark.parametrize("keys", [VISITS, POOLED])
def test_the_sums_are_those_of_a_loop_over_users(keys):
    rng = np.random.default_rng(3)
    columns = table(300, 4)
    columns["over"] = rng.choice([None, False, True], 1200, p=[0.6, 0.3, 0.1]).tolist()
    columns["change"] = [3 * each for each in columns["change"]]
    for name in ("age", "site", "arm", "change", "chance"):
        columns[name] = [None if rng.random() < 0.04 else cell for cell in columns[name]]
    kept = rng.permutation(1200)[:850]
    columns = {name: [cells[row] for row in kept] for name, cells in columns.items()}
    found = clean_sums(columns, keys, holdout=0)
    matrices, statistics = slow_sums(columns, keys is POOLED)
    assert (found["matrices"].clean, found["statistics"].clean) == (pytest.approx(matrices), pytest.approx(statistics))
    assert matrices.sum() > 300


def test_at_one_step_the_features_are_an_intercept_scaled_numbers_and_indicators():
    row = {"age": [72], "site": ["2.0"], "arm": ["Low "], "change": [50]}
    found = clean_sums(row, TRIAL)["statistics"].clean
    assert found == pytest.approx(np.array([0] * 4 + [1, 0.5, 0, 1] + [0] * 4) / 3**0.5 * 50 / 200)


def with_commas(columns):
    return {
        name: [str(cell).replace(".", ",") if type(cell) is float else cell for cell in cells]
        for name, cells in columns.items()
    }


@pytest.mark.parametrize("keys", [TRIAL, VISITS])
def test_every_way_of_saving_a_log_gives_the_same_sums(keys, tmp_path, monkeypatch):
    columns = table(40, keys.get("horizon", 1))
    columns["site"][5] = None  # Which makes floats of the frame's column.
    expected = clean_sums(columns, keys)
    path = tmp_path / "log.csv"
    monkeypatch.setattr(sources, "_PIECE", 1)
    assert same(clean_sums(pd.DataFrame(columns, index=range(len(columns["id"]), 0, -1)), keys), expected)
    assert same(clean_sums(pd.DataFrame(columns).to_dict("records"), keys), expected)
    assert same(clean_sums(pd.DataFrame(columns).convert_dtypes(), keys), expected)
    assert same(clean_sums({name: np.array(cells) for name, cells in columns.items()}, keys), expected)
    assert same(clean_sums(write_csv(path, columns, "utf-8-sig", quoting=1), keys), expected)
    assert same(clean_sums(pd.read_csv(path), keys), expected)
    path.write_text("\n" + write_csv(path, columns).read_text().replace(",", ", ").upper() + "\n \n")
    assert same(clean_sums(path, keys), expected)
    assert same(
        clean_sums(write_csv(path, with_commas(columns), delimiter=";"), keys | {"separator": ";", "decimal": ","}),
        expected,
    )


def test_without_a_header_columns_are_numbered_from_one(tmp_path):
    columns = table(20)
    path = write_csv(tmp_path / "log.csv", columns)
    path.write_text(path.read_text().partition("\n")[2])
    keys = TRIAL | {"header": False, "action": 4, "reward": 6, "numbers": {3: [18, 90]}, "categories": {5: [1, 2]}}
    assert same(clean_sums(path, keys), clean_sums(columns, TRIAL))


@pytest.mark.parametrize("cell", ["1_0", " 5 ", "inf", "nan", "1e999", "\N{ARABIC-INDIC DIGIT THREE}", True, 7, 2.5])
def test_a_number_is_the_same_whatever_its_neighbours(cell):
    found = [numbers_of([cell, "1"], ".")[0], numbers_of([cell, "?"], ".")[0], number_of(cell, ".")]
    assert np.array_equal(found, found[:1] * 3, equal_nan=True)


def test_fill_gives_a_number_the_middle_of_its_range_and_an_empty_row_is_still_a_user(tmp_path):
    columns = table(9)
    middle = columns | {"age": [54, *columns["age"][1:]]}
    gap = columns | {"age": ["NA", *columns["age"][1:]]}
    assert same(clean_sums(gap, TRIAL | {"missing": "fill"}, holdout=0), clean_sums(middle, TRIAL, holdout=0))
    path = write_csv(tmp_path / "log.csv", {name: [*cells, None] for name, cells in columns.items()})
    assert [Log(path, **keys).read()[0].users for keys in (TRIAL, VISITS)] == [10, 9]


def test_remarks_say_what_was_dropped_clipped_or_cut():
    columns = table(4, 4) | {"id": list("aaaabbbbccccAAAA"), "visit": [1, 2, 3, 4] * 4}
    columns["change"][2], columns["arm"][3], columns["over"][1] = 500, "none", "F"
    text = " ".join(Log(columns, **VISITS).read()[1])
    for part in (
        "clipped; row 3 has '500'",
        "row 4 has 'none'",
        "row 2 has 'F'",
        "4 users have more",
        "1 ids differ",
        "start at 1",
    ):
        assert part in text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"visit": [0, 1, 1, 0, 1, 2]}, "rows 2 and 3 repeat a step"),
        ({"visit": [0, 1, "x", 0, 1, 2]}, "row 3 has no number in 'visit'"),
        ({"id": [0, 0, 0, 1, np.nan, 1]}, "row 5 has no id in 'id'"),
        ({"age": [1]}, "different lengths"),
        ({"age": 1}, "give each as a list"),
    ],
)
def test_a_broken_table_is_refused_with_its_row(change, message):
    with pytest.raises(InputError, match=message):
        Log(table(2, 3) | change, **VISITS).read()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no rows"),
        ("age,site,arm,change\n", "no rows"),
        ("age;site;arm;change\n1;1;low;1\n", "set log.separator"),
        ("age,site,arms,change\n1,1,low,1\n", "log.action names 'arm', which is not a column; did you mean arms"),
        ("age,site,arm,change\n1,1,low,1\n1,1,low,1,5\n", "row 3 has 5 cells"),
        ('age,site,arm,change\n1,1,"low,1\n', "not valid CSV"),
    ],
)
def test_a_broken_file_is_refused_with_the_cause(text, message, tmp_path):
    (tmp_path / "log.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        Log(tmp_path / "log.csv", **TRIAL).read()


def test_input_past_the_limits_is_refused_before_it_is_read(tmp_path):
    with (tmp_path / "log.csv").open("wb") as file:
        file.truncate(sources.MAX_BYTES + 1)
    with pytest.raises(InputError, match="limit of 4000 MB"):
        Log(tmp_path / "log.csv", **TRIAL).read()
    with pytest.raises(InputError, match="limit of 2e"):
        Log(dict.fromkeys(table(1), range(sources.MAX_ROWS + 1)), **TRIAL).read()
