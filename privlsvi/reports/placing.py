"""Writes a short tag beside each point, where it covers no line, point or other tag."""

import numpy as np
from matplotlib.axes import Axes

from privlsvi.core.arrays import Floats

_SIZE = 6.5  # In points, as are the distances.
_MOST_TAGS = 40  # Of one panel. More would not fit, and each is tried against all that is drawn.
_DIRECTIONS = np.array([(1, 1), (-1, -1), (0, 1), (0, -1), (1, 0), (-1, 0), (-1, 1), (1, -1)])


def _ink(axes: Axes) -> Floats:
    """Places (n, 2) along everything that is drawn, in pixels."""
    paths = [np.asarray(line.get_xydata()) for line in axes.lines]
    paths += [each for bars in axes.collections for each in getattr(bars, "get_segments", list)()]
    pixels = [axes.transData.transform(path) for path in paths if len(path)]
    return np.vstack([*pixels, *(np.linspace(each[:-1], each[1:], 40).reshape(-1, 2) for each in pixels)])


def place_tags(axes: Axes, tags: list[tuple[str, float, float, str]]) -> None:
    """Each is a text, its point and its colour. One that fits nowhere is left out. The layout must be final."""
    if not tags:
        return
    scale = axes.figure.dpi / 72
    frame = axes.bbox.get_points()
    centres = np.vstack([axes.transData.transform(line.get_xydata()) for line in axes.lines])
    ink = _ink(axes)
    halves = np.full(centres.shape, 1.5 * scale)  # Of the boxes that are taken.
    for text, x, y, colour in tags[:: 1 + len(tags) // _MOST_TAGS]:
        half = np.array([0.32 * _SIZE * len(text) + 0.5, 0.42 * _SIZE]) * scale
        for offset in (direction * (half + gap * scale) for gap in (2, 4) for direction in _DIRECTIONS):
            centre = axes.transData.transform((x, y)) + offset
            inside = (frame[0] < centre - half).all() and (centre + half < frame[1]).all()
            covers = (np.abs(ink - centre) < half).all(axis=1).any()
            if inside and not covers and not (np.abs(centres - centre) < half + halves).all(axis=1).any():
                style = {"ha": "center", "va": "center_baseline", "fontsize": _SIZE, "color": colour}
                axes.annotate(text, (x, y), offset / scale, textcoords="offset points", **style).set_in_layout(False)  # type: ignore[arg-type]
                centres = np.vstack([centres, centre])
                halves = np.vstack([halves, half])
                break
