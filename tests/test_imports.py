"""Imports point one way, those inside functions included."""

import ast
import graphlib

from support import ROOT

MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "privlsvi").rglob("*.py")
}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield f"{node.module}.{alias.name}" if f"{node.module}.{alias.name}" in MODULES else node.module


GRAPH = {name: set(imports_of(path)) & MODULES.keys() for name, path in MODULES.items()}


def test_no_circle_of_imports():
    assert len(list(graphlib.TopologicalSorter(GRAPH).static_order())) == len(MODULES) > 100


def test_the_engines_and_the_reports_know_no_particular_learner():
    users = [name for name in GRAPH if name.split(".")[1:2] in (["engines"], ["reports"], ["player"], ["agent"])]
    learners = ("privlsvi.lsvi", "privlsvi.batched", "privlsvi.logs")
    assert len(users) > 20
    assert [(name, each) for name in users for each in GRAPH[name] if each.startswith(learners)] == []
