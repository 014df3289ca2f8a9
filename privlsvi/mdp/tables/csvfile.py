"""The records of a CSV file. Quoting and decoding are the standard library's, in its strict mode."""

import csv
from collections.abc import Iterator
from pathlib import Path

from privlsvi.core.errors import InputError, bad_value

_NAMED_SEPARATORS = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}


def checked_separator(key: str, given: object) -> str:
    separator = _NAMED_SEPARATORS.get(str(given).lower(), given)
    if not (isinstance(separator, str) and len(separator) == 1) or separator.isalnum() or separator in '"\r\n':
        raise bad_value(key, given, 'one character in quotes, such as ";", or the word tab or space')
    return separator


def require_file(path: Path, most_bytes: int) -> None:
    if not path.is_file():
        raise InputError("there is no such file; paths are relative to the config file.")
    if path.stat().st_size > most_bytes:
        raise InputError(f"it is larger than the limit of {most_bytes // 10**6} MB; use a sample of its rows.")


def records(path: Path, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each record's cells, with the line on which it starts."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        reader = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=True)
        line = 1
        try:
            for cells in reader:
                yield line, cells
                line = reader.line_num + 1
        except UnicodeDecodeError:
            raise InputError("it is not UTF-8 text; save it as CSV UTF-8.") from None
        except csv.Error as error:
            raise InputError(
                f"row {line} is not valid CSV ({error}); a quotation mark that opens a cell must close it, and one "
                "inside a quoted cell must be doubled."
            ) from None
