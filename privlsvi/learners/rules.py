"""When to replan. A rule is a grid of episodes, and perhaps a test of the matrices that are released on it."""

import math
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from privlsvi.core.arrays import BLOCK_ENTRIES, Bools, Floats
from privlsvi.core.errors import InputError
from privlsvi.core.parts import Part, Real, Whole, Word, asked_for, bad_result, checked_result, offers
from privlsvi.problem.matrices import eigenvalues, log_determinants, positive_definite, worst_growth, written_out

TOLERANCE = 1 + 1e-9  # One-hot features land on the threshold exactly, where rounding must not decide.
_OFFERED = ("ridge", "users")


class Scales(NamedTuple):
    """The public numbers on which a bound on the updates depends."""

    ridge: float
    eta: float
    floored: bool  # Whether `privacy.ridge` is `floor`.
    dimension: int
    matrices: int  # H, or 1 where the steps are pooled.
    samples: int  # The most weight in one matrix.

    @property
    def least_alpha(self) -> float:
        """c: the Rayleigh rule has an update bound for any alpha above it."""
        ridge, eta = self.ridge, self.eta
        return (ridge + 2 * eta) / ridge if self.floored else (ridge + eta) / (ridge - eta)


class Rule(Part):
    """A user subclasses `Schedule` or `AdaptiveRule`."""

    prefix = "switching."
    key = "switching.rule"
    interface = "privlsvi.AdaptiveRule or privlsvi.Schedule"

    @abstractmethod
    def grid(self, episodes: int) -> Sequence[int]:
        """The episodes k < K after which the matrices are released, in increasing order."""

    def update_bound(self, scales: Scales) -> float | None:
        """The most updates that the rule can make while the noise is within eta, if that is proved."""
        return None

    def updates(self, matrices: Iterable[ArrayLike], episodes: int) -> list[int]:
        """The episodes after which the rule fires, on any stream of symmetric matrices.

        Item k of the stream, (d, d) or (H, d, d), is the matrix after k episodes, so item 0 is the first reference.
        """
        points = checked_grid(self, episodes)
        grid = iter(points or ())
        fired: list[int] = []
        due: int | None = 0
        threshold = None
        for k, item in zip(range(episodes), matrices, strict=False):
            if k != due:
                continue
            stack = np.array(item, dtype=float, ndmin=3)[:, None]
            is_square = stack.shape[-1] == stack.shape[-2]
            if not (is_square and abs(stack - stack.mT).max() <= 1e-9 * abs(stack).max()):
                raise InputError(f"matrix {k} of the stream is not symmetric and finite; it must be both.")
            if k == 0:
                ridge = float(eigenvalues(stack).min())
            if threshold:
                threshold.users = k
            if threshold is None or threshold.fires(stack).any():
                fired.append(k)
                if isinstance(self, AdaptiveRule):
                    if not positive_definite(stack).all():
                        raise InputError(f"matrix {k} becomes a reference but is not positive definite; add a ridge.")
                    threshold = Threshold(self, stack, ridge=ridge)
            due = paced_point(k, 0, fired[-1], ridge, None, episodes) if points is None else next(grid, None)
        return fired[1:]


class Schedule(Rule):
    """A rule that replans at fixed episodes, whatever the data. Define `grid(episodes)`."""


class AdaptiveRule(Rule):
    """A rule that replans when `growth` exceeds `alpha` at any step. Define `growth(reference, current)`.

    Set `monotone = True` if a larger `current` never lowers the growth. The fast engines then skip most tests.
    """

    monotone: ClassVar[bool] = False
    alpha: Real = Field(default=4.0, gt=1, allow_inf_nan=False)
    check_every: Annotated[Annotated[Whole, Field(ge=1)] | Literal["paced"], Word] = 1

    def __init_subclass__(cls, **options: Any) -> None:
        """What was known of another class's growth does not hold for the one that runs."""
        super().__init_subclass__(**options)

        def depth(name: str) -> int:
            return next(place for place, base in enumerate(cls.__mro__) if name in vars(base))

        for name in ("monotone", "update_bound"):
            is_older_than_growth = depth(name) > depth("growth")
            if is_older_than_growth and hasattr(cls.__mro__[depth(name)], "growth"):
                setattr(cls, name, getattr(AdaptiveRule, name))

    @classmethod
    def keeps_default(cls, field: str) -> bool:
        return super().keeps_default(field) or (field == "check_every" and cls.grid is not AdaptiveRule.grid)

    @abstractmethod
    @offers(*_OFFERED)
    def growth(self, reference: Floats, current: Floats) -> ArrayLike:
        """From two stacks (..., d, d) to (...). Under noise, only the reference is surely positive definite.

        Add a parameter `ridge` to be given lambda, or `users` for the users so far.
        """

    def grid(self, episodes: int) -> Sequence[int]:
        if self.check_every == "paced":
            raise InputError("a paced rule has no fixed grid: each release's time follows from the earlier releases.")
        return range(self.check_every, episodes, self.check_every)


class Rayleigh(AdaptiveRule):
    """The note's rule: replan when some direction of some step's matrix has grown by more than `alpha`."""

    name = "rayleigh"
    monotone = True

    @offers(*_OFFERED)
    def growth(self, reference: Floats, current: Floats) -> Floats:
        return worst_growth(reference, current)

    def update_bound(self, scales: Scales) -> float | None:
        """Each update multiplies the determinant of some clean matrix by more than q. See docs/algorithm.md."""
        ridge, eta, is_floored, d, matrices, samples = scales
        q = (self.alpha * ridge - eta) / (ridge + eta) if is_floored else self.alpha / scales.least_alpha
        return matrices * d * math.log1p(samples / (ridge * d)) / math.log(q) if q > 1 else None


class Determinant(AdaptiveRule):
    """The usual rule: replan when some step's determinant has grown by more than `alpha`."""

    name = "determinant"
    monotone = True

    @offers(*_OFFERED)
    def growth(self, reference: Floats, current: Floats) -> Floats:
        return np.maximum(np.linalg.eigvalsh(current), 0).prod(axis=-1) / np.linalg.det(reference)


class Threshold:
    """An adaptive rule's test against the references (H or 1, blocks, p, p) of the last update.

    Its methods take n matrices and the `steps` that they belong to, which are all of them by default. With a `floor`,
    the determinant raises the current eigenvalues to it. Otherwise an indefinite matrix never fires it.
    """

    def __init__(self, rule: AdaptiveRule, reference: Floats, floor: float | None = None, ridge: float = 1.0) -> None:
        self.rule = rule
        self.ridge = ridge
        self.users = 1  # So far. Whoever tests sets it.
        self.reference = reference
        self.floor = floor
        self.alpha = rule.alpha * TOLERANCE
        self.is_rayleigh = type(rule).growth is Rayleigh.growth
        self.is_determinant = type(rule).growth is Determinant.growth
        self.asked = [] if self.is_rayleigh or self.is_determinant else asked_for(rule.growth, _OFFERED, 2)
        self.can_skip_tests = rule.monotone and "users" not in self.asked
        self.limit = self.alpha * reference
        if self.is_determinant:
            self.logs = log_determinants(reference).sum(axis=-1)
            self.diagonals = reference.diagonal(0, -2, -1)
            self.diagonal_limit = self.alpha * np.exp(self.logs - np.log(self.diagonals).sum(axis=(1, 2)))

    def fires(self, current: Floats, steps: Any = slice(None)) -> Bools:
        if self.is_rayleigh:  # This is cheaper than the largest eigenvalue.
            return np.logical_not(positive_definite(self.limit[steps] - current).all(axis=-1))
        if not self.is_determinant or self.floor:
            return self.growth(current, steps) > self.alpha
        fires = self.may_fire(current.diagonal(0, -2, -1), steps)
        if current.shape[-1] > 1 and fires.any():
            step_of_each = np.resize(np.arange(len(self.logs))[steps], len(fires))
            fires[fires] = self.growth(current[fires], step_of_each[fires]) > self.alpha
        return fires

    def may_fire(self, diagonals: Floats, steps: Any) -> Bools:
        """For the determinant with no floor, which is at most the product of the diagonal. That settles most tests."""
        with np.errstate(over="ignore"):
            ratios = (diagonals / self.diagonals[steps]).prod(axis=(1, 2))
        return (ratios > self.diagonal_limit[steps]) & (diagonals.min(axis=(1, 2)) > 0)

    def growth(self, current: Floats, steps: Any = slice(None)) -> Floats:
        """The number that is compared with alpha."""
        if self.is_rayleigh:
            return worst_growth(self.reference[steps], current).max(axis=-1)
        if self.is_determinant:
            if self.floor:
                logs = np.log(np.maximum(eigenvalues(current), self.floor)).sum(axis=(1, 2))
            else:
                logs = log_determinants(current).sum(axis=-1)
            return np.fmax(np.exp(np.minimum(logs - self.logs[steps], 600)), 0)
        references = np.broadcast_to(self.reference[steps], current.shape)
        piece = max(1, BLOCK_ENTRIES // (current.shape[1] * current.shape[2]) ** 2)
        further = {name: getattr(self, name) for name in self.asked}
        growths = np.empty(len(current))
        for start in range(0, len(current), piece):
            part = slice(start, start + piece)
            found = self.rule.growth(written_out(references[part]), written_out(current[part]), **further)
            growths[part] = checked_result(self.rule, "growth", found, growths[part].shape, finite=False)
        return growths


class EveryEpisode(Schedule):
    """Replan after every episode."""

    name = "every_episode"

    def grid(self, episodes: int) -> Sequence[int]:
        return range(1, episodes)


class Batches(Schedule):
    """Replan between `count` batches of equal length."""

    name = "batches"
    count: Whole = Field(ge=1, le=10**6)

    def grid(self, episodes: int) -> Sequence[int]:
        if self.count > episodes:
            raise InputError(f"switching.count is {self.count}; it must be at most episodes ({episodes}).")
        return [i * episodes // self.count for i in range(1, self.count)]


class Doubling(Schedule):
    """Replan after episodes 1, 2, 4, ..."""

    name = "doubling"

    def grid(self, episodes: int) -> Sequence[int]:
        return [2**i for i in range((episodes - 1).bit_length())]


class Geometric(Schedule):
    """Replan after episodes start (K / start)^(i / count), rounded, for i = 0 to count - 1."""

    name = "geometric"
    start: Whole = Field(ge=1)
    count: Whole = Field(ge=1, le=10**6)

    def grid(self, episodes: int) -> Sequence[int]:
        if self.start >= episodes:
            raise InputError(f"switching.start is {self.start}; it must be below episodes ({episodes}).")
        points = {round(self.start * (episodes / self.start) ** (i / self.count)) for i in range(self.count)}
        return sorted(points - {episodes})


RULES: dict[str, type[Rule]] = {r.name: r for r in (Rayleigh, Determinant, EveryEpisode, Batches, Doubling, Geometric)}


def is_paced(rule: Rule) -> bool:
    return isinstance(rule, AdaptiveRule) and rule.check_every == "paced"


def checked_grid(rule: Rule, episodes: int) -> Sequence[int] | None:
    """A rule's points, or None if it is paced. Those from K on are dropped, since no episode follows them."""
    if is_paced(rule):
        return None
    grid = rule.grid(episodes)
    if isinstance(grid, range) and grid.start >= 1 and grid.step >= 1:
        return range(grid.start, min(grid.stop, episodes), grid.step)
    points = np.asarray(list(grid) if isinstance(grid, Iterable) else grid)
    points = checked_result(rule, "grid", points, (points.size,))
    if (points % 1).any() or (np.diff(points, prepend=0) <= 0).any():
        found = np.array2string(points, threshold=8, max_line_width=200)
        raise bad_result(rule, "grid", found, "whole numbers from 1, in increasing order with no repeats")
    return tuple(int(point) for point in points if point < episodes)


def paced_point(
    played: int, released: int, last_update: int, shortest: float, most: int | None, episodes: int
) -> int | None:
    """The episode of a paced grid's next release, of `most` in all. It follows from public counts alone.

    A policy is fixed between updates, so its matrices grow steadily and need few looks.
    """
    gap = max(math.ceil(shortest), played - last_update)
    if most is not None and 2 * released >= most:
        if released >= most:
            return None
        # Spread what is left evenly in ln k, so that the releases last to the end.
        gap = max(gap, math.ceil(played * ((episodes / played) ** (1 / (most - released + 1)) - 1)))
    return played + gap if played + gap < episodes else None
