"""One cell of a table, read by itself: as text, as a gap or as a number."""

import re
import unicodedata
from collections.abc import Sequence

from privlsvi.core.errors import InputError, suggest

_GAPS = {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "?", "-", ".", "#value!", "#div/0!", "#ref!", "#num!"}
_GROUPING = {".": ", '\N{RIGHT SINGLE QUOTATION MARK}", ",": ". '\N{RIGHT SINGLE QUOTATION MARK}"}  # By decimal mark.
_NUMBERS = {
    mark: re.compile(rf"[-+]?(([1-9]\d{{0,2}}([{groups}]\d{{3}})+|\d+)([{mark}]\d*)?|[{mark}]\d+)([eE][-+]?\d+)?")
    for mark, groups in _GROUPING.items()
}
_TO_PLAIN = {mark: str.maketrans(mark, ".", groups) for mark, groups in _GROUPING.items()}
LARGEST = 1e300


def cleaned(cell: str) -> str:
    """With single spaces, no invisible characters, and one form of each letter and digit."""
    if not cell.isascii():
        categories = list(map(unicodedata.category, cell))
        cell = "".join(char for char, category in zip(cell, categories, strict=True) if category != "Cf")
        # The compatible form would turn a superscript or a fraction into further digits.
        cell = unicodedata.normalize("NFC" if "No" in categories else "NFKC", cell)
    return " ".join(cell.split())


def is_gap(text: str) -> bool:
    """Whether a cleaned cell is a usual way to write a missing value."""
    return text.casefold() in _GAPS


def as_decimal(text: str, mark: str) -> float | None:
    """A cleaned cell's number under this decimal mark, with or without groups of thousands; None if it is none."""
    text = text.replace("\N{MINUS SIGN}", "-")
    if not _NUMBERS[mark].fullmatch(text):
        return None
    number = float(text.translate(_TO_PLAIN[mark]))
    return number if abs(number) < LARGEST else None


def column_place(key: str, name: object, header: Sequence[str]) -> int:
    """Where a column stands. Its case matters only if two columns differ in nothing else."""
    wanted = cleaned(str(name))
    places = [place for place, each in enumerate(header) if each == wanted]
    places = places or [place for place, each in enumerate(header) if each.casefold() == wanted.casefold()]
    if len(places) > 1:
        raise InputError(f"two columns are named {wanted}; rename one.")
    if not places:
        raise InputError(f"{key} names {name!r}, which is not a column; {suggest(name, filter(None, header[:30]))}")
    return places[0]
