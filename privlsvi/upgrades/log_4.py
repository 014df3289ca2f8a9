"""Converts a log's release of format 4, with the formulas of its planner and of its gain frozen."""

import math
import zlib

import numpy as np

from privlsvi.core.stored import State
from privlsvi.experiments.policies import policy_fields
from privlsvi.learners.bonuses import regressions
from privlsvi.learners.planners import UpperBound, UpperPolicy
from privlsvi.privacy import gdp
from privlsvi.privacy.laws import noise_norm_bound
from privlsvi.problem.features import Features
from privlsvi.problem.matrices import floored
from privlsvi.problem.policy import Policy
from privlsvi.upgrades.format_4 import ColumnFeatures, stack_of


def log_release(content: State) -> State:
    """A log's release.json. At H = 1 without a mesh it held no policy, so that is planned here as it was then."""
    matrices = stack_of(np.array(content["released"]["matrices"]))
    content = content | {"released": content["released"] | {"matrices": matrices}, "findings": _findings(content)}
    if content["policy"]:
        return content
    log, privacy, agent = (content["config"][name] for name in ("log", "privacy", "agent"))
    levels = [len(each["cuts"]) + 1 if isinstance(each, dict) else len(each) for each in log["categories"].values()]
    columns = ColumnFeatures(list(log["numbers"].values()), levels)
    actions = len(log["actions"])
    unit = privacy["episodes_per_user"] / gdp.mu_of(privacy["epsilon"], privacy["delta"])
    eta = unit * math.sqrt(2 / privacy["gram_share"]) * noise_norm_bound(matrices.shape[-1], matrices.shape[1], 0.05)
    ridge = max(1.0, privacy["lambda_over_eta"] * eta)
    covariances = floored(matrices + ridge * np.eye(matrices.shape[-1]), ridge)
    (regression,) = regressions(covariances, ridge, agent["iterations"])
    low, high = log["reward_range"]
    centre = (low + high) / 2 if agent["centre"] else 0.0
    b = max(high - centre, centre - low)
    sigma = 2 * b * unit / math.sqrt(1 - privacy["gram_share"])
    pessimism = agent["pessimism"]
    factors = np.array([-b if pessimism else 0, 0, -pessimism * sigma / 4, -pessimism * b / 2])
    weights = regression.weights(2 * b * np.array(content["released"]["statistics"])[0, 0])
    ties = np.random.Generator(np.random.SFC64(np.random.SeedSequence(0, spawn_key=(zlib.crc32(b"ties"),))))
    function = UpperPolicy(
        [UpperBound(regression, weights, low, high, centre, b, factors)], ties.random((1, actions)), 0
    )
    policy = Policy(choose=function, weights=weights.reshape(1, -1))
    policy.features = Features(columns, actions, actions * columns.length, True, columns.bound)
    policy.horizon = 1
    policy.action_count = actions
    return content | {"policy": policy_fields(policy)}


def _findings(content: State) -> State:
    config, sums = content["config"], content["released"]
    if "gains" not in sums:
        return {}
    users = min(content["users"] - 1, round(config["holdout"] * content["users"]))
    log = config["log"]
    low, high = log["reward_range"]
    width = high - low if log["horizon"] == 1 else log["horizon"] * (max(0, high) - min(0, low))
    sigmas = {name: line["sensitivity"] / line["mu"] for name, line in content["ledger"].items() if name in sums}
    largest = content["ledger"]["gains"]["sensitivity"] / (2 * config["privacy"]["episodes_per_user"])
    mean, noise = sums["gains"] / users, sigmas["gains"] / users
    variance = (sums["squared_gains"] + 1.96 * sigmas["squared_gains"]) / users - max(0, abs(mean) - 1.96 * noise) ** 2
    sampling = math.sqrt(np.clip(variance, 0, largest**2) / users)
    cut = float(np.clip(1 - sums.get("ratios", users) / users, 0, 1))
    margin = 1.96 * math.hypot(sampling, noise) + cut * width / 2
    mean = float(np.clip(mean, -width, width))
    gain = {
        "estimate": mean if cut <= 0.1 else None,
        "low": max(mean - margin, -width),
        "high": min(mean + margin, width),
    }
    return {"held_out": users, "gain": gain | {"noise": noise, "sampling": sampling, "cut": cut}}
