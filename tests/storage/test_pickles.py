"""Pickles are stored data: those of every release load and go on, and new ones name no internal class."""

import copy
import json
import lzma
import pickle
import pickletools

import pytest
from released import pickled
from support import ROOT, play, small_mdp

import privlsvi
from privlsvi import Agent, InputError, Privacy
from privlsvi.privacy.mechanisms import blt
from privlsvi.storage.pickles import forms

pytestmark = pytest.mark.filterwarnings("ignore:a copy of a private agent")
FOLDERS = {folder.name: folder for folder in sorted((ROOT / "tests").glob("pickles_*"))}
EXPECTED = {name: json.loads((folder / "expected.json").read_text()) for name, folder in FOLDERS.items()}


def require_as_expected(name, agent, policy, expected):
    env = pickled.ENVS[pickled.AGENTS[name][0]]()
    assert pickled.choices(env, policy) == pickled.choices(env, agent.policy) == expected["policy"]
    assert pickled.go_on(env, agent) == expected["agent"] | {"numbers": pytest.approx(expected["agent"]["numbers"])}


@pytest.mark.parametrize(("folder", "name"), [(folder, name) for folder in FOLDERS for name in EXPECTED[folder]])
def test_a_releases_pickles_load_and_go_on_as_they_would_have(folder, name):
    samples = pickle.loads(lzma.decompress((FOLDERS[folder] / "samples.pickle.xz").read_bytes()))[name]
    agent, policy, run = (pickle.loads(samples[kind]) for kind in ("agent", "policy", "run"))
    twins = [pickle.loads(pickle.dumps(each)) for each in (agent, policy)]
    require_as_expected(name, agent, policy, EXPECTED[folder][name])
    require_as_expected(name, *twins, EXPECTED[folder][name])
    assert [run.updates, run.regret, run.mean_return, run.ledger] == EXPECTED[folder][name]["run"]
    assert pickle.loads(pickle.dumps(run)) == run


@pytest.mark.parametrize("name", pickled.AGENTS)
def test_a_new_pickle_names_no_internal_class_and_goes_on(name):
    env_name, options = pickled.AGENTS[name]
    env = pickled.ENVS[env_name]()
    agent, run = pickled.stopped(env, **options), privlsvi.simulate(env, episodes=20, **options)
    saved = pickle.dumps([agent, agent.policy, run, options])
    texts = {text for _, text, _ in pickletools.genops(saved) if isinstance(text, str)}
    assert {text for text in texts if text.startswith("privlsvi")} == {"privlsvi"}
    expected = next(each[name] for each in EXPECTED.values() if name in each)
    require_as_expected(name, *pickle.loads(saved)[:2], expected)


class Counting(Agent):
    def act(self, observation):
        self.acts = getattr(self, "acts", 0) + 1
        return super().act(observation)


def test_a_subclass_keeps_its_class_and_its_attributes():
    agent = Counting(small_mdp(), episodes=9, privacy=None)
    agent.act(0)
    assert [(type(each), each.acts) for each in (pickle.loads(pickle.dumps(agent)), copy.deepcopy(agent))] == [
        (Counting, 1)
    ] * 2


def test_the_noise_goes_on_under_its_own_gaps_where_a_fit_would_give_others(monkeypatch):
    agent = Agent(small_mdp(), episodes=100, privacy=Privacy(epsilon=200), seed=0)
    play(small_mdp(), agent, 30)
    saved = pickle.dumps(agent)
    monkeypatch.setattr(blt, "fitted_gaps", lambda releases, fit=blt.fitted_gaps: fit(50 * releases))
    twin = pickle.loads(saved)
    assert (play(small_mdp(), twin, 70), twin.ledger) == (play(small_mdp(), agent, 70), agent.ledger)


def test_a_newer_format_is_refused(monkeypatch):
    saved = pickle.dumps(privlsvi.Policy([[0]]))
    monkeypatch.setattr(forms, "FORMAT", 2)
    with pytest.raises(InputError, match="newer privlsvi"):
        pickle.loads(saved)
