"""The Gymnasium side of a learner: act, observe, and check and collect each episode."""

import itertools
from typing import Any, NamedTuple

import numpy as np

from privlsvi.arrays import Bools
from privlsvi.common.errors import InputError, warn
from privlsvi.features.observations import as_batch, as_state, same
from privlsvi.features.vectors import Vectors
from privlsvi.learning import Learner
from privlsvi.policies.tables import ActionTable
from privlsvi.privacy.trajectories import Trajectories
from privlsvi.privacy.transitions import Transitions, require_early_ends
from privlsvi.problem import Problem, as_reward, checked_rewards

Choice = tuple[Any, ...]  # The state and the action; and then their features, if the policy needed those.
Step = tuple[Choice, float, Any]  # With the reward, and the state that it led to, or None.


class PlayedEpisodes(NamedTuple):
    """Each user's steps. An abandoned episode has none, and so adds nothing to any sum."""

    problem: Problem
    episodes: list[list[Step]]

    def _steps(self) -> tuple[list[Step], Bools]:
        """All that were played, in the order of their places in an array (H, n), and those places."""
        steps = [step for at_once in itertools.zip_longest(*self.episodes) for step in at_once if step]
        return steps, np.arange(self.problem.horizon)[:, None] < [len(episode) for episode in self.episodes]

    @property
    def transitions(self) -> Transitions:
        problem = self.problem
        steps, played = self._steps()
        if not steps:
            return Transitions.blank(problem, len(self.episodes))
        choices, rewards, following = zip(*steps, strict=True)
        states, actions, *chosen = zip(*choices, strict=True)
        features = Vectors(np.array(chosen[0])) if chosen else problem.features.at(np.array(states), np.array(actions))
        transitions = Transitions.blank(problem, len(self.episodes), features.spread(played))
        played = played[..., None]
        transitions.weights[:] = played
        transitions.rewards[played] = rewards
        if reached := [state for state in following if state is not None]:
            transitions.continues[played] = [state is not None for state in following]
            transitions.next_states[transitions.continues] = reached if problem.finite else np.concatenate(reached)
        return transitions

    @property
    def trajectories(self) -> Trajectories:
        trajectories = Trajectories.blank(self.problem, len(self.episodes))
        steps, played = self._steps()
        if steps:
            trajectories.observations[played] = np.array([choice[0] for choice, _, _ in steps])
            trajectories.actions[played] = [choice[1] for choice, _, _ in steps]
            trajectories.rewards[played] = [reward for _, reward, _ in steps]
            trajectories.played[:] = played
        return trajectories


class Player:
    """Plays a learner's policy one step at a time. A call that raises InputError or BudgetError changes nothing."""

    def __init__(self, learner: Learner, rng: np.random.Generator) -> None:
        self._learner = learner
        self._action_rng = rng
        self._problem = learner.method.problem
        self._finite = self._problem.finite
        self._steps: list[Step] = []
        self._choice: Choice | None = None

    def act(self, observation: Any) -> int:
        """The action for the current step of the current episode."""
        h = len(self._steps)
        state = self._checked(observation)
        if h and not (state == self._steps[-1][2] if self._finite else same(state, self._steps[-1][2])):
            raise InputError(
                f"act() was given another observation than the one that step {h - 1} led to. "
                "If the environment was reset in mid-episode, call abandon() first."
            )
        policy = self._learner.policy
        if isinstance(policy.representation, ActionTable):
            action = policy.representation.pick(h, state, self._action_rng)
            self._choice = state, action
            return action
        actions, features = policy.decide(h, state, self._problem.features, self._action_rng)
        action = actions.item()
        self._choice = (state[0], action) if features is None else (state[0], action, features[0])
        return action

    def observe(self, reward: float, next_observation: Any, done: bool, ended: bool | None = None) -> None:
        """Record what the last action led to. `done` is `terminated or truncated`.

        `ended` is `info["ended"]`: whether the episode truly ended, and was not merely cut off at step H.
        """
        problem = self._problem
        if self._choice is None:
            raise InputError("observe() was called without an action; call act() first.")
        reward = as_reward(reward)
        if not problem.reward_range[0] <= reward <= problem.reward_range[1]:
            reward = checked_rewards(np.array([reward]), problem.reward_range).item()
        done = _flag("done", done)
        if len(self._steps) + 1 == problem.horizon:
            last = self._last_steps((self._choice, reward), next_observation, ended)
            if not done:
                self._warn_of_a_new_user()
            self._finish([*self._steps, *last])
        elif done:
            require_early_ends(problem)
            self._finish([*self._steps, (self._choice, reward, None)])
        else:
            self._steps.append((self._choice, reward, self._checked(next_observation)))
            self._choice = None

    def abandon(self) -> None:
        """Drop the episode in progress. It still counts as one of the K, so that leaving shifts no release."""
        if self._steps or self._choice is not None:
            self._finish([])

    def _finish(self, steps: list[Step]) -> None:
        self._learner.add(PlayedEpisodes(self._problem, [steps]))
        self._steps = []
        self._choice = None
        self._learner.update()

    def _checked(self, observation: Any) -> Any:
        problem = self._problem
        if not self._finite:
            return as_batch(problem.observation_space, observation)
        if type(observation) is int and 0 <= observation < problem.states:
            return observation
        return as_state(problem.observation_space, problem.states, observation)

    def _last_steps(self, step: tuple[Any, float], observation: Any, ended: bool | None) -> list[Step]:
        """What step H adds to the episode."""
        leads_on = self._learner.method.reads_last_state and self._survives_the_cut(ended)
        return [(*step, self._checked(observation) if leads_on else None)]

    def _survives_the_cut(self, ended: bool | None) -> bool:
        if ended is None and self._problem.ends_early:
            raise InputError(
                'pooled steps use the last step\'s next state too, so observe() needs ended=info["ended"] at step H, '
                "to tell a true end from the cut; or set pool_steps to false."
            )
        return not (self._problem.ends_early and _flag("ended", ended))

    def _warn_of_a_new_user(self) -> None:
        privacy = self._learner.method.privacy
        if privacy.private and privacy.episodes_per_user == 1:
            warn(
                f"the episode reached H = {self._problem.horizon} steps with done=False, so what follows counts as a "
                "new user. If one person goes on, the stated epsilon does not hold for them; end each episode at H, "
                "or set privacy.episodes_per_user to the most episodes that one person can span."
            )


def _flag(name: str, value: Any) -> bool:
    if value is True or value is False:
        return value
    if np.asarray(value).dtype.kind in "biuf" and np.size(value) == 1 and np.asarray(value).item() in (0, 1):
        return bool(np.asarray(value).item())
    raise InputError(f"{name} is {value!r}; it must be True or False.")
