"""What a release of a log says, for a reader who is no privacy researcher."""

import math
import textwrap
from collections.abc import Iterator
from typing import Any

import numpy as np

from privlsvi.logs import profiles
from privlsvi.logs.gain import Gain, Z, growth_needed
from privlsvi.logs.outcome import Outcome
from privlsvi.privacy.gdp import epsilon_of
from privlsvi.reports.cells import exact, measured
from privlsvi.reports.formats import as_markdown, as_text, markdown_text

VALUES_FIGURE = "values.png"
POLICY_FIGURE = "policy.png"
_MOST_COLUMNS = 4
_ACTIONS = "What each action is worth"
_POLICY = "What the policy does"
Block = str | list[dict[str, Any]]  # A paragraph, or a table.
_WITHHELD = {
    "shares": "the shares of the users who got each action contradict log.propensity",
    "ratios": "the logged actions contradict log.propensity, which must be the chance of the action that was taken",
    "follow-up": "nearly all rewards are missing, or nearly all users were cut off before their episodes ended",
}


def sections(outcome: Outcome) -> dict[str, list[Block]]:
    found: dict[str, list[Block]] = {
        "What to do": [_decision(outcome)],
        "What is gained": list(_gains(outcome)),
        _ACTIONS: list(_actions(outcome)),
        _POLICY: list(_policy(outcome)),
        "What this assumes": [*_assumptions(outcome)],
        "Is there enough data?": [*_data(outcome)],
        "What is protected": [*_privacy(outcome)],
    }
    return {heading: blocks for heading, blocks in found.items() if blocks}


def figures(outcome: Outcome) -> dict[str, str]:
    """Their files, by section."""
    found = outcome.findings
    drawn = {_ACTIONS: VALUES_FIGURE} if found.values and not found.is_earlier else {}
    return drawn | ({} if found.is_constant else {_POLICY: POLICY_FIGURE})


def markdown(outcome: Outcome) -> str:
    parts = ["# A policy learnt from a log\n"]
    for heading, blocks in sections(outcome).items():
        parts.append(f"## {heading}\n")
        parts += [markdown_text(each) + "\n" if isinstance(each, str) else as_markdown(each) for each in blocks]
        if figure := figures(outcome).get(heading):
            parts.append(f"![{heading}]({figure})\n")
    return "\n".join(parts)


def text(outcome: Outcome) -> str:
    parts = []
    for heading, blocks in sections(outcome).items():
        parts.append(f"{heading}\n{'-' * len(heading)}")
        parts += [textwrap.fill(each, 110) + "\n" if isinstance(each, str) else as_text(each) for each in blocks]
    return "\n".join(parts)


def _best(outcome: Outcome) -> str:
    action = outcome.declared.action_column.labels[outcome.findings.best_action or 0]
    return f'the action "{exact(action)}"'


def is_causal(outcome: Outcome) -> bool:
    """Whether the actions' rewards can be read as their effects."""
    return outcome.declared.propensity is not None and outcome.findings.withheld not in ("shares", "ratios")


def _decision(outcome: Outcome) -> str:
    found = outcome.findings
    if found.verdict == "log":
        return f"Keep the log's policy. {_why_keep(outcome)}"
    if found.verdict == "policy":
        shown = found.over_best and found.over_best.low > 0
        rival = (
            f" It is {'' if shown else 'not '}shown to beat giving everyone {_best(outcome)}."
            if found.over_best
            else ""
        )
        return f"Use the learnt policy. {_sureness(outcome, found.gain)}{rival}"
    rival = ""
    if found.over_best and not found.is_constant:
        rival = f" The learnt policy {'is worse' if found.over_best.high < 0 else 'is not shown to add to it'}."
    sureness = "That is better than the log's policy." if found.is_earlier else _sureness(outcome, found.best_gain)
    return f"Give everyone {_best(outcome)}{' at every step' * (outcome.declared.horizon > 1)}. {sureness}{rival}"


def _sureness(outcome: Outcome, gain: Gain | None) -> str:
    if gain and gain.low > 0:
        return "Its gain over the log's policy is shown."
    growth = growth_needed(gain) if gain else None
    if growth is None:
        return "It is the best bet, but these data do not tell its gain over the log's policy from none."
    more = _roughly(outcome.users * max(growth - 1, 0.25))
    return f"Its gain over the log's policy is only likely. About {more} more users would probably show it."


def _why_keep(outcome: Outcome) -> str:
    found = outcome.findings
    gains = [gain for gain in (found.gain, found.best_gain) if gain]
    if not gains:
        why = "no users were held out" if outcome.declared.propensity else "the log declares no propensity"
        return (
            f"The learnt one could not be judged, because {_WITHHELD.get(str(found.withheld), why)}. It may be worse "
            "than the log's, so try it in a trial first."
        )
    if found.gain and found.gain.high < 0:
        return "The learnt one is worse, so do not use it."
    if all(gain.estimate is None for gain in gains):
        return "Too few of the log's users were treated as the learnt one would, to judge it."
    return "Nothing is shown to beat it."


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
    policy, best, log = "the learnt policy", f"{_best(outcome)} for all", "the log's policy"
    pairs = {(best, log): found.best_gain}
    if not found.is_constant:
        pairs |= {(policy, log): found.gain, (policy, best): found.over_best}
    gains = {pair: gain for pair, gain in pairs.items() if gain}
    if not gains:
        return
    yield f"A gain is a {'fall' if outcome.declared.lower_is_better else 'rise'} in {_measure(outcome)}."
    yield [
        {
            "choice": choice,
            "compared with": rival,
            "gain": None if gain.estimate is None else _rounded(gain.estimate, gain.high - gain.low),
            "95% interval": _between(gain.low, gain.high),
        }
        for (choice, rival), gain in gains.items()
    ]
    if any(gain.estimate is None for gain in gains.values()):
        yield _left_out(outcome)
    if found.held_out:
        yield f"The learnt policy was judged on {found.held_out:,} users, kept from learning at random."


def _actions(outcome: Outcome) -> Iterator[Block]:
    found, declared = outcome.findings, outcome.declared
    if found.values is None:
        return
    if not is_causal(outcome):
        yield (
            f"This log cannot tell. The table gives {_measure(outcome)} that was seen with each action. Whatever "
            "decided the actions may explain the differences, which is called confounding."
        )
    elif not found.is_earlier:
        yield f"A value is {_measure(outcome)}, if everyone got that action. The intervals hold all together."
    if found.is_earlier:
        yield "An earlier version's model gave these figures. They are no test, and can be far off."
    records = []
    for action, value, low, high in found.values:
        ends = [] if low is None or high is None else sorted([declared.sign * low, declared.sign * high])
        shown = None if value is None else _rounded(declared.sign * value, ends[1] - ends[0] if ends else 0)
        record = {"action": declared.action_column.labels[action], "value" if is_causal(outcome) else "seen": shown}
        records.append(record | ({"95% interval": _between(*ends)} if ends else {}))
    yield records
    if any(worth.value is None for worth in found.values):
        yield _left_out(outcome)


def _left_out(outcome: Outcome) -> str:
    remedy = " To count rare actions, give log.least_propensity or a larger max_ratio."
    return "An estimate is left out where the log has too few such users, or the noise hides them." + (
        remedy if outcome.declared.propensity_column else ""
    )


def _policy(outcome: Outcome) -> Iterator[Block]:
    found, declared = outcome.findings, outcome.declared
    if found.is_constant:
        yield f"It gives everyone {_best(outcome)}."
        return
    if found.shares and Z * found.share_noise < 0.25:
        first = " at their first step" if declared.horizon > 1 else ""
        error = max(Z * found.share_noise, 0.01)
        yield f"These shares of the log's users get each action{first}, to within about {error:.0%}."
        shares = zip(declared.action_column.labels, found.shares, strict=True)
        yield [{"action": label, "share": f"{share:.0%}"} for label, share in shares]
    if declared.horizon > 1:
        yield "Steps are counted from 0, so step 0 is a user's first row."
    if profiles.can_be_listed(outcome):
        yield profiles.listed(outcome)
    elif directions := profiles.directions(outcome, _MOST_COLUMNS):
        yield "These columns change its choice most. That describes the policy, and is no proof that they matter."
        yield directions
    else:
        yield "No single column changes its choice much."


def _assumptions(outcome: Outcome) -> Iterator[str]:
    declared = outcome.declared
    chances = ", with the declared propensities" if declared.propensity else ""
    every = " Everyone could get each action." if declared.least_propensity else ""
    drops = declared.missing == "drop" and declared.state_names and not outcome.findings.is_earlier
    left = " The figures are those of the users with no blank column." if drops else ""
    filled = " In this earlier release, the model filled in missing rewards." if outcome.findings.is_earlier else ""
    yield (
        f"Each user was assigned alone{chances}, and not with a whole school, clinic or household.{every} What is "
        f"missing or cut off is so by chance. A reward outside its range counts as the nearer end.{left}{filled}"
    )


def _data(outcome: Outcome) -> Iterator[str]:
    found, declared = outcome.findings, outcome.declared
    noise = Z * (found.reward_noise or 0)
    if noise >= np.ptp(declared.net_range) / 2 > 0:
        yield "No. The privacy noise spans the whole range of the reward, so the learnt policy is close to arbitrary."
    elif noise and not found.is_constant:
        where = "" if declared.is_linear else " in a typical state"
        yield f"In learning, noise moves an action's mean reward{where} by up to about {measured(noise, 2)}."
    gain = found.best_gain if found.verdict == "best_action" else found.gain
    if gain and gain.noise > gain.sampling:
        yield "In the gain's interval, the privacy noise outweighs the data's own variation."
    if found.rows_used is not None:
        yield f"About {_roughly(found.rows_used)} rows could be used. That count has noise too."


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
        "a setting that was chosen by looking at the log, the refusal of a file that cannot be parsed, or the output "
        "of the command check."
    )
    yield (
        "Each further run on the same people spends the budget again, even if its result is thrown away. Two runs "
        f"like this one together have epsilon {measured(twice)}. Using this policy, as often as you like, spends "
        "nothing."
    )
