"""A learner in your own Gymnasium loop."""

from typing import Any, Unpack

import gymnasium
import numpy as np

from privlsvi.config.forecast import never_updates
from privlsvi.config.keys import Options, from_keywords
from privlsvi.config.refusals import require_room
from privlsvi.config.resolve import resolve
from privlsvi.core.errors import InputError, warn
from privlsvi.core.seeding import checked_seed, stream
from privlsvi.core.stored import State, Stored
from privlsvi.learners.batched import BatchedLearner
from privlsvi.learners.lsvi import LsviLearner
from privlsvi.mdp.base import LinearMDP
from privlsvi.mdp.gymnasium.plain import agents_task
from privlsvi.privacy.steps import Step, steps_of_episodes
from privlsvi.problem.matrices import Vectors
from privlsvi.problem.observations import as_batch, as_state, same
from privlsvi.problem.policy import Policy
from privlsvi.problem.task import as_reward, checked_rewards, require_early_ends


class Agent(Stored):
    """Call `act`, then `observe`, at every step of at most `episodes` episodes, one for each user.

    `privacy=None` adds no noise. An argument left at None takes its default from `method`. Whoever knows `seed`
    knows the noise; None takes fresh entropy. `env` may be a plain Gymnasium task with a table and a time limit.
    A call that raises InputError or BudgetError changes nothing.
    """

    _first: tuple[int, int] | None = None  # For a plain task, the numbers of its first state and its first action.
    _spanned = 0  # The episodes that the current user has already filled, by going on past step H.

    def __init__(self, env: gymnasium.Env[Any, Any], *, seed: int | None = None, **options: Unpack[Options]) -> None:
        task, settings = resolve(agents_task(env), from_keywords(options))
        if settings.offline:
            raise InputError(
                "the method offline plays no real users; collect their log, and pass it to privlsvi.learn."
            )
        require_room(task, settings, real_parties=True)
        if cause := never_updates(task, settings):
            warn(cause)
        seed = None if seed is None else checked_seed(seed)
        self._learner = (BatchedLearner if settings.batched else LsviLearner)(task, settings, seed)
        self._action_rng = stream(seed, "actions")
        self._steps: list[Step] = []
        self._choice: tuple[Any, int, Vectors | None] | None = None
        if not isinstance(env.unwrapped, LinearMDP):
            self._first = int(vars(env.observation_space)["start"]), int(vars(env.action_space)["start"])

    def act(self, observation: Any) -> int:
        """The action for the current step of the current episode."""
        h = len(self._steps)
        finite = self._learner.task.finite
        state = self._checked(observation)
        if h and not (state == self._steps[-1][4] if finite else same(state, self._steps[-1][4])):
            raise InputError(
                f"act() was given another observation than the one that step {h - 1} led to. "
                "If the environment was reset in mid-episode, call abandon() first."
            )
        if finite:
            self._choice = state, self._learner.policy.pick(h, state, self._action_rng), None
        else:
            actions, features = self._learner.policy.decide(h, state, self._action_rng)
            self._choice = state, actions.item(), features
        return self._choice[1] + (self._first[1] if self._first else 0)

    def observe(self, reward: float, next_observation: Any, done: bool, ended: bool | None = None) -> None:
        """Record what the last action led to. `done` is `terminated or truncated`.

        `ended` is `info["ended"]`: whether the episode truly ended, and was not merely cut off at step H.
        """
        task = self._learner.task
        if self._choice is None:
            raise InputError("observe() was called without an action; call act() first.")
        reward = as_reward(reward)
        if not task.reward_range[0] <= reward <= task.reward_range[1]:
            reward = checked_rewards(np.array([reward]), task.reward_range).item()
        done = _flag("done", done)
        if len(self._steps) + 1 == task.horizon:
            last = self._last_steps((*self._choice, reward, None), next_observation, ended)
            if not done:
                self._require_a_further_episode()
            self._finish([*self._steps, *last], goes_on=not done)
        elif done:
            require_early_ends(task)
            self._finish([*self._steps, (*self._choice, reward, None)])
        else:
            self._steps.append((*self._choice, reward, self._checked(next_observation)))
            self._choice = None

    def abandon(self) -> None:
        """Drop the episode in progress. It still counts as one of the K, so that leaving shifts no release."""
        if self._steps or self._choice is not None:
            self._finish([])

    def _finish(self, steps: list[Step], goes_on: bool = False) -> None:
        self._learner.add(steps_of_episodes(self._learner.task, [steps]))
        self._steps = []
        self._choice = None
        self._spanned = self._spanned + 1 if goes_on else 0
        self._learner.update()

    def _checked(self, observation: Any) -> Any:
        task = self._learner.task
        if not task.finite:
            return as_batch(task.observation_space, observation)
        if self._first and isinstance(observation, int | np.integer):
            observation = observation - self._first[0]
        if type(observation) is int and 0 <= observation < task.states:
            return observation
        return as_state(task.observation_space, task.states, observation)

    def _last_steps(self, step: Step, observation: Any, ended: bool | None) -> list[Step]:
        """What step H adds to the episode. Only pooled steps use where it led."""
        task = self._learner.task
        if not self._learner.settings.pool_steps or task.horizon == 1:
            return [step]
        if ended is None and self._first:  # A plain task does not tell an end from the cut. Always leaving
            return []  # the step out is unbiased.
        if ended is None and task.ends_early:
            raise InputError(
                'pooled steps use the last step\'s next state too, so observe() needs ended=info["ended"] at step H, '
                "to tell a true end from the cut; or set pool_steps to false."
            )
        return [step] if task.ends_early and _flag("ended", ended) else [(*step[:4], self._checked(observation))]

    def _require_a_further_episode(self) -> None:
        """One person must not become many users."""
        privacy = self._learner.settings.privacy
        if privacy.private and self._spanned + 2 > privacy.episodes_per_user:
            raise InputError(
                f"the episode reached H = {self._learner.task.horizon} steps with done=False, and the stated epsilon "
                "covers no further step of this user; pass done=True at step H, or set privacy.episodes_per_user to "
                "the most episodes that one person can span."
            )

    @property
    def updates(self) -> list[int]:
        """The episodes after which the policy changed."""
        return list(self._learner.updates)

    @property
    def policy(self) -> Policy:
        """The latest policy, which explores."""
        return self._learner.policy

    @property
    def best_policy(self) -> Policy:
        """The policy to deploy: the pessimistic plan from the last update's release. It costs no privacy.

        With fresh targets, a batched method or a planner of your own, it is the latest policy's most likely actions.
        """
        return self._learner.pessimistic_policy or self.policy.greedy()

    @property
    def frozen(self) -> bool:
        """Whether `privacy.max_updates` was reached, so that the policy is final."""
        return self._learner.frozen

    @property
    def ledger(self) -> dict[str, Any]:
        """The guarantee, the releases made so far, and what those `spent`."""
        return self._learner.privatizer.ledger

    def __getstate__(self) -> State:
        if self._learner.settings.privacy.private:
            warn(
                "a copy of a private agent holds its raw data, and would spend the rest of the budget again; guard it "
                "as you would the data, and let only one of the two go on."
            )
        return super().__getstate__()

    def __setstate__(self, state: State) -> None:
        super().__setstate__(state)
        if self.policy.features is not None:
            self.policy.features = self._learner.task.features


def _flag(name: str, value: Any) -> bool:
    if value is True or value is False:
        return value
    if np.asarray(value).dtype.kind in "biuf" and np.size(value) == 1 and np.asarray(value).item() in (0, 1):
        return bool(np.asarray(value).item())
    raise InputError(f"{name} is {value!r}; it must be True or False.")
