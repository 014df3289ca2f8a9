"""The rules on plain streams, and the note's theorem."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.linalg import eigh

from privlsvi import Batches, Determinant, Doubling, EveryEpisode, Geometric, InputError, Rayleigh
from privlsvi.checks.streams import Stream, flicker, hidden_growth, measure
from privlsvi.learners.rules import Scales
from privlsvi.problem.matrices import floored, log_determinants, positive_definite, worst_growth

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)


def growth(old, new):
    return eigh(new, old, eigvals_only=True)[-1]


@st.composite
def streams(draw):
    """(clean, noisy, eta, ridge), with noise of norm eta that is as unkind as chance allows."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    d, count = draw(st.integers(1, 5)), draw(st.integers(2, 150))
    ridge = draw(st.floats(0.05, 5))
    eta = ridge * draw(st.sampled_from([0, 0.1, 0.3, 0.5]))
    vectors = rng.standard_normal((count, d)) * draw(st.floats(0.05, 1)) ** np.arange(d)
    vectors /= np.maximum(1, np.linalg.norm(vectors, axis=1, keepdims=True))
    vectors[0] = 0
    clean = ridge * np.eye(d) + np.einsum("ti,tj->tij", vectors, vectors).cumsum(axis=0)
    rotations = np.linalg.qr(rng.standard_normal((count, d, d)))[0]
    signs = rng.choice([-eta, eta], (count, 1, draw(st.sampled_from([1, d]))))
    return clean, clean + rotations * signs @ rotations.mT, eta, ridge


def update_bound(is_floored, alpha, eta, ridge, matrices, d, samples):
    return Rayleigh(alpha=alpha).update_bound(Scales(ridge, eta, is_floored, d, matrices, samples))


@seeded
@given(streams(), st.floats(1.05, 3))
def test_theorem_2_1(stream, excess):
    clean, noisy, eta, ridge = stream
    c = (1 + eta / ridge) / (1 - eta / ridge)
    alpha, count, d = excess * c, len(clean), clean.shape[-1]
    updates, tau = Rayleigh(alpha=alpha).updates(noisy, count), 0
    for t in range(count):
        tau = t if t in updates else tau
        for matrices, bound in ((noisy, alpha), (clean, c * alpha)):
            assert growth(np.linalg.inv(matrices[t]), np.linalg.inv(matrices[tau])) <= bound * (1 + 1e-8)
    assert len(updates) <= update_bound(False, alpha, eta, ridge, 1, d, count - 1)


@seeded
@given(streams(), st.floats(0.3, 3), st.floats(1.02, 3))
def test_the_floored_bound_and_widths(stream, ridge_over_eta, excess):
    clean, noisy, eta, old_ridge = stream
    ridge, d = ridge_over_eta * eta or 1.0, clean.shape[-1]
    clean, noisy = (each + (ridge - old_ridge) * np.eye(d) for each in (clean, noisy))
    alpha, updates = excess * (1 + 2 * eta / ridge), -1

    def floored(matrix):
        values, vectors = eigh(matrix)
        return vectors * np.maximum(values, ridge) @ vectors.T

    reference = None
    for t in range(len(clean)):
        if reference is None or growth(reference, noisy[t]) > alpha * (1 + 1e-9):
            reference, updates = floored(noisy[t]), updates + 1
        for matrix in (clean[t], floored(noisy[t])):
            assert growth(reference, matrix) <= (alpha + eta / ridge) * (1 + 1e-8)
    found = measure(Rayleigh(alpha=alpha), Stream(clean[:, None], noisy[:, None], eta, ridge, floored=True))
    q = (alpha * ridge - eta) / (ridge + eta)
    assert found["update bound"] == pytest.approx(d * math.log(1 + (len(clean) - 1) / (ridge * d)) / math.log(q))
    assert updates == found["updates"] <= found["update bound"]


def test_q_is_the_least_growth_that_an_update_can_show():
    eta = ridge = 1.0
    reference, clean_then = max(eta - eta, 0) + ridge, eta + ridge  # The noise hid data of size eta.
    clean_now = 4 * reference - eta  # And now adds eta, which just reaches alpha = 4.
    bound = update_bound(True, 4, eta, ridge, 1, 1, 99)
    assert bound == pytest.approx(math.log(100) / math.log(clean_now / clean_then))
    assert update_bound(True, 3, eta, ridge, 1, 1, 99) is None


@seeded
@given(streams(), st.data())
def test_claim_2_3(stream, data):
    clean, noisy, eta, ridge = stream
    a, b = sorted(data.draw(st.integers(0, len(clean) - 1)) for _ in range(2))
    c = (ridge + eta) / (ridge - eta) * (1 + 1e-9)
    assert 1 / c <= worst_growth(noisy[a], noisy[b]) / growth(clean[a], clean[b]) <= c


@seeded
@given(streams(), st.floats(1.1, 6), st.integers(1, 4))
def test_rules_equal_their_definitions(stream, alpha, every):
    clean, noisy, *_ = stream
    definitions = {Rayleigh: growth, Determinant: lambda old, new: np.linalg.det(new) / np.linalg.det(old)}
    for rule, ratio in definitions.items():
        expected = [0]
        for t in range(every, len(noisy), every):
            if ratio(noisy[expected[-1]], noisy[t]) > alpha * (1 + 1e-9):
                expected.append(t)
        assert rule(alpha=alpha, check_every=every).updates(noisy, len(noisy)) == expected[1:]
    quiet, busy = (rule(alpha=alpha).updates(clean, len(clean)) for rule in definitions)
    assert len(quiet) <= len(busy)


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        (EveryEpisode(), [*range(1, 8)]),
        (Doubling(), [1, 2, 4]),
        (Batches(count=3), [2, 5]),
        (Batches(count=1), []),
        (Geometric(start=1, count=3), [1, 2, 4]),
        (Geometric(start=2, count=2), [2, 4]),
        (Geometric(start=6, count=9), [6, 7]),
    ],
)
def test_fixed_schedules(rule, expected):
    assert rule.updates([np.eye(2)] * 20, 8) == expected


def test_bounded_noise_hides_growth_from_the_determinant():
    found = measure(Determinant(alpha=4), hidden_growth(8, 4))
    assert found["updates"] == 0
    assert found["noisy width ratio"] ** 2 == pytest.approx(4 * 3**7)


@pytest.mark.parametrize(("rule", "count"), [(Determinant(), 10_000), (Rayleigh(), 6), (Rayleigh(alpha=2), 10_000)])
@pytest.mark.slow
def test_flickering_noise(rule, count):
    assert len(rule.updates(flicker(8, 10_000).noisy, 10_001)) == count


def test_there_is_no_bound_unless_alpha_exceeds_c():
    assert update_bound(False, 3, 1, 2, 5, 4, 1000) is None
    assert update_bound(False, 6, 1, 2, 5, 4, 1000) == pytest.approx(20 * math.log2(126))


def test_an_indefinite_matrix_does_not_fire_the_determinant():
    assert Determinant().updates([np.eye(2), -9 * np.eye(2), 9 * np.eye(2)], 3) == [2]


@pytest.mark.parametrize("stream", [[[[1, 2], [0, 1]]], [np.ones((2, 3))], [-np.eye(2)], [np.eye(2) * np.nan]])
def test_bad_streams_are_named(stream):
    with pytest.raises(InputError, match="matrix 0"):
        Rayleigh().updates(stream, 5)


@pytest.mark.parametrize(("d", "count"), [(1, 5), (1, 50), (5, 8), (5, 200), (40, 300)])
def test_both_factorisations_equal_eigenvalues(d, count):
    draws = np.random.default_rng(d).standard_normal((count, d, d))
    matrices = (draws + draws.mT) / 2 + math.sqrt(2 * d - 2) * 0.9 * np.eye(d)
    values = np.linalg.eigvalsh(matrices)
    expected = np.log(np.where(values > 0, values, np.nan)).sum(axis=1)
    assert 0 < np.isnan(expected).sum() < count
    np.testing.assert_allclose(log_determinants(matrices), expected, atol=1e-8)
    np.testing.assert_array_equal(positive_definite(matrices), values[:, 0] > 0)

    raised = floored(matrices, 0.5)
    np.testing.assert_allclose(np.linalg.eigvalsh(raised), np.maximum(values, 0.5), atol=1e-10)
    assert (raised != matrices).any(axis=(1, 2)).sum() == (values[:, 0] < 0.5).sum()
