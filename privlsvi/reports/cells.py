"""How a number reads in a table."""

import math
import re
from typing import Any

from privlsvi.reports.intervals import Estimate

PLAIN_NUMBER = re.compile(r"-?(\d+\.?\d*(e[-+]?\d+)?|inf)")
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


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


def _with_half_width(mean: float, half: float) -> tuple[str, str]:
    """Both with one power of ten and the same last digit: the mean's third, or the interval's first."""
    if not math.isfinite(mean + half):
        return measured(mean), ""
    if half <= 1e-12 * abs(mean):  # The same in every seed, but for rounding. It keeps an optimal value's digits.
        return exact(mean) if mean % 1 == 0 else measured(mean, 6), ""
    exponent = int(f"{max(abs(mean), half):.2e}".split("e")[1])
    last = max(min(exponent - 2, int(f"{half:.0e}".split("e")[1])), exponent - 5)
    scale = 0 if -3 < exponent < 4 else exponent
    number, spread = (f"{round(each, -last) / 10**scale + 0:.{max(0, scale - last)}f}" for each in (mean, half))
    return (f"({number}", f" ± {spread})e{scale}") if scale else (number, f" ± {spread}")


def halves(cell: Estimate) -> tuple[str, str]:
    """The value and what follows it. A column is aligned where they meet."""
    tie = " tie" if cell.tie else ""
    match cell.interval if cell.shows_interval else ():
        case (half_width,):
            head, tail = _with_half_width(cell.value, half_width)
            return head, tail + tie
        case (low, high) if not math.isnan(low):
            return measured(cell.value), f" [{measured(low)}, {measured(high)}]{tie}"
    return measured(cell.value, cell.digits), ""
