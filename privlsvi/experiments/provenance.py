"""What produced a result: versions, commit, machine and timings."""

import contextlib
import json
import platform
import subprocess
from collections import Counter
from importlib import metadata
from pathlib import Path
from typing import Any

import joblib
import numpy as np
from threadpoolctl import threadpool_info

import privlsvi
from privlsvi.core.sources import PACKAGE
from privlsvi.experiments.jobs import code_digest

TIMINGS = "timings.jsonl"
PROVENANCE = "provenance.json"


def arithmetic() -> dict[str, Any]:
    """Where this is equal, the same code gives the same bytes."""
    return {
        "system": f"{platform.system()} {platform.machine()} {' '.join(platform.libc_ver())}",
        "simd": np.show_config("dicts")["SIMD Extensions"].get("found"),
        "blas": sorted({f"{pool['internal_api']} {pool.get('architecture')}" for pool in threadpool_info()}),
        **{name: metadata.version(name) for name in ("numpy", "scipy", "gymnasium")},
    }


def commit() -> str | None:
    """The checkout's commit, with "-dirty" if its code is edited; or the one that pip installed from."""
    if (PACKAGE.parent / ".git").exists():
        with contextlib.suppress(OSError, subprocess.CalledProcessError):
            git = ["git", "-C", str(PACKAGE.parent)]
            head = subprocess.check_output([*git, "rev-parse", "HEAD"], text=True).strip()
            edited = subprocess.check_output([*git, "status", "--porcelain", "privlsvi", "envs"])
            return head + ("-dirty" if edited else "")
    with contextlib.suppress(metadata.PackageNotFoundError):
        origin = json.loads(metadata.distribution("privlsvi").read_text("direct_url.json") or "{}")
        return origin.get("vcs_info", {}).get("commit_id")
    return None


def log_timing(folder: Path, key: str, engine: str, seconds: float) -> None:
    """Timings stay out of the run's own file, so that a rerun gives the same bytes."""
    with (folder / TIMINGS).open("a") as file:
        file.write(json.dumps({"run": key, "engine": engine, "seconds": round(seconds, 3)}) + "\n")


def provenance(folder: Path, engines: dict[str, str], computed: int, seconds: float) -> bytes:
    """provenance.json for the runs whose engines are given by key."""
    timings = {}
    with contextlib.suppress(FileNotFoundError):
        for line in (folder / TIMINGS).read_bytes().splitlines():
            with contextlib.suppress(ValueError, KeyError, TypeError):  # A kill can cut a line short.
                entry = json.loads(line)
                timings[entry["run"]] = entry["seconds"]
    content = {
        "privlsvi": privlsvi.__version__,
        "commit": commit(),
        "code": code_digest(),
        "python": platform.python_version(),
        "joblib": joblib.__version__,
        "arithmetic": arithmetic(),
        "engines": dict(Counter(engines.values())),
        "core_seconds": round(sum(timings.get(key, 0) for key in engines), 1),
        "last_command": {"runs_computed": computed, "seconds": round(seconds, 1)},
    }
    return json.dumps(content, indent=1).encode() + b"\n"
