"""The `step` engine: the plain Gymnasium loop, and the reference for the other two."""

from typing import Any

from privlsvi.agent import Player
from privlsvi.engines.recorder import Recorder
from privlsvi.learning import Learner
from privlsvi.mdp.base import LinearMDP
from privlsvi.problem import as_reward, require_no_mask


def seeded_reset(env: LinearMDP, seed: int) -> tuple[Any, dict[str, Any]]:
    try:
        return env.reset(seed=seed)
    except (ValueError, OverflowError, TypeError):  # NumPy's RandomState, and many simulators, take 32 bits at most.
        return env.reset(seed=seed % 2**31)


def run_steps(env: LinearMDP, learner: Learner, recorder: Recorder, seed: int) -> None:
    player = Player(learner)
    last = env.horizon - 1
    for episode in range(learner.method.episodes):
        observation, info = env.reset() if episode else seeded_reset(env, seed)
        total = 0.0
        regret = None
        h = 0
        done = False
        while not done:
            require_no_mask(info)
            observation, reward, terminated, truncated, info = env.step(player.act(observation))
            done = terminated or truncated or h == last
            reward = as_reward(reward)
            player.observe(reward, observation, done, info.get("ended"))
            total = total + reward
            h = h + 1
            if "regret" in info:
                regret = (regret or 0.0) + info["regret"]
        recorder.played(total, regret)
        recorder.note_any_update()
