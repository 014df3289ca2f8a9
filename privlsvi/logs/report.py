"""What a release of a log says, for a reader who is no privacy researcher."""

import textwrap
from collections.abc import Iterator
from typing import Any

from privlsvi.core.gdp import epsilon_of
from privlsvi.core.matrices import eigenvalues
from privlsvi.learners.lsvi import calibration_of
from privlsvi.logs import profiles
from privlsvi.logs.gain import Gain
from privlsvi.logs.outcome import Outcome
from privlsvi.reports.cells import exact, measured
from privlsvi.reports.formats import as_markdown, as_text, markdown_text

FIGURE = "policy.png"
_MOST_COLUMNS = 4
Block = str | list[dict[str, Any]]  # A paragraph, or a table.


def sections(outcome: Outcome) -> dict[str, list[Block]]:
    return {
        "Is it better than the log?": list(_gain(outcome)),
        "Is there enough data?": [_data(outcome)],
        "Which action it takes where": list(_policy(outcome)),
        "What is protected": list(_privacy(outcome)),
    }


def markdown(found: dict[str, list[Block]]) -> str:
    parts = ["# A policy learnt from a log\n"]
    for heading, blocks in found.items():
        parts.append(f"## {heading}\n")
        parts += [markdown_text(each) + "\n" if isinstance(each, str) else as_markdown(each) for each in blocks]
        if not all(isinstance(each, str) for each in blocks):
            parts.append(f"![The recommended action]({FIGURE})\n")
    return "\n".join(parts)


def text(found: dict[str, list[Block]]) -> str:
    parts = []
    for heading, blocks in found.items():
        parts.append(f"{heading}\n{'-' * len(heading)}")
        parts += [textwrap.fill(each, 110) + "\n" if isinstance(each, str) else as_text(each) for each in blocks]
    return "\n".join(parts)


def _gain(outcome: Outcome) -> Iterator[str]:
    gain = outcome.gain
    declared = outcome.study.declared
    if gain is None:
        why = "no users were held out" if declared.propensity else "the log declares no propensity"
        yield (
            f"There is no evidence either way, because {why}. Judging a policy needs the chance with which each logged "
            "action was taken, and some users who are kept from learning. A learnt policy can be worse than the log's."
        )
        return
    low, high = map(measured, gain.interval)
    yield _verdict(gain)
    reward = f"the column {exact(declared.reward)}" + (", summed over a user's steps" if declared.horizon > 1 else "")
    yield f"The gain is the mean of {reward}, under the learnt policy less that under the log's. Higher is better."
    if gain.estimate is None:
        yield (
            f"It lies between {low} and {high}, with 95% confidence. No single estimate is given, "
            f"since about {gain.cut:.0%} of what the learnt policy would do is too rare among the held-out users to be "
            "judged, or is hidden by the noise. More users help, and so do shorter episodes and more varied actions."
        )
    else:
        yield f"It is estimated at {measured(gain.estimate)}, and lies between {low} and {high} with 95% confidence."
    if gain.noise > gain.sampling:
        yield "In this interval, the privacy noise outweighs the data's own variation. More users would narrow it."
    yield (
        f"This comes from {outcome.study.held_out(outcome.users):,} users who were chosen at random and kept from "
        "learning. It assumes that the propensities are true, that the log could take every action that the learnt "
        "policy takes, and that no other cell is missing because of its value or its outcome. A missing reward counts "
        "as the lowest one, and a reward outside its range as the nearer end."
    )


def _verdict(gain: Gain) -> str:
    if gain.interval[0] > 0:
        return "Yes: the learnt policy is better than the log's."
    if gain.interval[1] < 0:
        return "No: the learnt policy is worse than the log's. Do not use it."
    return "There is no evidence of a gain: the learnt policy may be better or worse than the log's."


def _data(outcome: Outcome) -> str:
    """Noise alone seldom gives an eigenvalue above eta."""
    study = outcome.study
    eta = calibration_of(*study.method()).eta
    total = study.unknowns * len(outcome.released.matrices)
    known = min(total, int((eigenvalues(outcome.released.matrices) > eta).sum()))
    effects = f"{total:,} effects that the policy has to estimate"
    if known == total:
        return f"The data outweigh the privacy noise for all {effects}."
    needed = f"Evenly spread data would need at least about {float(f'{study.users_needed():.2g}'):,.0f} users."
    if not known:
        return f"No: noise outweighs the data for all {effects}, so its actions are close to arbitrary. {needed}"
    return (
        f"Noise outweighs the data for {total - known:,} of the {effects}, because few users or none were in those "
        f"situations with those actions. Its advice there means little. {needed}"
    )


def _policy(outcome: Outcome) -> Iterator[Block]:
    if outcome.study.declared.horizon > 1:
        yield "Steps are counted from 0, so step 0 is a user's first row."
    if profiles.can_be_listed(outcome):
        yield profiles.listed(outcome)
        return
    yield (
        "These are the columns that matter most to it. Each share is over made-up users whose other columns are "
        "spread evenly over what was declared, so it is no share of the log's users."
    )
    yield profiles.shares(outcome, profiles.by_influence(outcome)[:_MOST_COLUMNS])


def _privacy(outcome: Outcome) -> Iterator[str]:
    study = outcome.study
    privacy = study.privacy
    user = study.declared.user
    twice = epsilon_of(2**0.5 * privacy.gaussian_mu, privacy.delta)
    unit = f"all rows with one id in the column {exact(user)}" if user else "one row"
    several = f", or up to {privacy.episodes_per_user} of these" if privacy.episodes_per_user > 1 else ""
    yield (
        f"Each user's data are protected by differential privacy, with epsilon {exact(privacy.epsilon)} and delta "
        f"{exact(privacy.delta)}. A user is {unit}{several}. Replacing one user's data by any others would hardly "
        "change the chance of any result: the smaller epsilon is, the less. A person who stands in the log as several "
        "users is protected less."
    )
    yield (
        f"The number of users, {outcome.users:,}, is public, and so is all that the config declares: the columns, "
        "their ranges and their categories. Every file of this result may be published. The protection does not cover "
        "a setting that was chosen by looking at the log, an error message, or a warning that is marked not private."
    )
    yield (
        "Each further run on the same people spends the budget again, even if its result is thrown away. Two runs "
        f"like this one together have epsilon {measured(twice)}. Using this "
        "policy, as often as you like, spends nothing."
    )
