"""The cells of one sheet of an .xlsx file."""

from itertools import islice, zip_longest
from pathlib import Path
from typing import Any

from privlsvi.core.errors import InputError
from privlsvi.tables.cells import cleaned


def sheet_columns(path: Path, name: str | None, key: str, most_rows: int, takes_only: bool) -> list[tuple[Any, ...]]:
    """Of the sheet with this name, or of the only one that is shown and not empty. `key` is what gives the name.

    openpyxl gives each cell alone. Some versions of pandas read every 1 of a column as TRUE, if one cell is TRUE.
    """
    import openpyxl

    with path.open("rb") as file:
        sheets = openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets
        for sheet in sheets:
            sheet.reset_dimensions()  # Some programs store wrong ones.
        filled = [sheet for sheet in sheets if any(cell is not None for row in sheet.values for cell in row)]
        if not filled:
            raise InputError("it has no rows.")
        chosen = filled[0] if takes_only and len(filled) == 1 else _chosen(filled, name, key)
        return list(zip_longest(*islice(chosen.values, most_rows)))


def _chosen(sheets: list[Any], name: str | None, key: str) -> Any:
    if name is None:
        found = [sheet for sheet in sheets if sheet.sheet_state == "visible"]
    else:
        found = [sheet for sheet in sheets if cleaned(sheet.title).casefold() == cleaned(name).casefold()]
    if len(found) != 1:
        titles = ", ".join(repr(sheet.title) for sheet in sheets)
        raise InputError(f"its sheets with cells are {titles}, and one sheet is read; give its name as {key}.")
    return found[0]
