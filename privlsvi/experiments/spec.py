"""All that defines a run but its seed, with the files that any worker needs to build it again."""

import contextlib
import hashlib
import os
import tempfile
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from privlsvi.config.keys import from_sections
from privlsvi.config.paths import NamedPath, absolute, locate, named_in, spell
from privlsvi.config.resolve import Method, resolve
from privlsvi.core.errors import InputError, InputWarning, bad_value
from privlsvi.core.parts import as_word
from privlsvi.core.sources import files_read, is_library
from privlsvi.core.userfiles import dependencies, forget_users_modules, split_reference
from privlsvi.experiments.store import digest
from privlsvi.mdp.base import LinearMDP, task_of
from privlsvi.mdp.catalogue import EnvEntry, find
from privlsvi.mdp.gymnasium.task import GymnasiumTask
from privlsvi.mdp.making import checked_parameters, make
from privlsvi.mdp.memory import random_play
from privlsvi.mdp.model import held
from privlsvi.problem.conditioning import Conditioning
from privlsvi.problem.task import as_reward

PER_SEED = "per_seed"
_LARGEST_SENT = 50 * 10**6  # Of a file that no parameter names. A larger one is only hashed.


@dataclass(frozen=True)
class Sources:
    files: dict[Path, bytes]  # Those that travel to workers.
    digest: str  # Changes whenever their code or data may have.


def sources_of(located: Any, read: Iterable[Path], *extras: object) -> Sources:
    """The files that these settings name, all that those import, and the others that were seen to be read."""
    named = [each for name in named_in(located) for each in (dependencies(name.path) if name.member else [name.path])]
    files = {}
    hashes = []
    for path in (path for path in dict.fromkeys([*named, *sorted(read)]) if path.is_file()):
        with path.open("rb") as file:
            hashes.append(hashlib.file_digest(file, "sha256").hexdigest())
        if path in named or (not is_library(path) and path.stat().st_size <= _LARGEST_SENT):
            files[path] = path.read_bytes()
    return Sources(files, digest([hashes, extras]))


def entry_for(env_id: Any, base: Path) -> EnvEntry:
    if not isinstance(env_id, str):
        raise bad_value("env.id", env_id, 'a name such as RiverSwim, or "my_env.py:MyEnv"')
    return find(absolute(locate("id", env_id, base)) if split_reference(env_id) else env_id)


@dataclass(frozen=True)
class EnvSpec:
    settings: dict[str, Any]  # The id and every parameter, with paths located.
    file: NamedPath  # Where the environment is defined.
    sources: Sources
    values: tuple[float | None, float | None]  # Optimal and random, to recognise it by,
    rewards: list[float] | None  # and those of seeded random play, if that repeats.


def describe_env(section: dict[str, Any], base: Path) -> tuple[EnvSpec, LinearMDP]:
    """Check a config's `env` section by building it. Paths are relative to `base`."""
    given = dict(section)
    env_id = given.pop("id", None)
    entry = entry_for(env_id, base)
    name = entry.name.rpartition(":")[2]
    per_seed = as_word(given.get("instance_seed")) == PER_SEED
    resolved = checked_parameters(entry, given | ({"instance_seed": 0} if per_seed else {}))
    located = {key: _plain(locate(key, value, base), given.get(key)) for key, value in resolved.items()}
    with files_read() as read:
        env = make(entry.name, **absolute(located))
        with contextlib.suppress(Exception, SystemExit):  # Only to see what it reads; a run will report what is wrong.
            task_of(env).features(np.array([env.reset(seed=0)[0]]))
            env.step(0)
    if isinstance(task := getattr(env, "task", None), GymnasiumTask):
        read += task.source_files()
    file = NamedPath(env_id, entry.file.resolve(), f":{name}")
    settings = {"id": file if ":" in entry.name else name, **located} | (
        {"instance_seed": PER_SEED} if per_seed else {}
    )
    sources = sources_of([file, located], read, _fingerprint(env))
    return EnvSpec(settings, file, sources, (env.optimal_value, env.random_value), _rewards(env)), env


def _rewards(env: LinearMDP) -> list[float] | None:
    with contextlib.suppress(Exception, SystemExit):  # A run will report what is wrong.
        first, second = ([as_reward(reward) for _, reward in random_play(env, env.horizon)] for _ in range(2))
        return first if first == second else None
    return None


def _plain(converted: Any, typed: Any) -> Any:
    """A parameter in a form that JSON and YAML can hold."""
    if named_in(converted) or type(converted) in (bool, int, float, str):
        return converted
    numbers = isinstance(converted, list) and all(type(each) in (int, float) for each in converted)
    return converted if numbers else typed


def _fingerprint(env: LinearMDP) -> str:
    """What the environment turned out to be, which covers data that it got in ways that were not seen."""
    task = task_of(env)
    hashed = hashlib.sha256(repr((env.optimal_value, env.random_value, task.reward_range)).encode())
    table = task.table
    features = () if table is None else (table.rows, table.starts)
    for array in (*features, *(vars(env.model).values() if env.model else ())):
        if isinstance(array, np.ndarray):
            hashed.update(held(array).tobytes())
    return hashed.hexdigest()


@dataclass(frozen=True)
class RunSpec:
    env: EnvSpec
    choices: dict[str, Any]  # The other sections and the engine, with every default spelt out and paths located.
    sources: Sources  # Of the user's own parts.
    implied: list[str]  # The keys that stand at the method's default.
    conditioning: Conditioning | None  # As the command found it, so that no run need find it again.

    def sections(self, folder: Path | None = None) -> dict[str, Any]:
        """As the config typed them, or as a config in `folder` would."""
        sections = {"env": self.env.settings, **self.choices}
        if folder is None:
            return spell(sections, lambda named: named.typed)
        return spell(sections, lambda named: os.path.relpath(named.path, folder) + named.member)

    def flat(self) -> dict[str, Any]:
        """By dotted key."""
        flat: dict[str, Any] = {}
        for name, section in self.sections().items():
            parts = section.items() if isinstance(section, dict) else [("", section)]
            flat |= {f"{name}.{key}".rstrip("."): value for key, value in parts}
        return flat

    @cached_property
    def identity(self) -> str:
        """Of the settings, wherever their files lie."""
        return digest(spell([self.env.settings, self.choices], lambda named: named.path.name + named.member))

    @contextlib.contextmanager
    def opened(self, seed: int) -> Iterator[tuple[LinearMDP, Method]]:
        """A fresh environment and method: from the files in place if they are there unchanged, else from copies."""
        forget_users_modules()
        files = self.env.sources.files | self.sources.files
        with tempfile.TemporaryDirectory(prefix="privlsvi-") as scratch, warnings.catch_warnings():
            warnings.simplefilter("ignore", InputWarning)  # The command gave them when it read the config.
            moved = not all(path.is_file() and path.read_bytes() == content for path, content in files.items())

            def place(path: Path) -> Path:
                holds_a_copy = moved and any(file.is_relative_to(path) for file in files)
                return Path(scratch, *path.parts[1:]) if holds_a_copy else path

            for path in files if moved else ():
                place(path).parent.mkdir(parents=True, exist_ok=True)
                place(path).write_bytes(files[path])
            located = [self.env.settings | {"id": self.env.file}, self.choices]
            given, sections = spell(located, lambda named: f"{place(named.path)}{named.member}")
            per_seed = given.get("instance_seed") == PER_SEED
            with make(given.pop("id"), **given | ({"instance_seed": seed} if per_seed else {})) as env:
                if not (per_seed and seed):
                    self._require_same(env)
                    if self.conditioning and (conditioner := task_of(env).conditioner):
                        conditioner.found = self.conditioning
                yield env, resolve(task_of(env), from_sections(sections))

    def _require_same(self, env: LinearMDP) -> None:
        found = [env.optimal_value or 0, env.random_value or 0, *(_rewards(env) or [] if self.env.rewards else [])]
        wanted = [*(value or 0 for value in self.env.values), *(self.env.rewards or [])]
        if len(found) != len(wanted) or not np.allclose(found, wanted, rtol=1e-6, atol=1e-9):
            raise InputError(
                "the environment came out differently when built again; "
                "seed its randomness from a parameter, and do not edit its data during a run."
            )
