"""A log: where its rows are, and what is declared about them."""

import contextlib
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from privlsvi.core.errors import InputError
from privlsvi.logs.declaration import Declaration
from privlsvi.logs.episodes import LoggedEpisodes
from privlsvi.logs.minari_data import MinariEpisodes, is_minari
from privlsvi.logs.rows import RowReader
from privlsvi.logs.sources import pieces
from privlsvi.logs.states import task_of_log


class Log:
    """`source` is a CSV file's path, a DataFrame, a mapping of columns, or a Minari dataset or its folder.

    `keys` are those of `log` in docs/logs.md. No row is read until `learn` is called.
    """

    def __init__(self, source: Any, **keys: Any) -> None:
        self._source = as_source(source)
        self._minari = MinariEpisodes(self._source) if is_minari(self._source) else None
        self.declared = Declaration(**(self._minari.declared(keys) if self._minari else keys))
        self.task = task_of_log(self.declared)

    def read(self) -> tuple[LoggedEpisodes, list[str]]:
        """The raw episodes, and remarks on how they were read. Neither is private."""
        declared = self.declared
        has_last_observations = self._minari is not None
        with naming(self._source):
            table = self._minari.table(declared.horizon) if self._minari else self._source
            reader = RowReader(declared, has_last_observations)
            rows = reader.read(pieces(table, declared, declared.names))
            episodes = LoggedEpisodes(rows, declared, self.task, has_last_observations)
        return episodes, reader.remarks() + episodes.remarks()


def as_source(given: Any) -> Any:
    if isinstance(given, str | os.PathLike):
        return Path(os.path.expanduser(given))  # noqa: PTH111 (it leaves an unknown ~user alone, where Path raises)
    if isinstance(given, list) and all(isinstance(row, Mapping) for row in given):
        return {name: [row.get(name) for row in given] for name in {name for row in given for name in row}}
    if not (hasattr(given, "keys") or is_minari(given)):
        raise InputError(
            f"the rows are of type {type(given).__name__}; give a path, a DataFrame or a mapping of columns."
        )
    return given


@contextlib.contextmanager
def naming(source: Any) -> Iterator[None]:
    """Puts the source's name before any refusal."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{source if isinstance(source, Path) else 'the table'}: {error}") from None
