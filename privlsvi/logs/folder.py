"""The folder of a log's release. Every byte in it follows from the config, the number of users and the releases."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from privlsvi.core.errors import InputError
from privlsvi.core.stored import upgrades
from privlsvi.experiments import store, yamlfile
from privlsvi.experiments.policies import policy_fields, stored_policy
from privlsvi.logs import report
from privlsvi.logs.figure import policy_png
from privlsvi.logs.outcome import Outcome, Released
from privlsvi.logs.study import Study

RELEASE = "release.json"


def claim_empty(folder: Path) -> None:
    """An earlier result cost budget, and cannot be made again."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(
            f"{folder} exists and is not an empty folder, and nothing is overwritten; choose a new folder."
        )
    store.make_writable(folder, "Choose another.")


def holds_release(folder: Path) -> bool:
    """Whether it is a log's folder, and not an experiment's."""
    return (folder / RELEASE).exists() and not (folder / store.MANIFEST).exists()


def write_new(path: Path, content: bytes) -> None:
    with path.open("xb") as file:
        file.write(content)


def write(outcome: Outcome, folder: Path) -> None:
    """The release comes first, so that it is kept whatever happens next."""
    claim_empty(folder)
    sections = outcome.study.sections()
    released = {name: array.tolist() for name, array in outcome.released._asdict().items()}
    content = {
        "config": sections,
        "users": outcome.users,
        "released": released | outcome.held_out_sums,
        "ledger": outcome.ledger,
        "policy": policy_fields(outcome.policy),
    }
    write_new(folder / RELEASE, store.encoded(content, None))
    gain = outcome.gain
    summary = {"users": outcome.users, "gain": gain and gain.estimate, "interval": gain and gain.interval}
    write_new(folder / "summary.json", _json(summary | {key: sections["privacy"][key] for key in ("epsilon", "delta")}))
    write_new(folder / "ledger.json", _json(outcome.ledger))
    write_new(folder / "config.yaml", yamlfile.dump(sections))
    write_new(folder / "report.md", report.markdown(report.sections(outcome)).encode())
    write_new(folder / report.FIGURE, policy_png(outcome))


def _json(content: dict[str, Any]) -> bytes:
    return json.dumps(content, indent=1).encode() + b"\n"


def read(folder: Path) -> Outcome:
    content = store.read_checked(folder / RELEASE)
    if content is None:
        raise InputError(f"{folder} holds no readable {RELEASE}; name a folder that `learn` wrote.")
    if content["format"] < 5:
        content = upgrades("log_4").log_release(content)
    study = Study.from_sections(content["config"])
    sums = content["released"]
    released = Released(*(np.array(sums.pop(name)) for name in Released._fields))
    policy = stored_policy(content["policy"])
    return Outcome(study, content["users"], released, sums, policy, content["ledger"])
