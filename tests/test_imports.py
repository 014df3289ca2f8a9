"""Imports point one way, those inside functions included."""

import ast
import graphlib
import sys

import pytest
from support import ROOT, play

import privlsvi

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


LAYERS = {"core": 0, "privacy": 1, "mdp": 1, "learners": 2, "sim": 3, "agent": 3, "experiments": 4, "reports": 4}
LAYERS |= {"logs": 4, "checks": 4, "upgrades": 5, "cli": 5, "loading": 5}


def test_no_circle_of_imports():
    assert len(list(graphlib.TopologicalSorter(GRAPH).static_order())) == len(MODULES) > len(LAYERS)


def test_imports_follow_the_layers():
    edges = [(name, each) for name in GRAPH for each in GRAPH[name] if "privlsvi" not in (name, each)]
    folders = {(name.split(".")[1], each.split(".")[1]) for name, each in edges}
    assert [pair for pair in folders if LAYERS[pair[0]] < LAYERS[pair[1]]] == []
    assert not folders & {("mdp", "privacy"), ("privacy", "mdp"), ("learners", "mdp")}


def test_rules_and_planners_never_import_a_privatizer():
    pending = [f"privlsvi.learners.{name}" for name in ("rules", "planners", "ucbvi", "bonuses", "release")]
    for name in pending:
        pending += GRAPH[name] - set(pending)
    assert [name for name in pending if name.startswith("privlsvi.privacy")] == []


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
    assert len(ours) <= 15, sorted(ours)
