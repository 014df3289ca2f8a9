"""The interface of a switching rule: a grid of episodes, and a test of the matrices released on it."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar, Literal

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from privlsvi.arrays import Floats
from privlsvi.common.errors import InputError
from privlsvi.common.parts import Part, bad_result, checked_result
from privlsvi.common.settings import Real, Whole, Word
from privlsvi.lsvi.rules.threshold import GrowthThreshold, Threshold
from privlsvi.matrices.layouts import Full
from privlsvi.matrices.scales import Scales
from privlsvi.privacy.pace import Pace


class Rule(Part):
    """What the learner needs of a rule. A user subclasses `Schedule` or `AdaptiveRule`."""

    prefix = "switching."
    key = "switching.rule"
    interface = "privlsvi.AdaptiveRule or privlsvi.Schedule"
    adaptive: ClassVar[bool] = False
    monotone: ClassVar[bool] = False
    suits_step: ClassVar[bool] = False  # Whether it replans so often that the other engines gain nothing.

    @abstractmethod
    def grid(self, episodes: int) -> Sequence[int]:
        """The episodes k < K after which the matrices are released, in increasing order."""

    @property
    def paced(self) -> bool:
        """Whether each release's time follows from the earlier releases, in place of a fixed grid."""
        return False

    def bind_reference(self, reference: Floats, scales: Scales) -> Threshold | None:
        """The test against the reference matrices, or None if the rule fires at every grid point."""
        return None

    def update_bound(self, scales: Scales) -> float | None:
        """The most updates that the rule can make while the noise is within eta, if that is proved."""
        return None

    def updates(self, matrices: Iterable[ArrayLike], episodes: int) -> list[int]:
        """The episodes after which the rule fires, on any stream of symmetric matrices.

        Item k of the stream, (d, d) or (H, d, d), is the matrix after k episodes, so item 0 is the
        first reference. Items from `episodes` on are not read.
        """
        grid = iter(() if self.paced else checked_grid(self, episodes))
        fired = [0]
        due: int | None = 0
        threshold = None
        for k, item in zip(range(episodes), matrices, strict=False):
            if k != due:
                continue
            stack = np.array(item, dtype=float, ndmin=3)
            if stack.shape[1:] != stack.shape[:0:-1] or not abs(stack - stack.mT).max() <= 1e-9 * abs(stack).max():
                raise InputError(f"matrix {k} of the stream is not symmetric and finite; it must be both.")
            if k == 0:
                ridge = float(np.linalg.eigvalsh(stack).min())
                scales = Scales(Full(stack.shape[-1]), len(stack), episodes, ridge, 0.0, False)
            if threshold is None or threshold.fires(stack):
                if self.adaptive and not scales.layout.is_positive_definite(scales.layout.pack(stack).T).all():
                    raise InputError(f"matrix {k} becomes a reference but is not positive definite; add a ridge.")
                threshold = self.bind_reference(stack, scales)
                fired.append(k)
            due = Pace(episodes, ridge, None).after(k, 0, fired[-1]) if self.paced else next(grid, None)
        return fired[2:]


class Schedule(Rule):
    """A rule that replans at fixed episodes, whatever the data. Define `grid(episodes)`."""


class AdaptiveRule(Rule):
    """A rule that replans when `growth` exceeds `alpha` at any step. Define `growth(reference, current)`.

    Set `monotone = True` if a larger `current` never lowers the growth. The fast engines then skip most tests.
    """

    adaptive = True
    alpha: Real = Field(default=4.0, gt=1, allow_inf_nan=False, description="a finite number above 1")
    check_every: Annotated[Annotated[Whole, Field(ge=1)] | Literal["paced"], Word] = Field(
        default=1, description="a whole number, at least 1, or paced"
    )

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        # What was known of another class's growth does not hold for the one that runs.
        for name in ("monotone", "bind_reference", "update_bound"):
            place = _place_of(name, cls)
            if place > _place_of("growth", cls) and hasattr(cls.__mro__[place], "growth"):
                setattr(cls, name, getattr(AdaptiveRule, name))

    @classmethod
    def keeps_default(cls, field: str) -> bool:
        return super().keeps_default(field) or (field == "check_every" and cls.grid is not AdaptiveRule.grid)

    @abstractmethod
    def growth(self, reference: Floats, current: Floats) -> ArrayLike:
        """From two stacks (..., d, d) to (...). Under noise, only the reference is surely positive definite."""

    @property
    def paced(self) -> bool:
        return self.check_every == "paced"

    def grid(self, episodes: int) -> Sequence[int]:
        if self.check_every == "paced":
            raise InputError("a paced rule has no fixed grid: each release's time follows from the earlier releases.")
        return range(self.check_every, episodes, self.check_every)

    def bind_reference(self, reference: Floats, scales: Scales) -> Threshold:
        def growth(old: Floats, new: Floats) -> Floats:
            return checked_result(self, "growth", self.growth(old, new), new.shape[:-2], finite=False)

        return GrowthThreshold(self.alpha, reference, scales, growth)


def _place_of(name: str, kind: type) -> int:
    return next(place for place, base in enumerate(kind.__mro__) if name in vars(base))


def checked_grid(rule: Rule, episodes: int) -> Sequence[int]:
    """A rule's grid as increasing whole numbers. Points from K on are dropped, since no episode follows them."""
    grid = rule.grid(episodes)
    if isinstance(grid, range) and grid.start >= 1 and grid.step >= 1:
        return range(grid.start, min(grid.stop, episodes), grid.step)
    points = np.asarray(list(grid) if isinstance(grid, Iterable) else grid)
    points = checked_result(rule, "grid", points, (points.size,))
    if (points % 1).any() or (np.diff(points, prepend=0) <= 0).any():
        found = np.array2string(points, threshold=8, max_line_width=200)
        raise bad_result(rule, "grid", found, "whole numbers from 1, in increasing order with no repeats")
    return [int(point) for point in points if point < episodes]
