"""Imports point one way, those inside functions included."""

import ast
import graphlib
import importlib
import re
import sys

import pytest
from support import ROOT, play

import privlsvi
from privlsvi.learners.rules import Rule
from privlsvi.learners.shrinkage import BestMean

MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "privlsvi").rglob("*.py")
}


def imports_of(path):
    """With the names that are given to `import_module`, as far as they are written out."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield f"{node.module}.{alias.name}" if f"{node.module}.{alias.name}" in MODULES else node.module
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith("import_module"):
            yield from re.findall(r"privlsvi\.[\w.]*\w|privlsvi(?=\.\{)", ast.unparse(node.args[0]))


GRAPH = {name: set(imports_of(path)) & MODULES.keys() for name, path in MODULES.items()}
LOADING = {("privlsvi.core.stored", "privlsvi.upgrades"), ("privlsvi.upgrades", "privlsvi.upgrades.pickles")}
UPWARD = {(name, each) for name in GRAPH for each in GRAPH[name]} & LOADING
GRAPH = {name: {each for each in GRAPH[name] if (name, each) not in LOADING} for name in GRAPH}

ORDER = ["core", "problem tables", "privacy mdp", "learners", "config", "reports", "agent sim", "experiments", "logs"]
ORDER += ["checks", "upgrades loading", "cli"]
LAYERS = {folder: place for place, layer in enumerate(ORDER) for folder in layer.split()}


def test_no_circle_of_imports():
    assert len(list(graphlib.TopologicalSorter(GRAPH).static_order())) == len(MODULES) > len(LAYERS)


def test_imports_follow_the_layers_and_only_loading_reaches_up():
    edges = [(name, each) for name in GRAPH for each in GRAPH[name] if name != "privlsvi"]
    assert [
        name
        for name, each in edges
        if each == "privlsvi" and not name.startswith(("privlsvi.cli", "privlsvi.experiments"))
    ] == []
    folders = {(name.split(".")[1], each.split(".")[1]) for name, each in edges if each != "privlsvi"}
    assert [(one, other) for one, other in folders if one != other and LAYERS[one] <= LAYERS[other]] == []
    assert ("learners", "mdp") not in folders
    assert UPWARD == LOADING


def test_a_hidden_import_is_seen(tmp_path):
    (tmp_path / "hidden.py").write_text('importlib.import_module("privlsvi.reports.render")')
    assert list(imports_of(tmp_path / "hidden.py")) == ["privlsvi.reports.render"]


def descendants(kind):
    return [kind, *(each for child in kind.__subclasses__() for each in descendants(child))]


def test_no_rule_planner_or_bonus_imports_anything_of_privacy():
    for name in MODULES:
        importlib.import_module(name)
    kinds = [each for base in (Rule, privlsvi.Planner, privlsvi.Bonus, privlsvi.Release) for each in descendants(base)]
    pending = list({each.__module__ for each in (*kinds, BestMean)} & MODULES.keys())
    assert "privlsvi.learners.pessimism" in pending
    for name in pending:
        pending += GRAPH[name] - set(pending)
    assert [name for name in pending if name.startswith("privlsvi.privacy")] == []


@pytest.mark.parametrize("path", [*ROOT.glob("envs/*.py"), *ROOT.glob("configs/**/*.py")], ids=lambda path: path.name)
def test_environments_and_examples_use_only_public_names(path):
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    names = {alias.name for node in nodes if getattr(node, "module", "") == "privlsvi" for alias in node.names}
    names |= {node.attr for node in nodes if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "privlsvi"}
    assert names <= set(privlsvi.__all__)
    assert not [each for each in imports_of(path) if each.startswith("privlsvi.")]


@pytest.mark.parametrize(("method", "env"), [("soft", "RiverSwim"), ("note", "RiverSwim"), ("soft", "Simplex")])
def test_an_update_runs_through_few_files(method, env):
    env, files = privlsvi.make(env, horizon=3), set()
    agent = privlsvi.Agent(
        env,
        episodes=9,
        privacy=privlsvi.Privacy(epsilon=1),
        method=method,
        rule=privlsvi.Rayleigh(alpha=1.0001, check_every=1),
        seed=0,
    )
    play(env, agent, 1)
    updates = len(agent.updates)
    sys.setprofile(lambda frame, *_: files.add(frame.f_code.co_filename))
    try:
        play(env, agent, 5)
    finally:
        sys.setprofile(None)
    ours = {file for file in files if file.startswith(str(ROOT / "privlsvi")) and "/mdp/" not in file}
    assert len(agent.updates) > updates
    assert len(ours) <= 16, sorted(ours)
