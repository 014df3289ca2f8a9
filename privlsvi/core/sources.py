"""Which files a piece of user code depends on: those it imports, and those it is seen to read."""

import ast
import contextlib
import importlib.util
import os
import sys
import sysconfig
from collections.abc import Iterator
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parents[1]
_NOT_THE_USERS = (PACKAGE, Path(sysconfig.get_path("stdlib")).resolve(), *map(Path, ("/dev", "/proc", "/sys")))
_watchers: list[dict[str, bool]] = []


def bundled(folder: str) -> Path:
    """envs/ or configs/: inside the package when installed, beside it in a checkout."""
    return PACKAGE / folder if (PACKAGE / folder).is_dir() else PACKAGE.parent / folder


@cache
def _installed_in(folder: Path) -> frozenset[str]:
    """The files and folders that installers put here, by their records."""
    records = [metadata.PathDistribution(each).read_text("RECORD") or "" for each in folder.glob("*.dist-info")]
    return frozenset(line.partition(",")[0].partition("/")[0] for each in records for line in each.splitlines())


def is_library(path: Path) -> bool:
    """Whether a file belongs to Python, the system, an installed package or privlsvi."""
    if not {"site-packages", "dist-packages"}.isdisjoint(path.parts) or any(map(path.is_relative_to, _NOT_THE_USERS)):
        return True
    return any(each.name in _installed_in(each.parent) for each in (path, *path.parents))


def import_name(path: Path) -> tuple[Path, str]:
    """The folder from which a file is imported, and its dotted name there."""
    root = path.parent
    while (root / "__init__.py").is_file():
        root = root.parent
    return root, ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")


def module_files(root: Path, dotted: str) -> list[Path]:
    """The files under `root` that importing this name would run, the module's own last."""
    found = []
    for part in filter(None, dotted.split(".")):
        found += [file for file in (root / part / "__init__.py", root / f"{part}.py") if file.is_file()][:1]
        root = root / part
    return found


def _imports(file: Path, roots: list[Path]) -> Iterator[Path]:
    try:
        nodes = list(ast.walk(ast.parse(file.read_bytes())))
    except (SyntaxError, ValueError):
        return  # Loading the file will say what is wrong with it.
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (each for root in roots for alias in node.names for each in module_files(root, alias.name))
        elif isinstance(node, ast.ImportFrom):
            for root in file.parents[node.level - 1 : node.level] if node.level else roots:
                for alias in node.names:
                    yield from module_files(root, f"{node.module or ''}.{alias.name}")


def source_files(path: Path) -> list[Path]:
    """`path` and, in turn, all that it imports from beside it, from its own package, or from PYTHONPATH."""
    root, name = import_name(path)
    own_package = root / name.partition(".")[0]
    on_path = [folder for entry in sys.path if not is_library(folder := Path(entry).resolve())]
    roots = list(dict.fromkeys([path.parent, root, *on_path]))
    found = [path]
    for file in found:
        imported = {each for each in _imports(file, roots) if each.is_relative_to(own_package) or not is_library(each)}
        found += sorted(each for each in imported if each not in found and not each.is_relative_to(PACKAGE))
    return found


@cache
def _listen() -> None:
    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if _watchers and event == "open" and not isinstance(arguments[0], int):
            name = os.fsdecode(arguments[0])
            written = bool(arguments[2] & (os.O_WRONLY | os.O_RDWR))
            for opened in _watchers:
                opened[name] = opened.get(name, False) or written

    sys.addaudithook(note)


@contextlib.contextmanager
def files_read(watch: bool = True) -> Iterator[list[Path]]:
    """Once the block ends, the list holds the user's files that Python opened in it for reading only."""
    read: list[Path] = []
    if not watch:
        yield read
        return
    _listen()
    _watchers.append({})
    try:
        yield read
    finally:
        opened = _watchers.pop()
    for name in (name for name, written in opened.items() if not written):
        path = _source_of(name).resolve()
        if path.is_file() and not is_library(path) and path not in read:
            read.append(path)


def _source_of(name: str) -> Path:
    """A compiled module stands for its source, wherever Python keeps its cache."""
    with contextlib.suppress(ValueError):
        return Path(importlib.util.source_from_cache(name) if ".pyc" in name else name)
    return Path(name)
