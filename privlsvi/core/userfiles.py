"""The one loader of "file.py:Name": environments, feature functions, rules, bonuses, planners and mechanisms."""

import contextlib
import gc
import hashlib
import importlib
import importlib.util
import io
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from privlsvi.core.errors import BudgetError, InputError, describe, suggest
from privlsvi.core.sources import bundled, files_read, import_name, is_library, source_files

# A loaded module's name spells its path, so that pickle can find its classes in another process.
_PREFIX = "privlsvi.file@"


class _Loaded(NamedTuple):
    module: ModuleType
    files: list[Path]
    digest: str
    watched: bool


_loaded: dict[Path, _Loaded] = {}
_ever_loaded: set[Path] = set()


def split_reference(reference: object) -> tuple[str, str] | None:
    """("file.py", "name") from "file.py:name"; None for anything else."""
    file, _, name = str(reference).rpartition(":")
    return (file, name) if isinstance(reference, str) and file.endswith(".py") else None


@contextlib.contextmanager
def importing_from(folder: Path) -> Iterator[None]:
    """Make the folder's modules importable, and forget them afterwards, so that an edit is never missed."""
    known = set(sys.modules)
    write_bytecode = sys.dont_write_bytecode
    sys.path.append(str(folder))
    sys.dont_write_bytecode = True
    importlib.invalidate_caches()
    try:
        yield
    finally:
        new = {name: vars(sys.modules[name]) for name in set(sys.modules) - known if not name.startswith(_PREFIX)}
        places = {name: [each.get("__file__"), *each.get("__path__", ())] for name, each in new.items()}
        sys.path.remove(str(folder))
        sys.dont_write_bytecode = write_bytecode
        for name, paths in places.items():
            if any(Path(path).is_relative_to(folder) and not is_library(Path(path)) for path in paths if path):
                del sys.modules[name]


def _digest(files: list[Path]) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files if file.is_file())).hexdigest()[:12]


def _require_unhidden(file: Path, imported: list[Path]) -> None:
    """Python looks for an installed module first, and would import that in place of a helper of the same name."""
    for helper in imported:
        other = (
            importlib.util.find_spec(helper.stem) if import_name(helper)[0] == helper.parent == file.parent else None
        )
        if other and other.origin and Path(other.origin).resolve() != helper:
            raise InputError(
                f"{file.name} imports {helper.stem}, but {helper.name} beside it is hidden by another module of that "
                f"name ({other.origin}); rename the file."
            )


def load_module(path: Path, watch: bool = True) -> ModuleType:
    """Run a file as it is now. With `watch`, what it imports or reads while loading counts as part of it."""
    if not path.is_file():
        raise InputError(f"{path} does not exist; paths are relative to the config file.")
    file = path.resolve()
    if (known := _loaded.get(file)) and known.digest == _digest(known.files):
        if watch and not known.watched:
            files = source_files(file)
            _loaded[file] = _Loaded(known.module, files, _digest(files), True)
        return known.module
    files = source_files(file) if watch else [file]
    _require_unhidden(file, files[1:])
    name = f"{_PREFIX}{_digest(files)}@{quote(str(file)).replace('.', '%2E')}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(file)
    _ever_loaded.add(file)
    try:
        with importing_from(file.parent), files_read(watch) as read:
            exec(compile(file.read_bytes(), file, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise InputError(f"{path} cannot be loaded: {describe(error)}") from error
    files = list(dict.fromkeys([*files, *read]))
    _loaded[file] = _Loaded(module, files, _digest(files), watch)
    return module


def forget_users_modules() -> None:
    """Each is run anew when it is next named, so that nothing it keeps passes from one run to the next."""
    for file in [file for file in list(_loaded) if file.parent != bundled("envs")]:
        _loaded.pop(file, None)


def dependencies(path: Path) -> list[Path]:
    """A Python file, the modules that it imports and the data that it read when it was loaded."""
    return _loaded[path].files if path in _loaded and _loaded[path].watched else source_files(path)


def load_object(reference: str) -> Any:
    """The thing that "file.py:name" names."""
    parts = split_reference(reference)
    if parts is None:
        raise InputError(f'{reference!r} names no code; write it as "my_file.py:name".')
    members = vars(load_module(Path(parts[0])))
    if parts[1] not in members:
        public = [name for name, value in members.items() if callable(value) and not name.startswith("_")]
        raise InputError(f"{parts[0]} defines no {parts[1]}; {suggest(parts[1], public)}")
    return members[parts[1]]


def is_ours(kind: Callable[..., Any]) -> bool:
    """Whether a class or a function is the package's own, and not a user's."""
    return kind.__module__.startswith("privlsvi.") and not kind.__module__.startswith(_PREFIX)


def reference_to(kind: type) -> str:
    """A class as "file.py:Name", for messages."""
    file = getattr(sys.modules.get(kind.__module__), "__file__", None)
    return f"{Path(file).name}:{kind.__name__}" if file else kind.__name__


def describe_with_place(error: BaseException) -> str:
    """An exception as one line, with the last line of a user's file that it passed through."""
    frames = [each for each in traceback.extract_tb(error.__traceback__) if Path(each.filename) in _ever_loaded]
    if isinstance(error, InputError) or not frames:
        return describe(error)
    return f"{Path(frames[-1].filename).name}, line {frames[-1].lineno}: {describe(error)}"


@contextlib.contextmanager
def blaming_users_code() -> Iterator[None]:
    """Turn an exception that came through a user's file into one line that names the place."""
    try:
        yield
    except BudgetError as error:
        raise InputError(str(error)) from error
    except (Exception, SystemExit) as error:
        if (text := describe_with_place(error)) == describe(error):
            raise
        raise InputError(text) from error


def module_named(name: str) -> ModuleType:
    """The module that a pickle names. After a move, its file may lie beside the pickle or in the working folder."""
    file = Path(unquote(name.rpartition("@")[2]))
    if file.is_file():
        return load_module(file)
    opened = [each.name for each in gc.get_objects() if type(each) is io.BufferedReader and not each.closed]
    folders = [*(Path(each).parent for each in opened if isinstance(each, str | Path)), Path()]
    if file.parent.name == "envs":  # A bundled one, pickled in another installation.
        folders.insert(0, bundled("envs"))
    for folder in folders:
        if (folder / file.name).is_file():
            return load_module(folder / file.name)
    raise InputError(f"the pickle needs {file}, which is gone; put {file.name} in the working folder.")


class _Finder:
    """Lets `import` load a module by the name that `load_module` gave it."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name.startswith(_PREFIX) else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return module_named(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """`create_module` has run it."""


sys.meta_path.append(_Finder())
