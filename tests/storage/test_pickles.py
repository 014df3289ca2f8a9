"""Pickles are stored data: those of every release load and go on, and new ones name no internal class."""

import copy
import dataclasses
import functools
import json
import lzma
import pickle
import pickletools
import subprocess
import sys

import numpy as np
import pytest
from released import pickled
from support import ROOT, inside, play, small_mdp

import privlsvi
from privlsvi import Agent, InputError, Privacy
from privlsvi.core import stored
from privlsvi.privacy import laws, mechanisms

pytestmark = pytest.mark.filterwarnings("ignore:a copy of a private agent")
FOLDERS = {folder.name: folder for folder in sorted((ROOT / "tests").glob("pickles_*"))}
EXPECTED = {name: json.loads((folder / "expected.json").read_text()) for name, folder in FOLDERS.items()}


def today(ledger):
    """Before format 6, a ledger's top held what was spent."""
    if not ledger["private"] or "spent" in ledger:
        return ledger
    return ledger | ledger["budget"] | {"spent": {"mu": ledger["mu"], "epsilon": ledger["epsilon"]}}


@functools.cache
def unpacked(folder):
    return pickle.loads(lzma.decompress((FOLDERS[folder] / "samples.pickle.xz").read_bytes()))


def samples_of(folder, name):
    samples = unpacked(folder)[name]
    return [pickle.loads(samples[kind]) for kind in ("agent", "policy", "run")]


@pytest.mark.parametrize(("folder", "name"), [(folder, name) for folder in FOLDERS for name in EXPECTED[folder]])
def test_a_releases_pickles_keep_their_policies_and_go_on(folder, name):
    env, expected = pickled.ENVS[pickled.AGENTS[name][0]](), EXPECTED[folder][name]
    agent, policy, run = samples_of(folder, name)
    twin, twins_policy = pickle.loads(pickle.dumps([agent, policy]))
    for each in (
        policy.bind(env) if folder >= "pickles_5" else policy,
        agent.policy,
        twin.policy,
        twins_policy.bind(env),
    ):
        assert pickled.choices(env, each) == expected["policy"]
    assert [run.updates, run.regret, run.mean_return, run.ledger] == [*expected["run"][:3], today(expected["run"][3])]
    if folder < "pickles_6":
        assert run.best_value == run.greedy_value
        assert pickled.choices(env, agent.best_policy.bind(env)) == expected["policy"] or inside(agent)[0].release
    assert pickle.loads(pickle.dumps(run)) == run

    before, went_on = agent.updates, pickled.go_on(env, agent)
    assert before == [update for update in expected["agent"]["updates"] if update <= pickled.STOP]
    assert went_on["frozen"] == expected["agent"]["frozen"]
    assert pickled.mu_spent(agent) <= (agent.ledger.get("mu") or 0) * (1 + 1e-9)
    if name == "plain":  # With no noise and a deterministic policy, only the sums decide.
        assert went_on["updates"] == expected["agent"]["updates"]
    if "rule" in pickled.AGENTS[name][1] and name != "plain":  # A schedule spends what it would have.
        assert went_on["numbers"][0] == pytest.approx(expected["agent"]["numbers"][0])


@pytest.mark.parametrize(
    ("folder", "name"), [(folder, name) for folder in FOLDERS if folder < "pickles_5" for name in EXPECTED[folder]]
)
def test_an_old_agent_keeps_its_ledger_its_ridge_and_its_sums(folder, name):
    """`held.json` has what version 0.4 found in each sample."""
    expected = json.loads((FOLDERS[folder] / "held.json").read_text())[name]
    agent, _, _ = samples_of(folder, name)
    learner, privatizer = inside(agent)
    assert flat(agent.ledger) == pytest.approx(flat(today(expected["ledger"])))
    if learner.settings.batched:
        assert [np.abs(privatizer.total).sum()] == expected["sums"]
        return
    task, parties, calibration = learner.task, privatizer.parties, learner.calibration
    found = np.abs(parties.clean["matrices"]).sum(), calibration.ridge, calibration.eta
    if calibration.target_mu:
        values = np.linspace(0, 1, task.states) if task.states else lambda phi: np.abs(phi.rows).max(axis=(1, 2))
        privatizer.calibration, privatizer.points = dataclasses.replace(calibration, process=None), [privatizer.users]
        privatizer.passed = 1
        rest = privatizer.release_target(1, 0, *((values, 0, 1) if task.horizon > 1 else (None, 0, 0)))[0]
    elif hasattr(parties, "revealed"):
        rest = parties.revealed["statistics"] + parties.aggregated["statistics"]
    else:
        rest = getattr(parties, "silos", [parties])[0].clean["statistics"]
    assert [*found, np.abs(rest).sum()] == pytest.approx(expected["sums"])


def flat(value):
    if isinstance(value, dict | list):
        return [
            leaf
            for each in (sorted(value.items()) if isinstance(value, dict) else enumerate(value))
            for leaf in flat(each[1])
        ]
    return [value]


@pytest.mark.parametrize("name", pickled.AGENTS)
@pytest.mark.slow
def test_a_new_pickle_names_no_module_of_the_package_and_goes_on_as_the_original(name):
    env_name, options = pickled.AGENTS[name]
    env = pickled.ENVS[env_name]()
    agent, run = pickled.stopped(env, **options), privlsvi.simulate(env, episodes=20, **options)
    saved = pickle.dumps([agent, agent.policy, run, options])
    texts = {text for _, text, _ in pickletools.genops(saved) if isinstance(text, str)}
    assert {text.partition("@")[0] for text in texts if text.startswith("privlsvi")} <= {"privlsvi", "privlsvi.file"}
    twin, policy, *_ = pickle.loads(saved)
    assert pickled.choices(env, policy.bind(env)) == pickled.choices(env, agent.policy)
    assert pickled.go_on(env, twin) == pickled.go_on(env, agent)


MINE = """
import privlsvi

class Mine(privlsvi.Gradient):
    pass
"""


@pytest.mark.parametrize("where", ["beside the pickle", "in the working folder"])
def test_a_users_class_is_found_after_a_move(where, tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old" / "mine.py").write_text(MINE)
    agent = Agent(small_mdp(), episodes=99, privacy=None, method=f"{tmp_path}/old/mine.py:Mine")
    (tmp_path / "old" / "agent.pkl").write_bytes(pickle.dumps(agent))
    moved = (tmp_path / "old").rename(tmp_path / "new")
    opened = (
        f"load(open({str(moved / 'agent.pkl')!r}, 'rb'))"
        if where.startswith("beside")
        else "loads(open('agent.pkl', 'rb').read())"
    )
    script = f"import pickle; pickle.{opened}.act(0)"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=tmp_path if where.startswith("beside") else moved)


class Counting(Agent):
    def act(self, observation):
        self.acts = getattr(self, "acts", 0) + 1
        return super().act(observation)


def test_a_subclass_keeps_its_class_and_its_attributes():
    agent = Counting(small_mdp(), episodes=9, privacy=None, method="note")
    agent.act(0)
    assert [(type(each), each.acts) for each in (pickle.loads(pickle.dumps(agent)), copy.deepcopy(agent))] == [
        (Counting, 1)
    ] * 2


def test_the_noise_goes_on_as_it_began_whatever_the_formulas_have_become(monkeypatch):
    agent = Agent(small_mdp(), episodes=100, privacy=Privacy(epsilon=200), seed=0, method="note")
    play(small_mdp(), agent, 30)
    saved = pickle.dumps(agent)
    monkeypatch.setattr(mechanisms, "fitted_gaps", lambda releases, fit=mechanisms.fitted_gaps: fit(50 * releases))
    monkeypatch.setattr(laws, "noise_norm_bound", lambda *_: 1.0)
    twin = pickle.loads(saved)
    assert (play(small_mdp(), twin, 70), twin.ledger) == (play(small_mdp(), agent, 70), agent.ledger)


def test_a_newer_format_is_refused(monkeypatch):
    saved = pickle.dumps(privlsvi.Policy([[0]]))
    monkeypatch.setattr(stored, "FORMAT", 2)
    with pytest.raises(InputError, match="newer privlsvi"):
        pickle.loads(saved)
