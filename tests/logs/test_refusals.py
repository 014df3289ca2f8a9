"""`learn` refuses a misread log by noisy counts alone, and `check` by exact ones."""

import json

import numpy as np
import pytest
from logged import TRIAL, VISITS, seeded, table, write_csv

from privlsvi import InputError, Log
from privlsvi.logs.faults import refusals, tolerances
from privlsvi.privacy.summaries import Noisy

USERS = 2000


def changed(name, cell, rows, steps=1):
    columns = table(USERS, steps)
    columns[name][:rows] = [cell(row) if callable(cell) else cell for row in range(rows)]
    return columns


FAULTS = {
    "undeclared": (TRIAL, "arm", "secret", "5% of the cells of 'arm'"),
    "out of range": (TRIAL, "age", 97, "5% of the cells of 'age'"),
    "a decimal comma": (TRIAL, "change", "0,5", "log.decimal"),
    "a code": (TRIAL | {"missing": "drop"}, "change", 999, "log.missing_values"),
    "refuse": (TRIAL | {"missing": "refuse"}, "site", None, "log.missing is refuse"),
    "no id": (VISITS, "id", None, "no id in 'id'"),
    "case": (VISITS, "id", lambda row: f"{'pPp'[row % 3]}{row // 3}", "log.ignore_case"),
    "a repeated step": (VISITS, "visit", 1, "repeat a step in 'visit'"),
    "mixed steps": (VISITS, "visit", lambda row: ["2024-01-01", 20240301, 20240401][row % 3], "all numbers or all"),
}


@pytest.mark.parametrize(("keys", "name", "cell", "message"), FAULTS.values(), ids=FAULTS)
def test_many_faulty_users_refuse_the_log_and_one_does_not(keys, name, cell, message):
    steps = keys.get("horizon", 1)
    with pytest.raises(InputError, match=message) as refusal:
        seeded(changed(name, cell, steps * USERS // 2, steps), keys)
    assert ("`check`" in str(refusal.value), "secret" in str(refusal.value)) == (True, False)
    assert seeded(changed(name, cell, steps, steps), keys).users >= USERS - 1


def test_near_the_threshold_the_noise_decides():
    def refused(rows, seed):
        try:
            seeded(rows, TRIAL | {"categories": {}}, seed)
        except InputError:
            return True
        return False

    for bad in (380, 381):
        rows = changed("age", 97, bad)
        assert 2 < sum(refused(rows, seed) for seed in range(20)) < 18


@pytest.mark.parametrize("users", [3, 300, 30_000])
def test_four_standard_deviations_of_noise_refuse_no_clean_log(users):
    declared = Log({}, **VISITS).declared
    faulty = Noisy(np.full(len(tolerances(declared)), 4 * 60), 60)
    blank = Noisy(np.full(len(declared.cell_columns), 4 * 190), 190)
    assert list(refusals(declared, users, faulty, blank, Noisy(480, 120))) == []


def test_a_key_settles_each_doubt():
    coded = changed("change", 999, 1000)
    assert seeded(coded, TRIAL | {"missing_values": [999]}).rows_used == pytest.approx(1000, abs=250)
    clipped = seeded(coded, TRIAL | {"missing_values": {"change": []}, "missing": "fill"})
    assert clipped.rows_used == pytest.approx(2000, abs=250)
    split = changed("id", FAULTS["case"][2], 3000, 3)
    assert [seeded(split, VISITS | {"ignore_case": each}).users for each in (True, False)] == [2000, 3000]


def test_a_blank_column_is_refused_and_a_sparse_one_is_not():
    rows = table(20_000)
    with pytest.raises(InputError, match="nearly every cell of 'change'"):
        seeded(rows | {"change": [None] * 20_000}, TRIAL)
    sparse = np.where(np.arange(20_000) % 10, np.nan, rows["change"])
    assert seeded(rows | {"change": sparse}, TRIAL).rows_used == pytest.approx(2000, abs=250)


def test_a_number_that_reads_in_two_ways_needs_the_decimal_mark_if_both_are_plausible(tmp_path):
    path = write_csv(tmp_path / "log.csv", changed("change", "1,250", 1000), delimiter=";")
    assert seeded(path, TRIAL).users == USERS
    with pytest.raises(InputError, match=r"set log\.decimal"):
        seeded(path, TRIAL | {"reward_range": [-5000, 5000]})


def test_check_names_the_ids_and_the_rows(cli, tmp_path):
    columns = table(3, 3) | {"id": ["Ann"] * 3 + ["ann"] * 3 + ["Bo"] * 3, "visit": [0, 1, 2, 3, 4, 5, 0, 1, 1]}
    write_csv(tmp_path / "log.csv", columns)
    (tmp_path / "log.yaml").write_text(json.dumps({"log": VISITS | {"path": "log.csv"}, "privacy": {"epsilon": 1}}))
    code, out, error = cli("check", tmp_path / "log.yaml")
    assert (code, "'Ann' and 'ann'" in out, "see row 10" in out, "log.ignore_case" in error) == (2, True, True, True)
