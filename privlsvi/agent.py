"""The Gymnasium side of the learner: act, observe, and check and buffer one episode."""

from dataclasses import replace
from typing import Any, NamedTuple, Unpack

import gymnasium
import numpy as np

from privlsvi.arrays import Floats
from privlsvi.common.errors import InputError, warn
from privlsvi.common.seeding import checked_seed
from privlsvi.common.services import Pickled
from privlsvi.config.resolving import Options, resolve
from privlsvi.features.observations import as_batch, as_state, same
from privlsvi.features.vectors import Vectors
from privlsvi.learning import Learner
from privlsvi.mdp.base import problem_of
from privlsvi.policies.policy import Policy
from privlsvi.privacy.transitions import Transitions, require_early_ends
from privlsvi.problem import Problem, as_reward, checked_rewards

Step = tuple[Any, float, Any]  # The choice, the reward, and the state that it led to, or None.


class PlayedEpisode(NamedTuple):
    """One user's steps. An abandoned episode has none, and so adds nothing to any sum."""

    problem: Problem
    steps: list[Step]

    @property
    def transitions(self) -> Transitions:
        problem = self.problem
        episode = Transitions.blank(problem, 1)
        if not self.steps:
            return episode
        choices, rewards, states = zip(*self.steps, strict=True)
        episode.weights[: len(rewards)] = 1
        episode.rewards[: len(rewards), 0, 0] = rewards
        reached = states[:-1] if states[-1] is None else states
        if reached:
            episode.continues[: len(reached)] = True
            episode.next_states[: len(reached), 0, 0] = reached if problem.finite else np.concatenate(reached)
        if isinstance(choices[0], tuple):
            features = problem.features.at(*map(np.array, zip(*choices, strict=True)))
        else:
            features = Vectors(np.array(choices))
        return replace(episode, features=features.spread(episode.weights[..., 0] > 0))


class Player:
    """Plays a learner's policy one step at a time. A call that raises InputError or BudgetError changes nothing."""

    def __init__(self, learner: Learner) -> None:
        self._learner = learner
        self._problem = learner.method.problem
        self._finite = self._problem.finite
        self._steps: list[Step] = []
        self._choice: tuple[Any, int] | Floats | None = None  # (s, a), or phi if the policy needed it.

    def act(self, observation: Any) -> int:
        """The action for the current step of the current episode."""
        h = len(self._steps)
        policy = self._learner.policy
        state = self._checked(observation)
        if h and not (state == self._steps[-1][2] if self._finite else same(state, self._steps[-1][2])):
            raise InputError(
                f"act() was given another observation than the one that step {h - 1} led to. "
                "If the environment was reset in mid-episode, call abandon() first."
            )
        if self._finite and policy.actions is not None:
            action = policy.actions.item(h, state)
            self._choice = state, action
        else:
            actions, features = policy.decide(h, state, self._problem.features)
            action = actions.item()
            self._choice = (state[0], actions.item()) if features is None else features[0]
        return action

    def observe(self, reward: float, next_observation: Any, done: bool, ended: bool | None = None) -> None:
        """Record what the last action led to. `done` is `terminated or truncated`.

        `ended` is `info["ended"]`: whether the episode truly ended, and was not merely cut off at step H.
        """
        problem = self._problem
        method = self._learner.method
        if self._choice is None:
            raise InputError("observe() was called without an action; call act() first.")
        reward = as_reward(reward)
        done = _flag("done", done)
        last = len(self._steps) + 1 == problem.horizon
        if not problem.reward_range[0] <= reward <= problem.reward_range[1]:
            reward = checked_rewards(np.array([reward]), problem.reward_range).item()
        if done and not last:
            require_early_ends(problem)
        leads_on = self._survives_the_cut(ended) if last and method.reads_last_state else not (done or last)
        step = (self._choice, reward, self._checked(next_observation) if leads_on else None)
        if not (done or last):
            self._steps.append(step)
            self._choice = None
            return
        privacy = method.privacy
        if not done and privacy.private and privacy.episodes_per_user == 1:
            warn(
                f"the episode reached H = {problem.horizon} steps with done=False, so what follows counts as a new "
                "user. If one person goes on, the stated epsilon does not hold for them; end each episode at H, or "
                "set privacy.episodes_per_user to the most episodes that one person can span."
            )
        self._finish([*self._steps, step])

    def abandon(self) -> None:
        """Drop the episode in progress. It still counts as one of the K, so that leaving shifts no release."""
        if self._steps or self._choice is not None:
            self._finish([])

    def _finish(self, steps: list[Step]) -> None:
        self._learner.add(PlayedEpisode(self._problem, steps))
        self._steps = []
        self._choice = None
        self._learner.update()

    def _checked(self, observation: Any) -> Any:
        space = self._problem.observation_space
        return as_state(space, self._problem.states, observation) if self._finite else as_batch(space, observation)

    def _survives_the_cut(self, ended: bool | None) -> bool:
        if ended is None and self._problem.ends_early:
            raise InputError(
                'pooled steps use the last step\'s next state too, so observe() needs ended=info["ended"] at step H, '
                "to tell a true end from the cut; or set pool_steps to false."
            )
        return not (self._problem.ends_early and _flag("ended", ended))


def _flag(name: str, value: Any) -> bool:
    if value is True or value is False:
        return value
    if np.asarray(value).dtype.kind in "biuf" and np.size(value) == 1 and np.asarray(value).item() in (0, 1):
        return bool(np.asarray(value).item())
    raise InputError(f"{name} is {value!r}; it must be True or False.")


class Agent(Player, Pickled):
    """Call `act`, then `observe`, at every step of at most `episodes` episodes, one for each user.

    `privacy=None` adds no noise. An argument left at None takes its default from `method`. Whoever knows `seed`
    knows the noise; None takes fresh entropy.
    """

    def __init__(self, env: gymnasium.Env[Any, Any], *, seed: int | None = None, **options: Unpack[Options]) -> None:
        method = resolve(problem_of(env), options)
        method.require_room(real_parties=True)
        seed = None if seed is None else checked_seed(seed)
        super().__init__(method.build(seed))

    @property
    def updates(self) -> list[int]:
        """The episodes after which the policy changed."""
        return list(self._learner.updates)

    @property
    def policy(self) -> Policy:
        """The latest policy."""
        return self._learner.policy

    @property
    def frozen(self) -> bool:
        """Whether `privacy.max_updates` was reached, so that the policy is final."""
        return self._learner.frozen

    @property
    def ledger(self) -> dict[str, Any]:
        """The releases made so far, and the mu and (epsilon, delta) that they spent."""
        return self._learner.ledger
