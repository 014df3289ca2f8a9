"""What a release of a log says, for a reader who is no privacy researcher."""

import math
import textwrap
from collections.abc import Iterator
from typing import Any

import numpy as np

from privlsvi.core.gdp import epsilon_of
from privlsvi.logs import profiles
from privlsvi.logs.gain import Gain, Z, growth_needed
from privlsvi.logs.outcome import Outcome
from privlsvi.reports.cells import exact, measured
from privlsvi.reports.formats import as_markdown, as_text, markdown_text

FIGURE = "policy.png"
_MOST_COLUMNS = 4
_NEARLY_ALL = 0.95
_POLICY = "What the policy does"
Block = str | list[dict[str, Any]]  # A paragraph, or a table.
_WITHHELD = {
    "shares": "the shares of the users who got each action contradict log.propensity",
    "ratios": "the logged actions contradict log.propensity, which must be the chance of the action that was taken",
    "follow-up": "nearly all users were cut off before their episodes ended. A shorter log.horizon would help",
}


def sections(outcome: Outcome) -> dict[str, list[Block]]:
    found: dict[str, list[Block]] = {
        "What to do": [_decision(outcome)],
        "What the policy gains": list(_gains(outcome)),
        "What each action is worth": list(_actions(outcome)),
        _POLICY: list(_policy(outcome)),
        "Is there enough data?": [*_data(outcome)],
        "What is protected": [*_privacy(outcome)],
    }
    return {heading: blocks for heading, blocks in found.items() if blocks}


def markdown(found: dict[str, list[Block]]) -> str:
    parts = ["# A policy learnt from a log\n"]
    for heading, blocks in found.items():
        parts.append(f"## {heading}\n")
        parts += [markdown_text(each) + "\n" if isinstance(each, str) else as_markdown(each) for each in blocks]
        if heading == _POLICY:
            parts.append(f"![The policy's action]({FIGURE})\n")
    return "\n".join(parts)


def text(found: dict[str, list[Block]]) -> str:
    parts = []
    for heading, blocks in found.items():
        parts.append(f"{heading}\n{'-' * len(heading)}")
        parts += [textwrap.fill(each, 110) + "\n" if isinstance(each, str) else as_text(each) for each in blocks]
    return "\n".join(parts)


def _best(outcome: Outcome) -> str:
    action = outcome.declared.action_column.labels[outcome.findings.best_action or 0]
    return f'the action "{exact(action)}"'


def _is_one_action(outcome: Outcome) -> bool:
    """Whether the policy gives nearly everyone the best single action, as far as the noise can tell."""
    found = outcome.findings
    if outcome.declared.horizon > 1 or found.shares is None or found.best_action is None:
        return False
    return found.shares[found.best_action] >= _NEARLY_ALL and found.share_noise < 1 - _NEARLY_ALL


def _decision(outcome: Outcome) -> str:
    found = outcome.findings
    gain, over_best = found.gain, found.over_best
    if gain is None:
        why = "no users were held out" if outcome.declared.propensity else "the log declares no propensity"
        return (
            f"Keep the log's policy, or try the learnt one in a trial first. It could not be judged, because "
            f"{_WITHHELD.get(str(found.withheld), why)}. A learnt policy can be worse than the log's."
        )
    if over_best and gain.low > 0 < over_best.low:
        return f"Use the learnt policy. It is better than the log's, and better than giving everyone {_best(outcome)}."
    if over_best and gain.low > over_best.high:
        policy = "is worse than it" if over_best.high < 0 else "is not shown to add to it"
        return f"Give everyone {_best(outcome)}. That is better than the log's policy, and the learnt policy {policy}."
    if gain.low > 0 and _is_one_action(outcome):
        return f"Give everyone {_best(outcome)}. The learnt policy does nearly that, and is better than the log's."
    if gain.low > 0:
        simpler = f" It is not shown to be better or worse than giving everyone {_best(outcome)}." if over_best else ""
        return f"Use the learnt policy. It is better than the log's.{simpler}"
    if gain.high < 0:
        return "Keep the log's policy. The learnt one is worse, so do not use it."
    if gain.estimate is None and gain.cut > 2 * gain.noise / np.ptp(outcome.declared.return_range):
        return "Keep the log's policy. Too few of the log's users were treated as the learnt one would, to judge it."
    effect = min(max(gain.estimate or 0, (gain.high - gain.low) / 4), np.ptp(outcome.declared.return_range) / 10)
    more = _roughly(outcome.users * max(growth_needed(gain, effect) - 1, 0.5))
    return (
        f"Keep the log's policy for now, and gather about {more} more users. The learnt policy may be better or worse "
        f"than the log's. That many more would be likely to show a gain of {measured(effect, 2)}, if there is one."
    )


def _roughly(count: float) -> str:
    return f"{float(f'{count:.2g}'):,.0f}"


def _between(low: float, high: float) -> str:
    """With the digits that the interval's width can bear."""
    return " to ".join(_rounded(each, high - low) for each in (low, high))


def _rounded(value: float, width: float) -> str:
    return measured(round(value, 1 - math.floor(math.log10(width))) + 0.0, 6) if width > 0 else measured(value)


def _measure(outcome: Outcome) -> str:
    declared = outcome.declared
    summed = ", summed over a user's steps" if declared.horizon > 1 else ""
    net = ", with the costs counted" if declared.costs else ""
    return f"the mean of the column {exact(declared.reward)}{summed}{net}"


def _gains(outcome: Outcome) -> Iterator[Block]:
    found = outcome.findings
    rivals: dict[str, Gain | None] = {"the log's policy": found.gain, f"{_best(outcome)} for all": found.over_best}
    gains = {rival: gain for rival, gain in rivals.items() if gain}
    if not gains:
        return
    yield f"A gain is a {'fall' if outcome.declared.lower_is_better else 'rise'} in {_measure(outcome)}."
    yield [
        {
            "compared with": rival,
            "gain": None if gain.estimate is None else _rounded(gain.estimate, gain.high - gain.low),
            "95% interval": _between(gain.low, gain.high),
        }
        for rival, gain in gains.items()
    ]
    if cuts := [gain.cut for gain in gains.values() if gain.estimate is None]:
        yield (
            f"An estimate is left out, since about {max(cuts):.0%} of what it compares is too rare in the log, or is "
            "hidden by the noise. If the log took those actions with a small chance, a larger max_ratio would count "
            "them, at the price of more noise."
        )
    followed = " Users who were cut off are taken to be like those who went on." if outcome.declared.horizon > 1 else ""
    missing = (
        "is taken to be lost by chance, and gets the model's prediction" if found.values else "counts as the lowest one"
    )
    yield (
        f"This comes from {found.held_out:,} users who were chosen at random and kept from learning. It assumes that "
        "the propensities are true, and that the log could take every action that the policy takes. A missing reward "
        f"{missing}. A reward outside its range counts as the nearer end.{followed}"
    )


def _is_all_noise(outcome: Outcome) -> bool:
    return Z * (outcome.findings.reward_noise or 0) >= np.ptp(outcome.declared.net_range) / 2 > 0


def _actions(outcome: Outcome) -> Iterator[Block]:
    found, declared = outcome.findings, outcome.declared
    if found.values is None or found.shares is None or _is_all_noise(outcome):
        return
    shown = Z * found.share_noise < 0.25
    records: list[dict[str, Any]] = []
    for place in np.argsort(found.values)[::-1]:
        value = declared.sign * found.values[place]
        margin = Z * found.errors[place] if found.errors else 0
        record = {"action": declared.action_column.labels[place], "value": _rounded(value, 2 * margin)}
        record |= {"95% interval": _between(value - margin, value + margin)} if margin else {}
        records.append(record | ({"the policy gives it to": f"{found.shares[place]:.0%}"} if shown else {}))
    first = " at their first step" if declared.horizon > 1 else ""
    always = "always " if declared.horizon > 1 else ""
    shares = f"The shares are of the log's users{first}, to within about {max(Z * found.share_noise, 0.01):.0%}."
    yield (
        f"A value is {_measure(outcome)}, if everyone {always}got that action. It is the "
        "model's estimate, and not a test. "
        + (shares if shown else "The noise hides how many users the policy gives each action.")
    )
    yield records


def _policy(outcome: Outcome) -> Iterator[Block]:
    if outcome.declared.horizon > 1:
        yield "Steps are counted from 0, so step 0 is a user's first row."
    if _is_one_action(outcome):
        yield f"It gives nearly all of the log's users {_best(outcome)}, whatever their columns."
    elif profiles.can_be_listed(outcome):
        yield profiles.listed(outcome)
    elif directions := profiles.directions(outcome, _MOST_COLUMNS):
        yield "These columns change its choice most. That describes the policy, and is no proof that they matter."
        yield directions
    else:
        yield "No single column changes its choice much."


def _data(outcome: Outcome) -> Iterator[str]:
    found, declared = outcome.findings, outcome.declared
    if found.values is None or found.reward_noise is None or found.rows_used is None:
        return
    noise = Z * found.reward_noise
    effect = max(np.ptp(found.values), found.gain.low if found.gain else 0) / declared.horizon
    where = "" if declared.is_linear else " in a typical state"
    if _is_all_noise(outcome):
        yield "No. The privacy noise spans the whole range of the reward, so the policy is close to arbitrary."
    else:
        yield (
            f"The privacy noise moves an action's mean reward{where} by up to about {measured(noise, 2)}. That is "
            f"{'small' if noise < effect / 4 else 'not small'} beside {measured(effect, 2)}, the largest effect of a "
            "choice that these data suggest."
        )
    if found.gain and found.gain.noise > found.gain.sampling:
        yield "In the gain's interval, the privacy noise outweighs the data's own variation."
    yield f"About {_roughly(found.rows_used)} rows were whole, and were used. That count has noise too."


def _privacy(outcome: Outcome) -> Iterator[str]:
    privacy = outcome.config["privacy"]
    user = outcome.declared.user
    twice = epsilon_of(2**0.5 * outcome.ledger["mu"], privacy["delta"])
    unit = f"all rows with one id in the column {exact(user)}" if user else "one row"
    several = f", or up to {privacy['episodes_per_user']} of these" if privacy["episodes_per_user"] > 1 else ""
    yield (
        f"Each user's data are protected by differential privacy, with epsilon {measured(privacy['epsilon'], 6)} and "
        f"delta {exact(privacy['delta'])}. A user is {unit}{several}. Replacing one user's data by any others would "
        "hardly change the chance of any result: the smaller epsilon is, the less. A person who stands in the log as "
        "several users is protected less."
    )
    yield (
        f"The number of users, {outcome.users:,}, is public, and so is all that the config declares: the columns, "
        "their ranges and their categories. Every file of this result may be published. The protection does not cover "
        "a setting that was chosen by looking at the log, an error message, or the output of the command check."
    )
    yield (
        "Each further run on the same people spends the budget again, even if its result is thrown away. Two runs "
        f"like this one together have epsilon {measured(twice)}. Using this policy, as often as you like, spends "
        "nothing."
    )
