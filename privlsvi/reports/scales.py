"""An axis: its scale, and ticks that are all written in one style."""

from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.axis import Axis
from matplotlib.ticker import Formatter, LogLocator, MaxNLocator, NullFormatter, ScalarFormatter
from numpy.typing import ArrayLike

from privlsvi.reports.cells import raised


class _OneStyle(Formatter):
    """Plain numbers, unless one of those in view needs a power of ten."""

    def __call__(self, value: float, pos: int | None = None) -> str:
        assert isinstance(self.axis, Axis)
        low, high = sorted(self.axis.get_view_interval())
        if all(1e-3 <= each < 1e4 for each in self.axis.get_majorticklocs() if low <= each <= high):
            return f"{value:g}"
        mantissa, exponent = f"{value:.0e}".split("e")
        return raised(f"{mantissa}e{int(exponent)}")


def set_scale(
    setter: Callable[..., Any], axis: Axis, log: bool, chosen: str | None, coordinates: list[tuple[ArrayLike, bool]]
) -> None:
    """`log` is the figure's wish, and `chosen` the user's. Each array of coordinates says if it has marked points."""
    values = np.concatenate([np.ravel(each) for each, _ in coordinates]).astype(float)
    positive = values[values > 0]
    # Curves may start at 0, but a point there must not vanish. A narrow range would have too few ticks.
    hidden = any(points and np.min(each) <= 0 for each, points in coordinates)
    spread = positive.max() / positive.min() if len(positive) else 1
    if len(positive) and (chosen == "log" if chosen else log and spread > 4 and not hidden):
        setter("log", nonpositive="mask")
        if spread < 100:
            axis.set_major_locator(
                LogLocator(subs=range(1, 10) if spread < 4 else (1, 2, 5) if spread < 30 else (1, 3))
            )
        axis.set_major_formatter(_OneStyle())
        axis.set_minor_formatter(NullFormatter())
    else:
        axis.set_major_locator(
            MaxNLocator(5, steps=[1, 2, 5, 10], integer=bool((values % 1 == 0).all()), min_n_ticks=1)
        )
        axis.set_major_formatter(ScalarFormatter(useMathText=True))
