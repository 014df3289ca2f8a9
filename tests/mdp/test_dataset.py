"""A labelled CSV file as a bandit: what it becomes, and what is refused."""

import numpy as np
import pytest

from privlsvi import InputError, Privacy, make, simulate
from privlsvi.mdp.base import task_of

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
    np.testing.assert_allclose(task_of(env).table.rows[:, 0], rows / 2)
    assert env.policy_value(lambda h, states: np.array([1, 0, 1])) == pytest.approx(2 / 3)


def test_an_ignored_column_may_hold_anything(tmp_path):
    assert dataset(tmp_path, CLEAN.replace("50.5", ""), ignore="weight").columns == ["age", "sex"]


MANY = "".join(f"{{}}{row},{row % 3},{row % 2}\n" for row in range(30))


@pytest.mark.parametrize(
    ("text", "parameters", "message"),
    [
        (CLEAN.replace("70.5", ""), {}, "row 3, column weight: '' is a missing value"),
        (CLEAN.replace("low", "NA"), {}, "row 2, column dose: 'NA' is a missing value"),
        (CLEAN.replace("70.5,", ""), {}, "row 3, column dose: '' is a missing value"),
        (CLEAN.replace("70.5", "70,5"), {}, "row 3 has more cells"),
        (CLEAN, {"label": "does"}, "did you mean dose"),
        (CLEAN, {"ignore": ["wieght"]}, "did you mean weight"),
        (CLEAN, {"label": "site"}, "1 different values"),
        (CLEAN.replace("70.5", "70 kg"), {}, "row 3, column weight: '70 kg' is no plain number"),
        (CLEAN.replace(".5", "%"), {}, "'50%' is no plain number"),
        (
            CLEAN.replace(",", ";").replace(".5", ",500"),
            {},
            "'50,500' in 'weight' may hold a decimal mark .* env.decimal",
        ),
        (CLEAN.replace("90.5,high", "90.5,High"), {}, "row 4, column dose: 'High' differs from 'high'"),
        (CLEAN.replace("site", "age"), {}, "two columns are named age"),
        (CLEAN + CLEAN, {}, "row 5 repeats the header"),
        ("name,x,dose\n" + MANY.replace("{}", "P"), {}, "column name has 30 different values"),
        ("case,x,dose\n" + MANY.replace("{}", ""), {}, "column case .* list it in env.ignore"),
        (CLEAN.encode("utf-16"), {}, "give env.encoding"),
        ("age,dose\n", {}, "no rows"),
        ("", {}, "no rows"),
        ("x,dose\n" + "".join(f"{row % 2},{row}\n" for row in range(101)), {}, "2 to 100"),
        ("x," * 1000 + "dose\n", {}, "limit of 1000"),
    ],
)
def test_a_fault_is_named_with_its_row_or_column(tmp_path, text, parameters, message):
    with pytest.raises(InputError, match=message):
        dataset(tmp_path, text, **parameters)


def test_too_many_rows_are_refused(tmp_path):
    with pytest.raises(InputError, match="limit of 100,000 rows"):
        dataset(tmp_path, "x,dose\n" + "1,a\n" * 100_100)


def test_the_digits_are_learnt_under_privacy():
    env = make("Digits")
    run = simulate(env, episodes=50_000, privacy=Privacy(epsilon=10), method="frugal")
    assert (task_of(env).dimension, env.random_value) == (620, pytest.approx(0.1))
    assert run.last_value > 0.88


def read(tmp_path, text, **keys):
    """The arms, and the features beside the intercept."""
    env = dataset(tmp_path, text, **{"label": "y"} | keys)
    return env.labels, env.features(np.arange(env.observation_space.n))[
        :, 0, 1 : task_of(env).dimension // len(env.labels)
    ].tolist()


AB, SCALED = ["a", "b"], [[-1], [0], [1]]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        ("1,a\n2,b\n3,a\n", {"header": False, "label": 2}, (AB, SCALED)),
        ("a  1 \nb   2\na 3\n", {"header": False, "label": 1, "separator": "space"}, (AB, SCALED)),
        ("0,1\n1,0\n2,1\n3,1\n", {"label": 1}, ([0, 1], SCALED)),
        ("x;y\n800;a\n1.400;b\n2.000;a\n", {"decimal": ","}, (AB, SCALED)),
        ("x;y\n1;a\n1.500;b\n2.000;a\n", {"decimal": "."}, (AB, SCALED)),
        ("x;y\n0.750;a\n1.250;b\n1.750;a\n", {}, (AB, SCALED)),
        ("x;y\n0;a\n1,5E+3;b\n3E3;a\n", {}, (AB, SCALED)),
        ("x,y\n1,a\n\N{FULLWIDTH DIGIT TWO},b\n3,a\N{ZERO WIDTH SPACE}\n", {}, (AB, SCALED)),
        ("x,y\np\N{FULLWIDTH COMMA}q,a\nr,b\n", {}, (AB, [[1, 0], [0, 1]])),
        ("x,y\n1,+\n2,-\n?,+\n3,-\n", {"missing": "drop"}, (["+", "-"], SCALED)),
        ("x,y\n1,a\nNA,b\n3,a\n9,\n", {"missing": "fill"}, (AB, SCALED)),
        ("x,y\np,a\n?,b\n", {"missing": "fill"}, (AB, [[0, 1], [1, 0]])),
        ("x,y\n1,EU\n2,NA\n3,EU\n", {"categorical": "y"}, (["EU", "NA"], SCALED)),
        ("x,y\n1,07\n2,7\n3,7\n", {"categorical": ["y"]}, (["07", "7"], SCALED)),
        ("x,y\n1,1\n2,1.0\n3,2\n", {}, ([1, 2], SCALED)),
        ("x,y\n1,a\nmany,b\n", {"categorical": ["x"]}, (AB, [[1, 0], [0, 1]])),
        ("x,y\n1,y\n2,n\n3,n\n", {}, (["n", "y"], SCALED)),
        ("uv_index,y\n1,a\n3,b\n2,a\n", {}, (AB, [[-1], [1], [0]])),
    ],
)
def test_keys_settle_what_a_file_leaves_open(tmp_path, text, keys, expected):
    assert read(tmp_path, text, **keys) == expected


@pytest.mark.parametrize(
    ("text", "keys", "message", "advice"),
    [
        ("0.5,p\n1,q\n2,p\n", {"label": 2}, "set env.header to false", {"header": False}),
        ("p,2\nq,1\np,2\n", {"label": 2}, "set env.header to false or to true", {"header": False}),
        ("x y\n1 a\n2 b\n", {}, "give env.separator", {"separator": "space"}),
        ("x\ty\n5\ta\n1.200\tb\n", {}, "'1.200' in 'x' .* env.decimal", {"decimal": "."}),
        ("x,y\n1,a\n,b\n3,b\n", {}, "env.missing to drop or to fill", {"missing": "drop"}),
        ("x,y\n1,a\n2,NA\n", {}, "add 'y' to env.categorical", {"categorical": ["y"]}),
        ("x,y\n1,a\n2,b\nmany,b\n", {}, "row 4.* add 'x' to env.categorical", {"categorical": ["x"]}),
        ("x,y\n1,Aa\n2,AA\n", {}, "add 'y' to env.categorical", {"categorical": ["y"]}),
        ("x,z,y\n1,,a\n,2,b\n", {"missing": "drop"}, "set env.missing to fill", {"missing": "fill"}),
        (",x,y\n0,5,a\n1,7,b\n", {}, r"ignore: \[''\]", {"ignore": [""]}),
    ],
)
def test_a_refusal_names_the_key_that_settles_it_and_following_that_works(tmp_path, text, keys, message, advice):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text, **keys)
    assert len(read(tmp_path, text, **keys | advice)[0]) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('x,y\n1,a\n"2,b\n3,a\n4,b\n', "not valid CSV"),
        ('x,y\n1,a\n2,"b\n3,c"\n', "row 3 has a quoted cell that swallows"),
        ("x,y\n1,a\n2\N{VULGAR FRACTION ONE HALF},b\n", "row 3, column x"),
        ("x,y\n" + "2,a\n3,b\n" * 3 + "15,All\n", "row 8, column y: 'All' is a label of the last row alone"),
        ("x,y\n1,T\n2,F\n3,t\n", "'t' differs from 'T'"),
        ("x,y\n1,1.1\n2,1.10\n3,4\n", "'1.10' and '1.1' are one number"),
        ("x,y\n1m,a\n2 m,b\n3.5 m,a\n", "remove its unit"),
    ],
)
def test_a_broken_row_is_named(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)


def test_run_and_check_say_what_was_read(cli, run, config, tmp_path):
    (tmp_path / "d.csv").write_text(CLEAN + "?,A,m,1,low\n")
    path = config(env="{id: Dataset, path: d.csv, label: dose, missing: drop, ignore: weight}")
    for said in (run(path), cli("check", path)[1]):
        assert "d.csv: 3 rows, after dropping 1 with a missing value" in said
        assert "the arms 'high' (2), 'low' (1)" in said
        for line in ("'age' is read as numbers from 20 to 60", "'sex' is read as 2 categories", "'site' is constant"):
            assert line in said
