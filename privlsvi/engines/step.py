"""The `step` engine: the plain Gymnasium loop, and the reference for the other two."""

from typing import Any

import numpy as np

from privlsvi.engines.recorder import Recorder
from privlsvi.learning import Learner
from privlsvi.mdp.base import LinearMDP
from privlsvi.player import PlayedEpisodes, Player, Step
from privlsvi.problem import as_reward, require_no_mask

_MOST_WAITING = 64


def seeded_reset(env: LinearMDP, seed: int) -> tuple[Any, dict[str, Any]]:
    try:
        return env.reset(seed=seed)
    except (ValueError, OverflowError, TypeError):  # NumPy's RandomState, and many simulators, take 32 bits at most.
        return env.reset(seed=seed % 2**31)


class _BatchingPlayer(Player):
    """Between stops, it hands over many episodes at once, which are summed several times faster."""

    def __init__(self, learner: Learner, rng: np.random.Generator) -> None:
        super().__init__(learner, rng)
        self._waiting: list[list[Step]] = []

    def _finish(self, steps: list[Step]) -> None:
        learner = self._learner
        self._waiting.append(steps)
        self._steps = []
        self._choice = None
        if len(self._waiting) in (_MOST_WAITING, (learner.next_stop or learner.method.episodes) - learner.users):
            learner.add(PlayedEpisodes(self._problem, self._waiting))
            self._waiting = []
            learner.update()


def run_steps(env: LinearMDP, learner: Learner, recorder: Recorder, seed: int, action_rng: np.random.Generator) -> None:
    # A feature function is called as soon as its episode ends, since it may draw from the environment's generator.
    player = (_BatchingPlayer if learner.method.problem.finite else Player)(learner, action_rng)
    for episode in range(learner.method.episodes):
        observation, info = env.reset() if episode else seeded_reset(env, seed)
        total = 0.0
        regret = None
        for steps_left in reversed(range(env.horizon)):
            require_no_mask(info)
            observation, reward, terminated, truncated, info = env.step(player.act(observation))
            reward = as_reward(reward)
            done = terminated or truncated or not steps_left
            player.observe(reward, observation, done, info.get("ended"))
            total += reward
            if "regret" in info:
                regret = (regret or 0.0) + info["regret"]
            if done:
                break
        recorder.played(total, regret)
        recorder.note_any_update()
