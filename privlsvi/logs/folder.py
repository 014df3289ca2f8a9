"""The folder of a log's release. Every byte in it follows from the config, the number of users and the releases."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from privlsvi.config import yamlfile
from privlsvi.core.errors import InputError
from privlsvi.core.stored import upgrades
from privlsvi.experiments import store
from privlsvi.experiments.policies import policy_fields, stored_policy
from privlsvi.logs import report
from privlsvi.logs.figure import policy_png, values_png
from privlsvi.logs.gain import Gain
from privlsvi.logs.outcome import Findings, Outcome, Worth

RELEASE = "release.json"
_GAINS = ("gain", "over_best", "best_gain")


def claim_empty(folder: Path) -> None:
    """An earlier result cost budget, and cannot be made again."""
    if folder.exists() and (not folder.is_dir() or any(each.suffix != ".partial" for each in folder.iterdir())):
        raise InputError(
            f"{folder} exists and is not an empty folder, and nothing is overwritten; choose a new folder."
        )
    store.make_writable(folder, "Choose another.")


def holds_release(folder: Path) -> bool:
    """Whether it is a log's folder, and not an experiment's."""
    return (folder / RELEASE).exists() and not (folder / store.MANIFEST).exists()


def encoded(outcome: Outcome) -> bytes:
    """release.json, from which every other file follows."""
    findings = vars(outcome.findings)
    content = {
        "config": outcome.config,
        "users": outcome.users,
        "released": {name: array.tolist() for name, array in outcome.released.items()},
        "ledger": outcome.ledger,
        "policy": policy_fields(outcome.policy),
        "findings": findings | {name: findings[name] and findings[name]._asdict() for name in _GAINS},
    }
    return store.encoded(content, None)


def write(outcome: Outcome, folder: Path) -> None:
    """The release comes first, so that it is kept whatever happens next."""
    claim_empty(folder)
    store.write_atomically(folder / RELEASE, encoded(outcome))
    finish(outcome, folder)


def finish(outcome: Outcome, folder: Path) -> list[str]:
    """Write the files that the folder lacks, and give their names."""
    files: dict[str, Callable[[], bytes]] = {
        "summary.json": lambda: _json(summary(outcome)),
        "ledger.json": lambda: _json(outcome.ledger),
        "config.yaml": lambda: yamlfile.dump(outcome.config),
        "report.md": lambda: report.markdown(outcome).encode(),
    }
    drawn = {report.VALUES_FIGURE: values_png, report.POLICY_FIGURE: policy_png}
    files |= {name: partial(drawn[name], outcome) for name in report.figures(outcome).values()}
    missing = [name for name in files if not (folder / name).exists()]
    for name in missing:
        store.write_atomically(folder / name, files[name]())
    return missing


def summary(outcome: Outcome) -> dict[str, Any]:
    found = outcome.findings
    return {
        "verdict": found.verdict,
        "users": outcome.users,
        "rows_used": found.rows_used,
        "gain": found.gain and found.gain.estimate,
        "interval": found.gain and (found.gain.low, found.gain.high),
        "best_action": None if found.best_action is None else outcome.declared.actions[found.best_action],
        "gain_over_best": found.over_best and found.over_best.estimate,
        "interval_over_best": found.over_best and (found.over_best.low, found.over_best.high),
        **{key: outcome.config["privacy"][key] for key in ("epsilon", "delta")},
    }


def _json(content: dict[str, Any]) -> bytes:
    return json.dumps(content, indent=1).encode() + b"\n"


def read(folder: Path) -> Outcome:
    content = store.read_checked(folder / RELEASE)
    if content is None:
        raise InputError(f"{folder} holds no readable {RELEASE}; name a folder that `learn` wrote.")
    if content["format"] < 5:
        content = upgrades("log_4").log_release(content)
    if content["format"] < 6:
        content = upgrades("format_5").log_release(content)
    found = content["findings"]
    found |= {name: Gain(**found[name]) for name in _GAINS if found.get(name)}
    findings = Findings(**found | {"values": found["values"] and [Worth(*each) for each in found["values"]]})
    released = {name: np.array(each) for name, each in content["released"].items()}
    policy = stored_policy(content["policy"])
    return Outcome(content["config"], content["users"], released, policy, content["ledger"], findings)
