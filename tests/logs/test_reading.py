"""A log's sums against a slow twin, and the ways in which people write a log."""

import shutil
import sys
from datetime import UTC, datetime, timedelta, timezone

import numpy as np
import pandas as pd
import pytest
from logged import POOLED, TRIAL, VISITS, clean_sums, seeded, table, write_csv

from privlsvi import InputError, Log
from privlsvi.logs import rows as log_rows
from privlsvi.tables import tables
from privlsvi.tables.cells import cells_of, numbers


def same(one, other, but=None):
    return one.keys() == other.keys() and all(
        np.allclose(one[name].clean, other[name].clean) for name in one.keys() - {but}
    )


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
            ends = h + 1 == len(own) and row["over"] is not False
            following = 4 if ends or h == 2 else state(own[h + 1]) if h + 1 < len(own) else None
            pair = 3 * state(row) + VISITS["actions"].index(row["arm"])
            visits[h, pair] += 1
            rewards[h, pair] += np.clip(row["change"], -100, 100) / 200
            if following is not None:
                moves[h, following, pair] += 1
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
    found = clean_sums(columns, keys | {"missing": "drop"}, holdout=0)
    matrices, statistics = slow_sums(columns, keys is POOLED)
    assert (found["matrices"].clean, found["statistics"].clean) == (pytest.approx(matrices), pytest.approx(statistics))
    assert matrices.sum() > 300


def test_at_one_step_the_features_are_a_constant_scaled_numbers_and_centred_indicators():
    row = {"age": [72], "site": ["2.0"], "arm": ["Low "], "change": [50]}
    found = clean_sums(row, TRIAL | {"missing": "drop"})["statistics"].clean
    assert found == pytest.approx(np.array([0] * 4 + [1, 0.5, -(0.5**0.5), 0.5**0.5] + [0] * 4) / 3**0.5 * 50 / 200)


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
    monkeypatch.setattr(tables, "_PIECE", 20)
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
    found = [numbers(cells_of([cell, other]), ".")[0] for other in ("1", "?", None)]
    assert np.array_equal(found, found[:1] * 3, equal_nan=True)


def test_a_blank_number_is_the_middle_of_its_range_and_a_row_of_separators_is_no_user(tmp_path):
    columns = table(9)
    middle = columns | {"age": [54, *columns["age"][1:]]}
    gap = columns | {"age": ["NA", *columns["age"][1:]]}
    assert same(clean_sums(gap, TRIAL, holdout=0), clean_sums(middle, TRIAL, holdout=0), but="faults")
    path = write_csv(tmp_path / "log.csv", {name: [*cells, None] for name, cells in columns.items()})
    assert [Log(path, **keys).read()[0].users for keys in (TRIAL, VISITS)] == [9, 9]


def test_remarks_say_what_was_dropped_clipped_or_cut():
    columns = table(4, 4) | {"id": list("aaaabbbbccccAAAA"), "visit": [1, 2, 3, 4] * 4}
    columns["change"][2], columns["arm"][3], columns["over"][1] = 500, "none", "?!"
    text = " ".join(Log(columns, **VISITS).read()[1])
    for part in (
        "clipped: 1; row 3 has '500'",
        "row 4 has 'none'",
        "row 2 has '?!'",
        "3 users have more",
        "see 'a' and 'A'",
    ):
        assert part in text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"age": [1]}, "different lengths"),
        ({"age": pd.Series(range(6)), "site": pd.Series(range(6))[::-1]}, "different indexes"),
        ({"age": 1}, "give each as a list"),
    ],
)
def test_a_broken_table_is_refused(change, message):
    with pytest.raises(InputError, match=message):
        Log(table(2, 3) | change, **VISITS).read()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no rows"),
        ("age,site,arm,change\n", "no rows"),
        ("age:site:arm:change\n1:1:low:1\n", "The first line is 'age:site.*log.separator"),
        (
            'age,site,arm,change,note\n20,1,low,1,"tall\n20,1,low,1,\n20,1,low,1,5"\n',
            "row 2 has a quoted cell that swallows",
        ),
        ("age,site,arm,change\n1,1,low,1\n1,1,low,1,5,6\n", "more cells than the header"),
        ("age,site,arms,change\n1,1,low,1\n", "log.action names 'arm', which is not a column; did you mean arms"),
        ("age,site,arm,change\n1,1,low,1\n1,1,low,1,5\n", "row 3 has more cells"),
        ('age,site,arm,change\n1,1,"low,1\n', "not valid CSV"),
    ],
)
def test_a_broken_file_is_refused_with_the_cause(text, message, tmp_path):
    (tmp_path / "log.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        Log(tmp_path / "log.csv", **TRIAL).read()


def test_input_past_the_limits_is_refused_before_it_is_read(tmp_path):
    with (tmp_path / "log.csv").open("wb") as file:
        file.truncate(log_rows.MAX_BYTES + 1)
    with pytest.raises(InputError, match="limit of 4000 MB"):
        Log(tmp_path / "log.csv", **TRIAL).read()
    with pytest.raises(InputError, match="limit of 20,000,000"):
        Log(dict.fromkeys(table(1), range(log_rows.MAX_ROWS + 1)), **TRIAL).read()


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("log.csv.gz", lambda frame, path: frame.to_csv(path, index=False)),
        ("log.csv.bz2", lambda frame, path: frame.to_csv(path, index=False)),
        ("log.csv.xz", lambda frame, path: frame.to_csv(path, index=False)),
        ("log.parquet", lambda frame, path: frame.set_index(["id", "visit"]).to_parquet(path)),
        ("log.tsv", lambda frame, path: frame.to_csv(path, sep="\t")),
        ("log.csv", lambda frame, path: path.write_text("Export;;\n\n" + frame.to_csv(sep=";", decimal=","))),
        ("log.txt", lambda frame, path: frame.assign(note="x" * 140_000).to_csv(path, sep="|")),
        ("log.parquet", lambda frame, path: frame.astype({"change": "float32"}).to_parquet(path)),
        ("log.xlsx", lambda frame, path: frame.to_excel(path, startrow=2)),
        ("log.dta", lambda frame, path: frame.astype({"arm": "category"}).to_stata(path)),
    ],
)
def test_every_kind_of_file_gives_the_same_sums(name, save, tmp_path):
    frame = pd.DataFrame(table(20, 3)).assign(over=["Y", "N", "T", "F", "yes"] * 12)
    save(frame, tmp_path / name)
    assert same(clean_sums(tmp_path / name, VISITS), clean_sums(frame, VISITS))


def test_a_missing_library_and_too_many_rows_are_named_in_one_line(tmp_path, monkeypatch):
    path = write_csv(tmp_path / "log.csv", table(99))
    monkeypatch.setitem(sys.modules, "pyarrow.parquet", None)
    with pytest.raises(InputError, match="pip install pyarrow"):
        Log(shutil.copy(path, tmp_path / "log.parquet"), **TRIAL).read()
    monkeypatch.setattr(log_rows, "MAX_ROWS", 50)
    monkeypatch.setattr(pd, "read_csv", None)
    with pytest.raises(InputError, match="limit of 50 rows"):
        Log(path, **TRIAL).read()


LONG = 120210000000000000
NEW_YEAR = datetime(2024, 1, 1, tzinfo=UTC)


@pytest.mark.parametrize(
    ("levels", "cells", "places"),
    [
        ([0.1, 0.25], np.float32([0.25, 0.1]), [1, 0]),
        ([LONG + 1, str(LONG + 2)], np.array([LONG + 2, LONG + 1, LONG]), [1, 0, None]),
        ([LONG + 1, LONG + 2], pd.array([LONG + 2, None], "Int64"), [1, None]),
        ([1, 2], np.array([[2.0], [1.0]]), [1, 0]),
        ([1, 2], np.ma.array([2, 1], mask=[False, True]), [1, None]),
        (["yes", "no"], ["N", "t", 0, " Y"], [1, 0, 1, 0]),
        (["M", "F"], ["f", "0", "no"], [1, None, None]),
        (["a", "b"], ["a\0x", "a"], [None, 0]),
        ([str(NEW_YEAR), "other"], [NEW_YEAR.astimezone(timezone(timedelta(hours=1))), NEW_YEAR], [None, 0]),
    ],
)
def test_each_label_is_read_alone_and_exactly(levels, cells, places):
    rows = {"a": pd.Series(cells) if hasattr(cells, "isna") else cells, "r": [0] * len(cells)}
    log = Log(rows, action="a", actions=levels, reward="r", reward_range=[0, 1], missing="drop")
    assert np.array_equal(log.read()[0]._rows.actions, np.array(places, dtype=float), equal_nan=True)


def test_ids_are_trimmed_and_a_blank_cell_of_a_single_column_is_a_row(tmp_path):
    columns = table(2, 3) | {"id": ["p7", "p7 ", "p7\xa0", 1, "1.0", " 1"]}
    assert Log(columns, **VISITS).read()[0].users == 2
    (tmp_path / "rows.csv").write_text('age\n20.0\n""\n85.0\n')
    with pytest.warns(UserWarning, match="missing"):
        found = seeded(table(20_000), TRIAL | {"categories": {}, "missing": "drop"}).recommend(tmp_path / "rows.csv")
    assert found == ["high", None, "low"]


def test_a_sheet_an_encoding_a_date_format_and_codes_are_declared(tmp_path):
    frame = pd.DataFrame(table(20, 3)).assign(note="caf\N{LATIN SMALL LETTER E WITH ACUTE}")
    frame.loc[3, ["change", "site"]] = None
    expected = clean_sums(frame, VISITS)
    with pd.ExcelWriter(book := tmp_path / "log.xlsx") as writer:
        pd.DataFrame({"About": ["a trial"]}).to_excel(writer, sheet_name="about")
        frame.to_excel(writer, sheet_name="Data")
    frame.to_csv(text := tmp_path / "log.csv", encoding="cp1252")
    for path, key, value in ((book, "sheet", "data"), (text, "encoding", "cp1252")):
        with pytest.raises(InputError, match=rf"log\.{key}"):
            Log(path, **VISITS).read()
        assert same(clean_sums(path, VISITS | {key: value}), expected)
    dated = frame.assign(visit=["30/01/2024", "02/02/2024", "01/03/2024"] * 20)[::-1].sort_values("id", kind="stable")
    assert same(clean_sums(dated, VISITS | {"date_format": "%d/%m/%Y"}), expected)
    coded = frame.assign(change=frame.change.fillna(999), site=frame.site.astype(object).fillna("Refused"))
    for codes in ([999, "refused"], {"change": 999, "site": ["refused"]}):
        assert same(clean_sums(coded, VISITS | {"missing_values": codes}), expected, but="faults")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"missing_values": [2]}, "also a value of 'site'"),
        ({"missing_values": {"chnage": [9]}}, "did you mean change"),
        ({"encoding": "latin-99"}, "log.encoding"),
        ({"date_format": "DD/MM/YYYY"}, "log.date_format"),
        ({"least_propensity": 0.1, "propensity": "uniform"}, "names no column"),
    ],
)
def test_a_bad_declaration_of_the_file_is_refused(keys, message):
    with pytest.raises(InputError, match=message):
        Log({}, **VISITS | keys)
