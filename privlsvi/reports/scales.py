"""An axis: its scale, and ticks that are all written in one style."""

from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.axis import Axis
from matplotlib.ticker import Formatter, LogLocator, MaxNLocator, NullFormatter, ScalarFormatter
from numpy.typing import ArrayLike

from privlsvi.core.arrays import Floats
from privlsvi.reports.cells import raised


class _OneStyle(Formatter):
    """Plain numbers, unless one of those in view needs a power of ten."""

    def __call__(self, value: float, pos: int | None = None) -> str:
        assert isinstance(self.axis, Axis)
        low, high = sorted(self.axis.get_view_interval())
        if all(1e-3 <= each < 1e4 for each in self.axis.get_majorticklocs() if low <= each <= high):
            return f"{value:g}"
        mantissa, exponent = f"{value:.2e}".split("e")
        return raised(f"{float(mantissa):g}e{int(exponent)}")


Coordinates = list[tuple[ArrayLike, bool]]  # Of each line of a panel, and whether it has marked points.


def is_logarithmic(panels: list[tuple[bool, Coordinates]], chosen: str | None) -> bool:
    """One answer for all panels that show the same quantity. Each has its own wish, and `chosen` is the user's."""
    if not all(len(_positive(coordinates)) for _, coordinates in panels):
        return False
    if chosen:
        return chosen == "log"
    # Curves may start at 0, but a point there must not vanish. A narrow range would have too few ticks.
    hidden = any(points and np.min(each) <= 0 for _, coordinates in panels for each, points in coordinates)
    return not hidden and any(wish and _spread(coordinates) > 4 for wish, coordinates in panels)


def set_scale(setter: Callable[..., Any], axis: Axis, log: bool, coordinates: Coordinates) -> None:
    if not log:
        whole = bool((_values(coordinates) % 1 == 0).all())
        axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10], integer=whole, min_n_ticks=1))
        axis.set_major_formatter(ScalarFormatter(useMathText=True))
        return
    setter("log", nonpositive="mask")
    spread = _spread(coordinates)
    if spread < 2:
        axis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10], min_n_ticks=2))
    elif spread < 100:
        axis.set_major_locator(LogLocator(subs=range(1, 10) if spread < 4 else (1, 2, 5) if spread < 30 else (1, 3)))
    axis.set_major_formatter(_OneStyle())
    axis.set_minor_formatter(NullFormatter())


def _values(coordinates: Coordinates) -> Floats:
    return np.concatenate([np.ravel(each) for each, _ in coordinates]).astype(float)


def _positive(coordinates: Coordinates) -> Floats:
    values = _values(coordinates)
    return values[values > 0]


def _spread(coordinates: Coordinates) -> float:
    positive = _positive(coordinates)
    return float(positive.max() / positive.min())
