"""A log: where its rows are, and what is declared about them."""

from typing import Any

from privlsvi.core.errors import InputError
from privlsvi.logs.declaration import Declaration
from privlsvi.logs.episodes import LoggedEpisodes
from privlsvi.logs.minari_data import MinariEpisodes, is_minari
from privlsvi.logs.rows import RowReader, layout_of
from privlsvi.logs.states import task_of_log
from privlsvi.tables.tables import Table, as_source, naming


class Log:
    """`source` is a table's path, a DataFrame, a mapping of columns, or a Minari dataset or its folder.

    `keys` are those of `log` in docs/logs.md. No row is read until `learn` is called.
    """

    def __init__(self, source: Any, **keys: Any) -> None:
        self._source = source if is_minari(source) else as_source(source)
        self._minari = MinariEpisodes(self._source) if is_minari(self._source) else None
        self.declared = Declaration(**(self._minari.declared(keys) if self._minari else keys))
        if self.declared.user and "horizon" not in keys:
            raise InputError("log.horizon is missing; give the most steps of one user that are to be used.")
        self.declared.require_possible_propensity()
        self.task = task_of_log(self.declared)

    def read(self) -> tuple[LoggedEpisodes, list[str]]:
        """The raw episodes, and remarks on how they were read. Neither is private."""
        declared = self.declared
        has_last_observations = self._minari is not None
        with naming(self._source):
            source = self._minari.table(declared) if self._minari else self._source
            reader = RowReader(
                declared, Table(source, declared.names, layout_of(declared, source)), has_last_observations
            )
            rows, order = reader.read()
            faults = reader.found.counts(declared, rows.users)
            episodes = LoggedEpisodes(rows, order, faults, declared, self.task, has_last_observations)
        remarks = reader.found.remarks()
        if episodes.longer:
            remarks.append(f"{episodes.longer} users have more than {declared.horizon} rows; the rest are left out.")
        return episodes, remarks
