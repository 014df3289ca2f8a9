"""An output folder: one command at a time, and no file replaced that the program did not write."""

import contextlib
import hashlib
import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import filelock

from privlsvi.core.errors import InputError
from privlsvi.experiments import store
from privlsvi.experiments.provenance import PROVENANCE, TIMINGS

CONFIG = "config.yaml"


def signed(config: bytes) -> bytes:
    """A resolved config under a first line by which a later edit can be told."""
    return f"# Resolved by privlsvi ({hashlib.sha256(config).hexdigest()[:12]})\n".encode() + config


def _edited(config: Path, manifest: dict[str, Any] | None) -> bool:
    content = config.read_bytes().replace(b"\r\n", b"\n")
    unsigned = (manifest is None or manifest["format"] == 1) and b"# " not in content  # As format 1 wrote it.
    return not unsigned and signed(content.partition(b"\n")[2]) != content


def _starts_as_ours(path: Path, keys: set[str], whole: bool) -> bool:
    with contextlib.suppress(OSError, ValueError, AttributeError):
        content = path.read_bytes()
        return keys <= json.loads(content if whole else content.partition(b"\n")[0]).keys()
    return False


def _require_ours(folder: Path, names: Iterable[str]) -> None:
    names = [*names, store.MANIFEST]
    manifest = store.read_manifest(folder)
    ours = [store.MANIFEST, *manifest["files"]] if manifest else []
    # Without its manifest, a folder is known by the record that a finished command left in it.
    if manifest is None and _starts_as_ours(folder / PROVENANCE, {"commit", "arithmetic"}, whole=True):
        ours = names
    timings = folder / TIMINGS
    if timings.exists() and timings.stat().st_size and not ours:
        names += [] if _starts_as_ours(timings, {"run", "seconds"}, whole=False) else [TIMINGS]
    for name in names:
        if (folder / name).exists() and name not in ours:
            raise InputError(f"{folder / name} was not written by privlsvi; move it, or choose another --out.")
    if CONFIG in names and (folder / CONFIG).exists() and _edited(folder / CONFIG, manifest):
        raise InputError(f"{folder / CONFIG} has been edited, and would be replaced; move it, or choose another --out.")


def require_input_kept(config: Path, folder: Path, resolved: bytes) -> None:
    """A folder's own config.yaml may be run into it only if that changes nothing in the file."""
    target = folder / CONFIG
    if target.exists() and config.samefile(target) and config.read_bytes() != resolved:
        raise InputError(
            f"{config} is both the input and a file that this run would replace; rename it, or choose another --out."
        )


@contextlib.contextmanager
def claim(folder: Path, names: Iterable[str]) -> Iterator[None]:
    """Hold the folder, in order to write some of the files `names` into it."""
    store.make_writable(folder, "Choose another with --out.")
    lock = filelock.FileLock(folder / ".lock")
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        print(f"Another command is using {folder}; waiting for it.", file=sys.stderr)
        lock.acquire()
    try:
        _require_ours(folder, names)
        yield
    finally:
        lock.release()


def publish(
    folder: Path, rows: list[dict[str, Any]], report: dict[str, Any], files: dict[str, bytes], keep: Iterable[str] = ()
) -> None:
    """Write the manifest and `files`, and remove our earlier files that would now be stale."""
    manifest = store.read_manifest(folder)
    earlier = set(manifest["files"] if manifest else ())
    for name in earlier - set(keep) - files.keys():
        (folder / Path(name).name).unlink(missing_ok=True)
    store.write_manifest(folder, rows, report, list(files.keys() | (earlier & set(keep))))
    for name, content in files.items():
        store.write_atomically(folder / name, content)
