"""The note's claims, measured on streams of matrices with no agent."""

import math
import timeit
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from pydantic import Field

from privlsvi.core.arrays import Floats
from privlsvi.core.parts import Real, Section, Whole
from privlsvi.core.seeding import stream
from privlsvi.learners.rules import AdaptiveRule, Determinant, Rayleigh, Scales, Threshold
from privlsvi.privacy import gdp
from privlsvi.privacy.accounting import FAILURE_PROBABILITY
from privlsvi.privacy.laws import noise_norm_bound
from privlsvi.privacy.mechanisms import MECHANISMS, process_for
from privlsvi.privacy.running import GRAM, free_entries, shaped
from privlsvi.problem.matrices import floored, worst_growth

ETA = 1.0
RIDGE = 2.0  # Of the streams with bounded noise, so c = 3.
BOTH = (Rayleigh, Determinant)


class TheoremSettings(Section):
    dimension: Whole = Field(ge=2, le=9)
    alpha: Real = Field(gt=3, le=10, description="a number above c = 3, at most 10")
    alphas: list[Real] = Field(min_length=1, description="a list of numbers above 1")
    tests: Whole = Field(ge=1, le=10**5)
    seeds: Whole = Field(ge=1, le=1000)
    epsilon: Real = Field(ge=1e-3, le=1e3)
    delta: Real = Field(ge=1e-100, lt=1)


class Stream(NamedTuple):
    """Matrices (T + 1, H, d, d)."""

    clean: Floats
    noisy: Floats
    eta: float
    ridge: float
    floored: bool = False

    def with_floor(self) -> "Stream":
        """The same data and noise under the floored ridge, with lambda = eta."""
        less = (self.ridge - self.eta) * np.eye(self.clean.shape[-1])
        return Stream(self.clean - less, self.noisy - less, self.eta, self.eta, True)


def _accumulate(vectors: Floats, noise: Floats, eta: float, ridge: float) -> Stream:
    outer = vectors[:, :, None] * vectors[:, None, :]
    grown = np.concatenate([0 * outer[:1], outer.cumsum(axis=0)]) + ridge * np.eye(vectors.shape[1])
    return Stream(np.broadcast_to(grown[:, None], noise.shape), grown[:, None] + noise, eta, ridge)


def _first_axis(signs: Floats, d: int) -> Stream:
    """x_t = e_1, and noise of signs (T + 1, H) times eta I."""
    return _accumulate(np.tile(np.eye(d)[0], (len(signs) - 1, 1)), signs[..., None, None] * ETA * np.eye(d), ETA, RIDGE)


def hidden_growth(d: int, alpha: float) -> Stream:
    """+I at the first reference and -I after it, for as long as the determinant rule stays silent."""
    signs = -np.ones((int(alpha * 3**d), 1))
    signs[0] = 1
    return _first_axis(signs, d)


def flicker(d: int, tests: int) -> Stream:
    """Two steps with +I and -I, swapped at every episode."""
    return _first_axis(np.outer((-1.0) ** np.arange(tests + 1), [1, -1]), d)


def random_stream(kind: str, settings: TheoremSettings, seed: int) -> Stream:
    """Unit vectors whose coordinates have scales 1, 1/2, 1/4, ..., under noise of one kind."""
    rng = stream(seed, "stream")
    d = settings.dimension
    count = settings.tests
    vectors = rng.standard_normal((count, d)) * 0.5 ** np.arange(d)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    noise = np.zeros((count + 1, 1, d, d))
    if kind == "none":
        return _accumulate(vectors, noise, 0.0, RIDGE)
    if kind == "bounded":
        rotations = np.linalg.qr(rng.standard_normal(noise.shape))[0]
        return _accumulate(
            vectors, rotations * rng.choice([-ETA, ETA], (count + 1, 1, 1, d)) @ rotations.mT, ETA, RIDGE
        )
    mechanism = process_for(MECHANISMS[kind](), count)
    sigma = math.sqrt(2) * mechanism.column_norm(count) / gdp.mu_of(settings.epsilon, settings.delta)
    eta = sigma * mechanism.row_norm * noise_norm_bound(d, count, FAILURE_PROBABILITY)
    shape = (count, 1, d, d)
    noise[1:] = shaped(
        GRAM,
        shape,
        sigma * mechanism.path(np.zeros((mechanism.buffers, free_entries(GRAM, shape))), 0, count, rng).noise.T,
    )
    return _accumulate(vectors, noise, eta, 2 * eta)


def measure(rule: AdaptiveRule, matrices: Stream) -> dict[str, Any]:
    """The updates and the largest width ratios |x|_{V(tau)^-1} / |x|_{V(t)^-1}, beside the theorem's bounds.

    Under the floor, both ratios have the floored reference for V(tau), since that is what the planner holds.
    """
    count, horizon, d, _ = matrices.clean.shape
    scales = Scales(matrices.ridge, matrices.eta, matrices.floored, d, horizon, count - 1)
    references = np.empty_like(matrices.noisy)
    updates = []
    threshold = None
    for k, released in enumerate(matrices.noisy):
        if threshold is None or threshold.fires(released[:, None]).any():
            reference = floored(released, scales.ridge) if matrices.floored else released
            threshold = Threshold(rule, reference[:, None], scales.ridge if matrices.floored else None)
            updates.append(k)
        references[k] = reference
    latest = np.array(updates)[np.searchsorted(updates, np.arange(count), "right") - 1]
    clean_references = references if matrices.floored else matrices.clean[latest]
    slack = rule.alpha + scales.eta / scales.ridge if matrices.floored else rule.alpha * scales.least_alpha
    return {
        "updates": len(updates) - 1,
        "update bound": Rayleigh(alpha=rule.alpha).update_bound(scales),
        "noisy width ratio": math.sqrt(worst_growth(references, matrices.noisy).max()),
        "noisy bound": math.sqrt(rule.alpha),
        "clean width ratio": math.sqrt(worst_growth(clean_references, matrices.clean).max()),
        "clean bound": math.sqrt(slack),
    }


def measurements(settings: TheoremSettings) -> Iterator[dict[str, Any]]:
    """One record for each stream, rule and alpha. Random streams give their worst seed in each column."""

    def records(name: str, streams: list[Stream], alphas: list[float]) -> Iterator[dict[str, Any]]:
        for alpha in alphas:
            for rule in BOTH:
                each = [measure(rule(alpha=alpha), matrices) for matrices in streams]
                worst = {key: value and max(one[key] for one in each) for key, value in each[0].items()}
                yield {
                    "stream": name,
                    "d": streams[0].clean.shape[-1],
                    "rule": rule.name,
                    "alpha": alpha,
                    **worst,
                }

    d = settings.dimension
    alpha = settings.alpha
    for kind, name in {"bounded": "bounded noise", "tree": "Gaussian, tree", "blt": "Gaussian, blt"}.items():
        yield from records(name, [random_stream(kind, settings, seed) for seed in range(settings.seeds)], [alpha])
    for size in range(2, d + 1):
        yield from records("hidden growth", [hidden_growth(size, alpha)], [alpha])
    yield from records("flicker", [flicker(d, settings.tests)], settings.alphas)
    yield from records("no noise", [random_stream("none", settings, 0)], settings.alphas)
    for kind, name in {"bounded": "bounded noise, floored", "blt": "Gaussian, blt, floored"}.items():
        streams = [random_stream(kind, settings, seed).with_floor() for seed in range(settings.seeds)]
        yield from records(name, streams, [alpha])
    yield from records("flicker, floored", [flicker(d, settings.tests).with_floor()], settings.alphas)


def costs(d: int) -> dict[str, Any]:
    """Microseconds for one test of one d x d matrix."""
    rng = stream(0, "cost")
    factor = rng.standard_normal((d, d))
    vector = rng.standard_normal(d) / d
    reference = factor @ factor.T + d * np.eye(d)
    current = reference + np.outer(vector, vector)
    inverse = np.linalg.inv(reference)
    rayleigh, determinant = (Threshold(rule(), reference[None, None]) for rule in BOTH)

    def rank_one() -> tuple[float, Floats]:
        # The matrix determinant lemma and Sherman-Morrison. Fresh noise has full rank, so privacy rules it out.
        solved = inverse @ vector
        gain = 1 + vector @ solved
        return math.log(gain), inverse - np.outer(solved, solved / gain)

    tests = {
        "rayleigh (Cholesky)": lambda: rayleigh.fires(current[None, None]),
        "rayleigh (eigenvalues)": lambda: worst_growth(reference, current),
        "determinant (Cholesky)": lambda: determinant.fires(current[None, None]),
        "determinant (rank-one, no noise)": rank_one,
    }
    return {"d": d} | {name: min(timeit.repeat(test, number=50, repeat=5)) / 50 * 1e6 for name, test in tests.items()}
