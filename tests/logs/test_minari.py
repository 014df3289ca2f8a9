"""Datasets that Minari itself wrote."""

import json

import minari
import numpy as np
import pytest
from gymnasium import spaces
from logged import clean_sums
from minari.data_collector import EpisodeBuffer
from support import contents

import privlsvi
from privlsvi import InputError, Log, Privacy

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:minari")
KEYS = {"reward_range": [0, 1], "horizon": 2}


@pytest.fixture
def written(tmp_path, monkeypatch):
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path))

    def write(space, episodes, actions=None):
        """Each episode is its observations, and whether it truly ended."""
        buffers = []
        for observations, steps, ended in episodes:
            last = np.arange(steps) == steps - 1
            taken = {"actions": np.full(steps, 6), "rewards": np.ones(steps)}
            buffers.append(
                EpisodeBuffer(
                    observations=observations,
                    terminations=last & ended,
                    truncations=last & (not ended),
                    infos={},
                    **taken,
                )
            )
        return minari.create_dataset_from_buffers(
            "secret-v0",
            buffers,
            observation_space=space,
            action_space=actions or spaces.Discrete(2, start=5),
            author="secret",
        )

    return write


WALKS = [
    (np.array([0, 1, 0]), 2, False),
    (np.array([1, 1]), 1, True),
    (np.array([0, 0]), 1, False),
    (np.array([1, 0, 1, 1]), 3, True),
]


def test_the_final_observation_keeps_the_last_step_of_a_pooled_or_truncated_episode(written, tmp_path):
    dataset = written(spaces.Discrete(2), WALKS)
    for source in (dataset, tmp_path / "secret-v0", tmp_path / "secret-v0" / "data"):
        found = clean_sums(source, KEYS | {"stationary": True})
        assert found["matrices"].clean.tolist() == [0, 3, 0, 3]
        assert found["statistics"].clean.reshape(4, 4)[:, 1::2].tolist() == [[1.5, 1.5], [1, 2], [2, 0], [0, 1]]
    assert Log(dataset, **KEYS, missing="refuse").read()[1] == []
    assert Log(dataset.filter_episodes(lambda episode: episode.id < 3), **KEYS).read()[0].users == 3


@pytest.mark.filterwarnings("ignore:.*not advised")
def test_a_result_copies_no_metadata_and_recommends_without_the_dataset(written, tmp_path):
    result = privlsvi.learn(Log(written(spaces.Discrete(2), WALKS), **KEYS), privacy=Privacy(epsilon=1))
    result.save(tmp_path / "out")
    assert not any(b"secret" in content for content in contents(tmp_path / "out").values())
    rows = {"observation": [0, 1, 1], "earlier_rows": [0, 0, 1]}
    assert (
        privlsvi.load(tmp_path / "out").recommend(rows)
        == result.recommend(rows)
        == (5 + result.policy.actions[rows["earlier_rows"], rows["observation"]]).tolist()
    )


def test_a_box_takes_a_mesh_and_an_unbounded_one_needs_ranges(written):
    space = spaces.Box(np.array([0, -np.inf]), np.array([1, np.inf]), dtype=np.float64)
    dataset = written(space, [(np.array([[0.25, 9], [1, 9]]), 1, True)])
    with pytest.raises(InputError, match=r"observation_1 .* is unbounded"):
        Log(dataset, **KEYS, mesh=2)
    found = clean_sums(dataset, KEYS | {"mesh": 2, "numbers": {"observation_0": [0, 1]}})
    assert found["statistics"].clean[:4] == pytest.approx([0, 0, 0.375, 0.125])


def test_a_tuple_of_discrete_spaces_gives_a_state_for_each_combination(written):
    space = spaces.Tuple([spaces.Discrete(2), spaces.Discrete(3, start=1)])
    dataset = written(space, [((np.array([1, 0]), np.array([2, 1])), 1, True)])
    assert np.flatnonzero(clean_sums(dataset, KEYS)["matrices"].clean).tolist() == [2 * (3 + 1) + 1]


def test_a_dataset_with_no_stored_spaces_or_no_range_is_refused(written, tmp_path):
    dataset = written(spaces.Discrete(2), WALKS)
    with pytest.raises(InputError, match=r"log\.reward_range is missing"):
        Log(dataset, horizon=2)
    path = tmp_path / "secret-v0" / "data" / "metadata.json"
    path.write_text(
        json.dumps({key: value for key, value in json.loads(path.read_text()).items() if key != "action_space"})
    )
    with pytest.raises(InputError, match="no stored spaces"):
        Log(tmp_path / "secret-v0", **KEYS)


def test_a_horizon_is_required_and_parts_that_are_not_declared_are_not_read(written):
    space = spaces.Dict(bits=spaces.MultiBinary(2), mission=spaces.Text(20))
    dataset = written(space, [({"bits": np.ones((2, 2), np.int8), "mission": ["go"] * 2}, 2, False)])
    with pytest.raises(InputError, match="observation_2 of the Minari dataset is no number"):
        Log(dataset, **KEYS)
    declared = {"categories": {"observation_1": [0, 1]}}
    with pytest.raises(InputError, match=r"log\.horizon is missing"):
        Log(dataset, reward_range=[0, 1], **declared)
    assert clean_sums(dataset, KEYS | declared)["matrices"].clean.tolist() == [0, 0, 0, 1] * 2
