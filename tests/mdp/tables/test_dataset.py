"""A labelled CSV file as a bandit: what it becomes, and what is refused."""

import numpy as np
import pytest

from privlsvi import InputError, Privacy, make, simulate
from privlsvi.mdp.base import problem_of
from privlsvi.mdp.tables import csvfile

CLEAN = "age,site,sex,weight,dose\n20,A,f,50.5,low\n60,A,m,70.5,high\n30,A,f,90.5,high\n"


def dataset(tmp_path, text, **parameters):
    (tmp_path / "d.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    return make("Dataset", **{"path": tmp_path / "d.csv", "label": "dose"} | parameters)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , ").replace("dose", "Dose"),
        "Patients, 2020\n\n" + CLEAN.replace("\n", ",\n") + ",,,,\n\n",
        CLEAN.replace(",", ";")
        .replace(".", ",")
        .replace(";50", ";1.050")
        .replace(";70", ";1.070")
        .replace(";90", ";1.090"),
        "".join(",".join(line.split(",")[::-1]) + "\n" for line in CLEAN.splitlines()),
        CLEAN.replace("low", '"low"').replace("20,", "2e1,"),
        CLEAN.replace("50.5", '"1,050.5"').replace("70.5", '"1,070.5"').replace("90.5", '"1,090.5"'),
    ],
)
def test_a_file_as_people_save_it_gives_the_stated_bandit(tmp_path, text):
    env = dataset(tmp_path, text)
    assert (env.labels, env.columns, env.optimal_value) == (["high", "low"], ["age", "sex", "weight"], pytest.approx(1))
    rows = np.array([[1, -1, 1, 0, -1], [1, 1, 0, 1, 0], [1, -0.5, 1, 0, 1]])
    np.testing.assert_allclose(problem_of(env).table.rows, rows / 2)
    assert env.policy_value(lambda h, states: np.array([1, 0, 1])) == pytest.approx(2 / 3)


def test_an_ignored_column_may_hold_anything(tmp_path):
    assert dataset(tmp_path, CLEAN.replace("50.5", ""), ignore="weight").columns == ["age", "sex"]


MANY = "".join(f"{{}}{row},{row % 3},{row % 2}\n" for row in range(30))


@pytest.mark.parametrize(
    ("text", "parameters", "message"),
    [
        (CLEAN.replace("70.5", ""), {}, "row 3, column weight: '' is a missing value"),
        (CLEAN.replace("low", "NA"), {}, "row 2, column dose: 'NA' is a missing value"),
        (CLEAN.replace("70.5,", ""), {}, "row 3 has 4 cells, but the header has 5"),
        (CLEAN.replace("70.5", "70,5"), {}, "row 3 has 6 cells"),
        (CLEAN, {"label": "does"}, "did you mean dose"),
        (CLEAN, {"ignore": ["wieght"]}, "did you mean weight"),
        (CLEAN, {"label": "site"}, "1 different values"),
        (CLEAN.replace("70.5", "70 kg"), {}, "row 3, column weight: '70 kg' is no plain number"),
        (CLEAN.replace(".5", "%"), {}, "'50%' is no plain number"),
        (CLEAN.replace(",", ";").replace(".5", ",500"), {}, "'50,500' is no plain number"),
        (CLEAN.replace("90.5,high", "90.5,High"), {}, "row 4, column dose: 'High' differs from 'high'"),
        (CLEAN.replace("site", "age"), {}, "two columns are named age"),
        (CLEAN + CLEAN, {}, "row 5 repeats the header"),
        ("name,x,dose\n" + MANY.replace("{}", "P"), {}, "column name has 30 different values"),
        ("case,x,dose\n" + MANY.replace("{}", ""), {}, "column case .* list it in env.ignore"),
        (CLEAN.replace("age", "patient_id"), {}, "column patient_id"),
        (CLEAN.encode("utf-16"), {}, "save it as CSV UTF-8"),
        ("age,dose\n", {}, "no row below"),
        ("", {}, "no header"),
        ("x,dose\n" + "".join(f"{row % 2},{row}\n" for row in range(101)), {}, "2 to 100"),
        ("x," * 1000 + "dose\n", {}, "limit of 1000"),
    ],
)
def test_a_fault_is_named_with_its_row_or_column(tmp_path, text, parameters, message):
    with pytest.raises(InputError, match=message):
        dataset(tmp_path, text, **parameters)


def test_too_many_rows_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(csvfile, "MAX_ROWS", 2)
    with pytest.raises(InputError, match="limit of 2 rows"):
        dataset(tmp_path, CLEAN)


def test_the_digits_are_learnt_under_privacy():
    env = make("Digits")
    run = simulate(env, episodes=50_000, privacy=Privacy(epsilon=10), method="frugal")
    assert (problem_of(env).dimension, env.random_value) == (620, pytest.approx(0.1))
    assert run.last_value > 0.88
