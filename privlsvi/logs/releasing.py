"""One private release of a log.

Some sums are over all users. Then each user either teaches the policy or judges it, so both parts may spend the rest.
"""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from privlsvi.core.arrays import Floats, Ints
from privlsvi.core.errors import InputError
from privlsvi.learners.lsvi import calibration_of
from privlsvi.logs import faults, values
from privlsvi.logs.episodes import LoggedEpisodes, Tally
from privlsvi.logs.gain import MOST_CUT, NO_GAIN, Bounds, Contrasts, allowing_for_luck, contradicts
from privlsvi.logs.model import Model, always, linear_model, table_model, with_cut_rows
from privlsvi.logs.outcome import Findings, Outcome, Worth, verdict_of
from privlsvi.logs.standins import MOST_WEIGHT, SHOWN, FollowUp, Response
from privlsvi.logs.states import whole_states
from privlsvi.logs.study import Study
from privlsvi.privacy import accounting
from privlsvi.privacy.accounting import OUTCOMES
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.running import GRAM
from privlsvi.privacy.summaries import Releases
from privlsvi.privacy.trust import Holder, Randomness


def release(study: Study, episodes: LoggedEpisodes, randomness: Randomness) -> Outcome:
    return _Release(replace(study, users=episodes.users), episodes, randomness).outcome()


class _Release:
    """Raw data leave `_episodes` only for a privatizer or for `Releases`."""

    def __init__(self, study: Study, episodes: LoggedEpisodes, randomness: Randomness) -> None:
        self._study = study
        self._declared = study.declared
        self._episodes = episodes
        self._randomness = randomness
        self._of_all = Releases(study.privacy, study.shares_of_all, randomness)
        self._of_held_out = Releases(study.privacy, study.shares_of_held_out if study.has_learners else {}, randomness)
        self._of_learners: dict[str, Floats] = {}
        self._learners_ledger: dict[str, Any] = {}
        self._found = Findings()

    def outcome(self) -> Outcome:
        study, users = self._study, self._episodes.users
        self._screen()
        tally = self._episodes.tally(study.pools_steps)
        self._count(tally)
        response = self._value_actions() if study.declared.horizon == 1 else self._count_responses(tally)
        policy = None
        if study.has_learners:
            held_out, learners = map(np.sort, np.split(self._randomness.permutation(users), [study.held_out(users)]))
            follow_up = FollowUp.of(self._of_all.follow_up(tally.follow_up), users)
            model = self._learn(learners, follow_up)
            self._describe(model)
            self._judge(held_out, model, follow_up, response)
            policy = model.policy
        found = self._found
        if policy is None or found.is_constant:
            policy = always(study.task, found.best_action or 0)
            over_best = NO_GAIN if found.best_gain else None
            found = replace(found, is_constant=True, gain=found.best_gain, over_best=over_best)
        found = replace(found, verdict=verdict_of(found, study.declared.chances is not None))
        released = self._of_learners | self._of_all.values | self._of_held_out.values
        return Outcome(study.sections(), users, released, policy, self._ledger(), found)

    def _find(self, **findings: Any) -> None:
        self._found = replace(self._found, **findings)

    def _screen(self) -> None:
        """A release of a misread column would waste the budget."""
        counts = self._of_all.faults(*self._episodes.faults)
        if reason := next(faults.refusals(self._declared, self._episodes.users, *counts), None):
            raise InputError(f"{reason}. `check` shows the cells. Only this test's 1% of the budget was spent.")

    def _count(self, tally: Tally) -> None:
        declared = self._declared
        rows = self._of_all.count("rows", tally.rows, declared.horizon).value
        logged = self._of_all.histogram("logged_actions", tally.first_actions)
        self._find(rows_used=round(float(np.clip(rows, 0, self._episodes.users * declared.horizon))))
        if declared.chances is not None and contradicts(logged, declared.chances):
            self._find(withheld="shares")

    def _count_responses(self, tally: Tally) -> Response:
        counts, sigma = self._of_all.histogram("responses", tally.responses, self._declared.horizon)
        return Response.of(counts[0], counts[1], sigma)

    def _value_actions(self) -> Response:
        study, declared = self._study, self._declared
        middle, width = study.task.reward_frame
        actions, propensities, rewards = self._episodes.first_rows()

        def table(name: str, power: int) -> Any:
            weights = np.minimum(1 / (study.cap * propensities), 1) ** power
            return self._of_all.moments(name, actions, weights, (rewards - middle) / width, study.task.actions)

        plain = table("rewards", 0)
        tables = values.Tables(plain, plain, plain)
        if study.weighs_values:
            tables = values.Tables(plain, table("weighted_rewards", 1), table("twice_weighted_rewards", 2))
        found = values.action_values(tables)
        if study.weighs_values:
            users = max((plain.observed + plain.missing).sum(), 1)
            widened = values.with_cuts(found, tables.weighted, users, study.cap, study.cap_can_bind)
            self._find(withheld=None if widened else "ratios")
            found = widened or values.action_values(values.Tables(plain, plain, plain))

        response = Response.of(plain.observed, plain.missing, 2 * plain.sigma)
        usual = values.value_of(plain, plain, np.ones(len(found)), values.z_of(1)).mean
        order = values.ranked(found, usual, study.pessimism)
        self._find(best_action=order[0], values=[_worth(action, found[action], middle, width) for action in order])
        if declared.propensity is not None and not self._found.withheld:
            self._find(best_gain=values.gain_of(order[0], found[order[0]], plain, response, declared.chances, width))
        return response

    def _learn(self, learners: Ints, follow_up: FollowUp) -> Model:
        study = self._study
        method = study.method(len(learners))
        calibration = calibration_of(*method)
        privatizer = Privatizer(*method, calibration, None)
        privatizer.parties = Holder(calibration, self._randomness)
        for steps in self._episodes.steps(learners, study.pools_steps):
            privatizer.add(steps)
        matrices, statistics = privatizer.release(GRAM), privatizer.release(OUTCOMES)
        self._of_learners = {GRAM: matrices, OUTCOMES: statistics}
        self._learners_ledger = {name: privatizer.ledger[name] for name in self._of_learners}

        rows = (self._found.rows_used or 0) * len(learners) / self._episodes.users
        self._find(reward_noise=study.noise_of_one_row / max(rows, 1))
        if self._declared.is_linear:
            return linear_model(method, calibration, matrices, statistics, study.shrinks)
        if self._declared.horizon > 1:
            statistics = with_cut_rows(matrices, statistics, calibration, follow_up.weights[1:])
        return table_model(method, calibration, matrices, statistics, rows, whole_states(self._declared))

    def _describe(self, model: Model) -> None:
        """A policy that leaves the best single action for no more users than noise could show becomes that action."""
        has_own_best = self._declared.horizon == 1 and self._found.best_gain
        best = self._found.best_action if has_own_best else model.best_action
        first_choices, departures = self._episodes.choices(model.policy, best or 0)
        chosen = self._of_all.histogram("chosen_actions", first_choices)
        departed = self._of_all.count("departures", departures)
        counts = np.maximum(chosen.value, 0)
        total = max(counts.sum(), 1)
        self._find(
            best_action=best,
            is_constant=bool(departed.value < min(SHOWN * departed.sigma, self._episodes.users / 10)),
            shares=(counts / total).tolist(),
            share_noise=chosen.sigma / min(total, self._episodes.users),
        )

    def _judge(self, users: Ints, model: Model, follow_up: FollowUp, response: Response) -> None:
        study, declared, found = self._study, self._declared, self._found
        if found.withheld or not len(users) or (found.is_constant and found.best_gain):
            return
        if max(follow_up.weights.prod(), response.weights.max()) > MOST_WEIGHT:
            self._find(withheld="follow-up")
            return
        stand_ins = model.mean_reward + (np.array(declared.net_range) - model.mean_reward) * response.weights.max()
        ends = declared.return_range
        centre = float(np.clip(model.mean_return, *ends))
        bounds = Bounds(ends, declared.summed(*stand_ins), centre, study.cap, study.cap_can_bind, follow_up, response)
        held = self._episodes.held_out(users, model, found.best_action or 0, follow_up, response)
        contrasts = Contrasts(held, bounds, self._of_held_out)
        self._find(held_out=len(users))
        if contrasts.contradicts_propensities:
            self._find(withheld="ratios", best_gain=None)
            return
        if declared.horizon > 1:
            self._find(best_gain=contrasts.best_over_log())
        if not found.is_constant:
            over_best = contrasts.policy_over_best()
            if declared.horizon == 1:
                over_best = allowing_for_luck(over_best, len(users) / self._episodes.users, study.task.actions)
            self._find(gain=contrasts.policy_over_log(), over_best=over_best)

    def _ledger(self) -> dict[str, Any]:
        lines = self._learners_ledger | self._of_all.lines | self._of_held_out.lines
        lines = {name: line | self._randomness.certified.get(name, {}) for name, line in lines.items()}
        learning = math.hypot(*(line["mu"] for line in self._learners_ledger.values()))
        parts = {"learning": learning, "holdout": self._of_held_out.mu}
        mu = math.hypot(self._of_all.mu, max(parts.values()))
        return accounting.ledger(self._study.privacy, accounting.LOG_HOLDER, lines | {"disjoint_parts": parts}, mu)


def _worth(action: int, value: values.Value, middle: float, width: float) -> Worth:
    mean = middle + width * value.mean
    is_hidden = value.cut > MOST_CUT or value.noise >= 0.5
    return Worth(action, None if is_hidden else mean, mean - width * value.below, mean + width * value.above)
