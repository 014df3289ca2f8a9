"""A config file, resolved into checked table rows. Everything is checked here, before any work."""

import contextlib
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from privlsvi.config import sweep, yamlfile
from privlsvi.config.keys import PART_KEYS, from_sections, keys_taken
from privlsvi.config.paths import absolute, named_in
from privlsvi.config.resolve import Method, resolve
from privlsvi.config.sections import sections_of, with_paths
from privlsvi.core.errors import InputError, bad_value
from privlsvi.core.parts import as_number, as_word, reject_unknown
from privlsvi.core.sources import files_read
from privlsvi.core.userfiles import blaming_users_code, is_ours
from privlsvi.experiments.results import Row
from privlsvi.experiments.spec import EnvSpec, RunSpec, describe_env, entry_for, sources_of
from privlsvi.experiments.store import digest
from privlsvi.mdp.base import LinearMDP, task_of
from privlsvi.mdp.making import LINEAR_KEYS, parameters, takes_any
from privlsvi.sim.loop import Evaluation, choose_engine, learner_for, try_out
from privlsvi.sim.recorder import expected_return

MAX_RUNS = 100_000
FIRST_TUNING_SEED = 1_000_000
TOP_LEVEL_KEYS = (*sweep.ROW_KEYS, "sweep", "anchors", "report")
_REQUIRED = {"env": "{id: RiverSwim}", "episodes": "1e6", "privacy": "{epsilon: 1}` or `privacy: none"}
# What is promised is not for tuning to choose, and a part's name decides which other keys there are.
_PROMISED = ("epsilon", "mu", "rho", "delta", "add_noise", "trust", "silos", "episodes_per_user")
_UNTUNABLE = {*PART_KEYS, *(f"privacy.{key}" for key in _PROMISED)}


@dataclass(frozen=True)
class RowPlan:
    """One table row: its candidates, of which tuning keeps one, and its seeds."""

    label: str | None
    candidates: list[RunSpec]
    grid: dict[str, list[Any]]  # Empty without tuning. The candidates are its product, in order.
    seeds: list[int]
    tuning_seeds: list[int]
    env: LinearMDP
    method: Method  # Of the first candidate.

    def unrun(self) -> Row:
        """The row as it stands before any run."""
        first = self.candidates[0]
        label = {} if self.label is None else {"label": self.label}
        return Row(label | first.flat(), [], 0, list(self.grid), [], [], first.implied)


class Config(NamedTuple):
    plans: list[RowPlan]
    report: Any  # The `report` section,
    report_overrides: dict[str, Any]  # and the overrides of its keys.


def split_overrides(words: Sequence[str]) -> dict[str, str]:
    """The text of each key's value."""
    texts = {}
    for word in words:
        key, equals, text = word.partition("=")
        if not equals or not key:
            raise InputError(f"{word!r} is not an override; write key=value, as in privacy.epsilon=2.")
        if key in texts:
            raise InputError(f"the override {key} is repeated; keep one.")
        texts[key] = text
    return texts


def parse_overrides(words: Sequence[str]) -> dict[str, Any]:
    return {
        key: text if key == "label" else yamlfile.parse(text, f"the override of {key}")
        for key, text in split_overrides(words).items()
    }


def load_config(path: Path, words: Sequence[str] = ()) -> Config:
    """The rows of a config, after `key=value` overrides. Rows that come out the same are merged."""
    base = yamlfile.read(path)
    overrides = parse_overrides(words)
    folder = path.parent
    reject_unknown("", (str(key).partition(".")[0] for key in base), TOP_LEVEL_KEYS)
    base.pop("anchors", None)
    swept = overrides.pop("sweep", base.pop("sweep", None))
    report = overrides.pop("report", base.pop("report", None))
    choices = {k: each.pop(k) for each in (base, overrides) for k in list(each) if str(k).startswith("report.")}

    @cache
    def env_keys(env_id: str) -> list[str] | None:
        entry = entry_for(env_id, folder)
        return None if takes_any(entry) else ["id", *parameters(entry), *LINEAR_KEYS]

    def taken(row: dict[str, Any]) -> set[str]:
        env = row.get("env", {})
        of_env = (isinstance(env.get("id"), str) and env_keys(env["id"])) or list(env)
        return {*keys_taken(from_sections(absolute(with_paths(row, folder)))), *(f"env.{key}" for key in of_env)}

    rows = sweep.expand(base, swept, overrides, taken)
    uses = [taken(row) for row, _ in rows]
    tunable = {key for own in uses for key in own if not key.startswith("env.")} - _UNTUNABLE
    tunable |= {"privacy.gram_share", "privacy.lambda_over_eta"} | (sweep.RULE_KEYS if overrides else set())
    if missing := [key for row, _ in rows for key in _REQUIRED if key not in row]:
        raise InputError(f"{missing[0]} is missing; add `{missing[0]}: {_REQUIRED[missing[0]]}`.")
    grids = [
        {
            key: each
            for key, each in _tuning_grid(row.get("tune"), sorted(tunable), changed, set(overrides)).items()
            if key in own
        }
        for (row, changed), own in zip(rows, uses, strict=True)
    ]
    runs = 0
    for (row, _), grid in zip(rows, grids, strict=True):
        seeds, tuning_seeds = _both_seeds(row, grid)
        if (runs := runs + len(seeds) + math.prod(map(len, grid.values())) * len(tuning_seeds)) > MAX_RUNS:
            raise InputError(f"the config has more than the limit of {MAX_RUNS} runs; use fewer seeds or rows.")
    envs: dict[str, tuple[EnvSpec, LinearMDP]] = {}
    plans: dict[str, RowPlan] = {}
    for (row, _), grid in zip(rows, grids, strict=True):
        if (name := repr(row["env"])) not in envs:
            envs[name] = describe_env(row["env"], folder)
        plan = _row_plan(row, grid, folder, *envs[name])
        plans.setdefault(digest([plan.label, plan.seeds, [each.flat() for each in plan.candidates]]), plan)
    return Config(list(plans.values()), report, choices)


def _both_seeds(row: dict[str, Any], grid: dict[str, list[Any]]) -> tuple[list[int], list[int]]:
    seeds = _seeds("seeds", row.get("seeds", 1), 0)
    tuning_seeds = _seeds("tune.seeds", row["tune"].get("seeds", 3), FIRST_TUNING_SEED) if grid else []
    if shared := set(seeds) & set(tuning_seeds):
        raise InputError(f"seed {min(shared)} is both reported and used for tuning; choose other seeds.")
    return seeds, tuning_seeds


def _row_plan(row: dict[str, Any], grid: dict[str, list[Any]], folder: Path, spec: EnvSpec, env: LinearMDP) -> RowPlan:
    candidates = []
    seeds, tuning_seeds = _both_seeds(row, grid)
    for values in product(*grid.values()):
        candidate = {key: dict(value) if isinstance(value, dict) else value for key, value in row.items()}
        for key, value in zip(grid, values, strict=True):
            sweep.assign(candidate, key, value)
        candidates.append(_run_spec(with_paths(candidate, folder), spec, env))
    if not is_ours(type(env).policy_value):
        _warn_of_inexact_regret(env, candidates[0][1])
    label = row.get("label")
    if isinstance(label, dict | list | bool):
        raise bad_value("label", label, "text; put it in quotes")
    specs, methods = zip(*candidates, strict=True)
    return RowPlan(None if label is None else str(label), list(specs), grid, seeds, tuning_seeds, env, methods[0])


def _warn_of_inexact_regret(env: LinearMDP, method: Method) -> None:
    """Workers give no warnings, so any about an environment's use of a randomised policy comes here."""
    policy = learner_for(env, method, 0, real_parties=False).policy
    if policy.randomised:
        with contextlib.suppress(Exception, SystemExit):  # Its runs will report that, and stop no other row.
            expected_return(env, policy)


def _run_spec(row: dict[str, Any], spec: EnvSpec, env: LinearMDP) -> tuple[RunSpec, Method]:
    own_code = bool(named_in(row))
    with files_read(own_code) as read, blaming_users_code():
        method = resolve(task_of(env), from_sections(absolute(row)))
        if own_code:
            try_out(env, method)
    sections: dict[str, Any] = sections_of(method.settings, row) | {
        "engine": choose_engine(row.get("engine", "auto"), env, method)
    }
    if row.get("evaluation") is not None:
        sections["evaluation"] = Evaluation(evaluation=row["evaluation"]).evaluation
    at_default = [
        key
        for key, default in method.settings.defaults.items()
        for section, _, name in [key.partition(".")]
        if sections.get(section, {}).get(name) == default and name not in ("rule", "alpha")
    ]
    conditioner = task_of(env).conditioner
    conditioning = conditioner.found if conditioner and method.settings.condition else None
    return RunSpec(spec, sections, sources_of(sections, read), at_default, conditioning), method


def _seeds(key: str, value: Any, first: int) -> list[int]:
    def whole(number: Any) -> bool:
        return type(number) in (int, float) and 0 <= number < 2**63 and number == int(number)

    if isinstance(value, str):
        value = as_number(value)
    if whole(value) and 1 <= value <= MAX_RUNS:
        return list(range(first, first + int(value)))
    if not (isinstance(value, list) and value and all(map(whole, value))):
        raise bad_value(key, value, f"a count from 1 to {MAX_RUNS}, or a list of whole numbers from 0")
    seeds = sorted(map(int, value))
    if repeated := [seed for seed, following in zip(seeds, seeds[1:], strict=False) if seed == following]:  # noqa: RUF007
        raise InputError(f"{key} has {repeated[0]} more than once, which would shrink the intervals; keep one.")
    return seeds


def _tuning_grid(tune: Any, tunable: list[str], changed: set[str], overridden: set[str]) -> dict[str, list[Any]]:
    if tune is None or tune is False or as_word(tune) == "none":
        return {}
    if not isinstance(tune, dict) or not tune.keys() - {"seeds"}:
        raise bad_value("tune", tune, "a mapping such as {agent.bonus_scale: [0.01, 0.03], seeds: 3}, or false")
    if fixed := _UNTUNABLE & tune.keys():
        raise InputError(f"{min(fixed)} cannot be tuned; sweep it instead.")
    reject_unknown("tune.", tune, [*tunable, "seeds"])
    grid = {key: values for key, values in tune.items() if key != "seeds" and key not in overridden}
    for key, values in grid.items():
        if not isinstance(values, list) or not values:
            raise bad_value(f"tune.{key}", values, "a list of at least one value")
        if key in changed:
            raise InputError(f"{key} is both swept and tuned; add `tune: false` to the cases that set it.")
    if math.prod(map(len, grid.values())) > 1000:
        raise InputError("tune has more than the limit of 1000 candidates; use shorter lists.")
    return grid
