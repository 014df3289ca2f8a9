"""What a table's cell can hold, and how it reads: plainly for a terminal or a program, or typeset for a paper."""

import math
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from privlsvi.reports.intervals import Difference, Interval, Ratio

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Named(str):
    """Text that has another form in print, with symbols and without file names."""

    typeset: str

    def __new__(cls, plain: str, typeset: str | None = None) -> "Named":
        named = super().__new__(cls, plain)
        named.typeset = plain if typeset is None else typeset
        return named


def joined(first: Named, second: str) -> Named:
    """Both with a comma between them, or the second alone if the first is empty."""
    return Named(f"{first}, {second}", f"{first.typeset}, {second}") if first else Named(second)


class Blank(str):
    """Why a cell has no number. CSV leaves it empty."""


class Beside(float):
    """A number that is shown with as many digits as the measurements beside it."""

    digits: int

    def __new__(cls, value: float, neighbours: Iterable[Any]) -> "Beside":
        beside = super().__new__(cls, value)
        shown = [re.sub(r"e.*|\D", "", halves(each)[0]).lstrip("0") for each in neighbours]
        beside.digits = max(3, *map(len, shown))
        return beside


class Best(NamedTuple):
    """A value that is the best of its task, or ties with it."""

    value: Any


class Several(dict[str, Any]):
    """Several measures under one heading, each in a column of its own."""


def typeset_all(texts: Iterable[str]) -> dict[str, str]:
    """The printed form of each text. Two that would look alike keep their plain ones."""
    forms = {text: getattr(text, "typeset", text) for text in texts}
    printed = list(forms.values())
    return {text: form if printed.count(form) == 1 else str(text) for text, form in forms.items()}


def raised(number: str) -> str:
    """2e5 and 1e-5 with powers of ten, and inf as its sign."""
    powers = re.sub(r"e(-?\d+)", lambda match: "\N{MULTIPLICATION SIGN}10" + match[1].translate(_RAISED), number)
    return re.sub(r"(?<![\d.])1\N{MULTIPLICATION SIGN}", "", powers).replace("inf", "∞")


def _scientific(value: float, digits: int) -> str:
    mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
    return f"{mantissa}e{int(exponent)}"


def measured(value: float, digits: int = 3) -> str:
    """A measurement, to a few significant digits."""
    if value == 0 or not math.isfinite(value):
        return f"{value:g}"
    rounded = float(f"{value:.{digits}g}")
    return f"{rounded:g}" if 1e-3 <= abs(rounded) < 1e4 else _scientific(value, digits)


def exact(value: Any) -> str:
    """A setting, with nothing rounded away."""
    if value is None or isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, int | float):
        return " ".join(str(value).split())
    if math.isfinite(value) and value and not 1e-4 <= abs(value) < 1e5:
        for digits in (1, 2):
            if float(short := _scientific(value, digits)) == value:
                return short
    return repr(value).removesuffix(".0")


def _with_interval(mean: float, half: float) -> tuple[str, str]:
    """Both with one power of ten and the same last digit: the mean's third, or the interval's first."""
    if not math.isfinite(mean + half) or half <= 1e-12 * abs(mean):  # Rounding alone is no spread.
        return measured(mean), "" if math.isfinite(half) else f" ± {measured(half)}"
    exponent = int(f"{max(abs(mean), half):.2e}".split("e")[1])
    last = max(min(exponent - 2, int(f"{half:.0e}".split("e")[1])), exponent - 5)
    scale = 0 if -3 < exponent < 4 else exponent
    number, spread = (f"{round(each, -last) / 10**scale + 0:.{max(0, scale - last)}f}" for each in (mean, half))
    return (f"({number}", f" ± {spread})e{scale}") if scale else (number, f" ± {spread}")


def is_number(value: Any) -> bool:
    return isinstance(value, Interval | Ratio | Best | float | int) and not isinstance(value, bool)


def halves(value: Any) -> tuple[str, str]:
    """A cell as the value and what follows it. A column is aligned where they meet."""
    if isinstance(value, Best):
        return halves(value.value)
    if isinstance(value, Beside):
        return measured(value, value.digits), ""
    if isinstance(value, Ratio):
        if value.low is None or value.high is None:
            return measured(value.value), ""
        return measured(value.value), f" [{measured(value.low)}, {measured(value.high)}]" + " tie" * value.tie
    if isinstance(value, Interval):
        if value.half_width is None:
            return measured(value.mean), ""
        head, tail = _with_interval(value.mean, value.half_width)
        return head, tail + " tie" * (isinstance(value, Difference) and value.tie)
    return measured(value) if isinstance(value, float) else "" if value is None else exact(value), ""
