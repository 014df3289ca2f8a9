"""The stored formats: a checksummed JSON file a run, a manifest of the table's runs, and an archive of those.

A run's file holds `settings`, a `regret_curve` that is exact when its points are joined by straight lines, and under
`run` the fields of `Run`. The archive rounds diagnostics and probabilities to four digits, and leaves out the ledger's
line for each fresh target.

Format 2 added fields to a run, and spells non-finite numbers as {"float": "inf"}, since JSON has none.
Format 3 added `played_value` to a run, and the policy of a mesh.
Format 4 added randomised policies, lets the numbers that only LSVI has be null, and stores a log's release.
Format 5 stores a policy that is a function as its arrays, and a log's policy with its release.
Format 6 added a run's best policy and a policy's map, and gives the guarantee at the top of a ledger.
"""

import dataclasses
import hashlib
import json
import lzma
import math
import tempfile
import uuid
from pathlib import Path
from typing import Any

from privlsvi.core.arrays import four_digits
from privlsvi.core.errors import InputError
from privlsvi.core.stored import FORMAT, upgrades
from privlsvi.experiments.policies import policy_fields, stored_policy, with_rounded_probabilities
from privlsvi.sim.run import POLICIES, Diagnostics, Run

MANIFEST = "manifest.json"
ARCHIVE = "runs.json.xz"


def make_writable(folder: Path, fix: str) -> None:
    """Create the folder, and find out before any work whether it takes a file."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(f"cannot write to the folder {folder}: {error.strerror}. {fix}") from None


def write_atomically(path: Path, content: bytes) -> None:
    """A reader finds the old file or the new one, never a part."""
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=repr).encode()).hexdigest()[:24]


def _spelt(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _spelt(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_spelt(each) for each in value]
    return {"float": repr(float(value))} if isinstance(value, float) and not math.isfinite(value) else value


def _number(entry: dict[str, Any]) -> Any:
    return float(entry["float"]) if len(entry) == 1 and entry.get("float") in ("inf", "-inf", "nan") else entry


def encoded(content: dict[str, Any], indent: int | None) -> bytes:
    body = json.loads(json.dumps({"format": FORMAT, **content}, default=repr), object_hook=_number)
    return json.dumps(_spelt({**body, "checksum": digest(body)}), indent=indent, allow_nan=False).encode() + b"\n"


def read_checked(path: Path) -> dict[str, Any] | None:
    """None if the file is missing or damaged."""
    try:
        content = path.read_bytes()
        body = json.loads(lzma.decompress(content) if path.name == ARCHIVE else content, object_hook=_number)
    except (FileNotFoundError, NotADirectoryError, ValueError, lzma.LZMAError):
        return None
    if not isinstance(body, dict) or body.pop("checksum", None) != digest(body):
        return None
    if body["format"] > FORMAT:
        raise InputError(f"{path} has format {body['format']}, from a newer privlsvi; upgrade to read it.")
    return body


def _fields(run: Run) -> dict[str, Any]:
    fields: dict[str, Any] = vars(run) | {"nonprivate_diagnostics": dataclasses.asdict(run.nonprivate_diagnostics)}
    return fields | {name: fields[name] and policy_fields(fields[name]) for name in POLICIES}


def _run(fields: dict[str, Any]) -> Run:
    made: dict[str, Any] = {name: stored_policy(fields[name]) if fields.get(name) else None for name in POLICIES}
    made["nonprivate_diagnostics"] = Diagnostics(**fields["nonprivate_diagnostics"])
    if "best_value" not in fields:
        return Run(**upgrades("format_5").run(fields | made))
    return Run(**fields | made)


def write_run(folder: Path, key: str, settings: dict[str, Any], run: Run) -> None:
    edges = [0, *run.updates, run.episodes]
    curve = None if run.gaps is None else {"episodes": edges, "regret": run.regret_at(edges).tolist()}
    content = {"key": key, "settings": settings, "regret_curve": curve, "run": _fields(run)}
    write_atomically(folder / "runs" / f"{key}.json", encoded(content, None))


def read_run(folder: Path, key: str) -> Run | None:
    body = read_checked(folder / "runs" / f"{key}.json")
    return None if body is None or body["key"] != key else _run(body["run"])


def archive(runs: dict[str, Run]) -> bytes:
    """The table's runs, small enough to commit: some numbers to four digits, and no ledger line for each target."""
    slim = {}
    for key, run in runs.items():
        fields = slim[key] = _fields(run)
        fields["fired_growth"] = list(map(four_digits, run.fired_growth))
        for name in ("noise_over_eta", "clean_growth"):
            fields["nonprivate_diagnostics"][name] = list(map(four_digits, fields["nonprivate_diagnostics"][name]))
        fields["policy"] = fields["policy"] and with_rounded_probabilities(fields["policy"])
        if targets := run.ledger.get("targets"):
            fields["ledger"] = run.ledger | {"targets": {name: targets[name] for name in ("releases", "mu")}}
    return lzma.compress(encoded({"runs": slim}, None))


def read_archive(folder: Path) -> dict[str, Run]:
    body = read_checked(folder / ARCHIVE)
    return {key: _run(fields) for key, fields in body["runs"].items()} if body else {}


def write_manifest(folder: Path, rows: list[dict[str, Any]], report: dict[str, Any], files: list[str]) -> None:
    """`files` lists what the program wrote in the folder, and so may replace."""
    write_atomically(folder / MANIFEST, encoded({"rows": rows, "report": report, "files": sorted(files)}, 1))


def read_manifest(folder: Path) -> dict[str, Any] | None:
    return read_checked(folder / MANIFEST)
