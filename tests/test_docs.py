"""The docs stay true."""

import inspect
import re
import shlex

import pytest
from support import ROOT, doc_blocks, read_csv

import privlsvi
from privlsvi.config import yamlfile
from privlsvi.experiments.config import TOP_LEVEL_KEYS, load_config
from privlsvi.learners.rules import RULES
from privlsvi.logs.config import load_log_config
from privlsvi.logs.declaration import Declaration
from privlsvi.reports.choice import FIGURES, ON_REQUEST, Choice
from privlsvi.reports.measures import MEASURES

PAGES = ["README.md", "results/README.md", *sorted(f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md"))]
NUMBER = r"-?\d[\d.]*(?:e-?\d+)?"
POWER = "\N{MULTIPLICATION SIGN}10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+"


def text(page):
    return (ROOT / page).read_text("utf-8")


def first_cells(page):
    """The words in backticks in the first column of the page's tables."""
    return {word for cell in re.findall(r"^\| (.+?) \|", text(page), re.M) for word in re.findall(r"`(.+?)`", cell)}


def test_every_config_key_is_documented_with_its_default(config):
    documented = dict(re.findall(r"^\| `([\w.]+)` \| (.+?) \|", text("docs/configuration.md"), re.M))
    models = (privlsvi.Privacy, privlsvi.Gradient, *RULES.values())
    fields = {model.prefix + name: field for model in models for name, field in model.model_fields.items()}
    plain = load_config(config(privacy="{epsilon: 1}", method=None)).plans[0].candidates[0].flat()
    defaults = {key: "required" if field.is_required() else field.default for key, field in fields.items()}
    chosen = ("agent.", "switching.", "privacy.", "method")
    defaults |= {key: value for key, value in plain.items() if key.startswith(chosen) and key != "privacy.epsilon"}
    offline = load_config(config(method="offline")).plans[0].candidates[0].flat()
    defaults |= {key: offline[key] for key in ("agent.pessimism", "agent.behaviour")}
    defaults["agent.bonus_scale"] = 1
    assert documented.keys() == {*TOP_LEVEL_KEYS, *defaults}
    for key, default in defaults.items():
        assert yamlfile.parse(documented[key], key) == ("none" if default is None else default), key


def test_every_choice_of_a_report_is_documented():
    assert first_cells("docs/reports.md") == {*Choice.model_fields, "views", "row", *MEASURES, *FIGURES, *ON_REQUEST}


@pytest.mark.parametrize("page", [page for page in PAGES if doc_blocks(page, "yaml")])
def test_the_example_configs_load(page, tmp_path):
    (tmp_path / "machine.py").write_text(doc_blocks("README.md", "python")[0])
    (tmp_path / "patients.csv").write_text("age,dose\n20,low\n60,high\n")
    for example in doc_blocks(page, "yaml"):
        (tmp_path / "example.yaml").write_text(example, "utf-8")
        assert (load_log_config if example.startswith("log:") else load_config)(tmp_path / "example.yaml")[0]


@pytest.mark.parametrize("path", sorted(ROOT.glob("configs/examples/*.yaml")), ids=lambda path: path.stem)
def test_the_bundled_examples_load(path):
    assert load_config(path).plans


def test_every_key_of_a_log_is_documented():
    example = yamlfile.parse(doc_blocks("docs/logs.md", "yaml")[0], "")["log"]
    assert {*example, *first_cells("docs/logs.md")} == {"path", "log", *Declaration.model_fields}


@pytest.mark.slow
def test_the_page_on_logs_runs_as_it_stands(cli, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for line in doc_blocks("docs/logs.md", "sh")[0].splitlines():
        code, out, error = cli(*shlex.split(line.partition(">")[0], comments=True)[2:])
        assert (code, error) == (0, "")
    assert out.startswith("user,step,state,action,reward,propensity,recommended\n")
    assert privlsvi.load("results/learnt").interval[0] > 0
    exec(doc_blocks("docs/logs.md", "python")[0], {})
    assert capsys.readouterr().out.startswith("policy ['a', 'b'] 0.")


def test_the_fourier_basis_runs_as_documented(run, tmp_path):
    run(ROOT / "configs/examples/fourier.yaml", "episodes=60", "evaluation=5", "privacy.epsilon=1000")
    (row,) = read_csv(tmp_path / "out" / "runs.csv")
    assert (row["privacy.blocks"], row["privacy.weights"], int(row["updates"]) > 0) == ("True", "focused", True)


def test_adding_an_environment_as_documented(cli, run, tmp_path):
    (tmp_path / "machine.py").write_text(doc_blocks("README.md", "python")[0])
    (tmp_path / "machine.yaml").write_text(doc_blocks("README.md", "yaml")[1])
    code, out, _ = cli("check", tmp_path / "machine.yaml")
    assert (code, "It is linear" in out) == (0, True)
    run(tmp_path / "machine.yaml")
    (row,) = read_csv(tmp_path / "out" / "table.csv")
    assert float(row["regret"]) < float(row["random_regret"]) / 10


def test_the_readmes_config_and_own_rule_learn_under_privacy(cli, tmp_path, monkeypatch, no_figures):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my_rule.py").write_text(doc_blocks("README.md", "python")[1])
    (tmp_path / "rules.yaml").write_text(doc_blocks("README.md", "yaml")[0])
    (command,) = (line for line in text("README.md").splitlines() if "my_rule.py:" in line)
    for words in (["rules.yaml"], shlex.split(command, comments=True)[2:]):
        code, _, error = cli(*words, "seeds=2", "--jobs", 1)
        assert code == 0, error
    rows = [row for name in ("rules", "mine") for row in read_csv(tmp_path / "results" / name / "table.csv")]
    assert [row["rule"] for row in rows] == ["rayleigh", "determinant", "doubling", "my_rule.py:Diagonal"]
    assert all(float(row["regret"]) < float(row["random_regret"]) / 5 for row in rows)


def test_the_public_api_is_documented_and_its_examples_run(capsys):
    for name in privlsvi.__all__:
        # A dataclass makes up a __doc__ of its own, so look for the written one.
        member = getattr(privlsvi, name)
        if inspect.isclass(member) or inspect.isfunction(member):
            assert f'"""{(member.__doc__ or "no docstring").splitlines()[0]}' in inspect.getsource(member), name
        assert re.search(rf"`(privlsvi\.)?{name}\b", " ".join(map(text, PAGES))), name
    for example in doc_blocks("docs/api.md", "python"):
        exec(example, {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_a_file_and_a_heading(page):
    for link, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", text(page)):
        target = (ROOT / page).parent / link if link else ROOT / page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.+)", text(target), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_quickstart_learns_under_privacy_and_soft_learns_faster(run, tmp_path):
    run("quickstart", "seeds=2", "privacy.epsilon=1")
    note, soft = read_csv(tmp_path / "out" / "table.csv")
    assert float(soft["regret"]) < float(note["regret"]) / 8
    for row in read_csv(tmp_path / "out" / "runs.csv"):
        assert float(row["final_gap"]) < (float(row["optimal_value"]) - float(row["random_value"])) / 10


def test_the_readmes_table_is_the_committed_one():
    def cells(page):
        lines = (line.replace("\\", "").split("|")[1:-1] for line in text(page).splitlines() if " ± " in line)
        return [[cell.strip() for cell in line] for line in lines if line]

    assert cells("README.md") == cells("results/headline/readme-table.md") != []


@pytest.mark.parametrize("page", ["README.md", "results/README.md"])
def test_every_quoted_interval_stands_in_a_committed_table(page):
    tables = "".join(text(table) for table in (ROOT / "results").glob("*/**/*.md"))
    pattern = rf"\({NUMBER} ± {NUMBER}\){POWER}|{NUMBER} (?:\[{NUMBER}, {NUMBER}\]|± {NUMBER})"
    quoted = re.findall(pattern, " ".join(text(page).replace("\N{MINUS SIGN}", "-").split()))
    assert quoted
    assert [each for each in quoted if not re.search(rf"[ *]{re.escape(each.rstrip('.'))}[ *]", tables)] == []
