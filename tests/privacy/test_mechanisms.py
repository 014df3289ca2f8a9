"""The continual mechanisms against dense algebra."""

import math

import numpy as np
import pytest
from scipy.linalg import toeplitz
from scipy.signal import lfilter

from privlsvi import Mechanism
from privlsvi.privacy import mechanisms
from privlsvi.privacy.laws import noise_norm_bound
from privlsvi.privacy.mechanisms import BinaryTree, Blt, DenseProcess
from privlsvi.privacy.running import Noise, RandomWalk, Tree, shaped


def blt(releases):
    return mechanisms.process_for(Blt(), releases)


class UnitDraws:
    """Each normal draw is a new unit vector along one axis, so noise @ noise.T is its exact covariance."""

    def __init__(self, width):
        self.width, self.used = width, 0

    def standard_normal(self, shape, axis=-1):
        count = math.prod(shape) // self.width
        draws = np.eye(self.width)[self.used : self.used + count]
        self.used += count
        return draws.reshape(shape) if shape[-1] == self.width else draws.T.reshape(shape).copy()


class SquareRoot(Mechanism):
    def factorise(self, releases):
        root = np.tril(toeplitz(np.cumprod([1, *(1 - 0.5 / np.arange(1, releases))])))
        return root, root


def dense(mechanism, n):
    """B and C, from the definition."""
    if isinstance(mechanism, RandomWalk):
        return np.tri(n), np.eye(n)
    if isinstance(mechanism, DenseProcess):
        return SquareRoot().factorise(n)
    if isinstance(mechanism, Tree):
        ends = np.arange(1, n + 1)
        starts = ends & (ends - 1)
        c = (starts[:, None] < ends) & (ends <= ends[:, None])
        b = np.array([[end in {t >> level << level for level in range(20)} for end in ends] for t in ends])
        return b * 1.0, c * 1.0
    c, b = np.eye(n)[0], np.ones(n)
    for u, v in zip(mechanism.u, mechanism.v, strict=True):
        c, b = lfilter([1, u - 1], [1, v - 1], c), lfilter([1, v - 1], [1, u - 1], b)
    return np.tril(toeplitz(b)), np.tril(toeplitz(c))


@pytest.mark.parametrize(("part", "process"), [(BinaryTree, Tree), (Blt, blt)])
def test_a_built_in_mechanism_states_the_factorisation_that_it_runs(part, process):
    np.testing.assert_allclose(part().factorise(21), dense(process(21), 21), atol=1e-10)


def test_a_factorisation_that_looks_ahead_gets_the_norms_of_its_causal_form():
    class Rotated(Mechanism):
        def factorise(self, releases):
            left, right = SquareRoot().factorise(releases)
            turn = np.linalg.qr(np.random.default_rng(0).standard_normal((releases + 3, releases)))[0]
            return left @ turn.T, turn @ right

    rotated, plain = DenseProcess(Rotated(), 9), DenseProcess(SquareRoot(), 9)
    assert [rotated.row_norm, *map(rotated.column_norm, range(10))] == pytest.approx(
        [plain.row_norm, *map(plain.column_norm, range(10))]
    )


@pytest.mark.parametrize("kind", [Tree, blt, lambda n: DenseProcess(SquareRoot(), n)])
@pytest.mark.parametrize("n", [1, 2, 7, 8, 9, 150])
def test_factorisation_norms_and_noise_covariance(kind, n):
    mechanism = kind(n)
    b, c = dense(mechanism, n)
    np.testing.assert_allclose(b @ c, np.tri(n), atol=1e-10)
    norms = np.linalg.norm(b, axis=1).max(), np.linalg.norm(c, axis=0).max()
    assert norms[0] == pytest.approx(mechanism.row_norm) or (kind is Tree and norms[0] < mechanism.row_norm)
    assert norms[1] == pytest.approx(mechanism.column_norm(n))
    half = max(1, n // 2)
    assert np.linalg.norm(c[:half], axis=0).max() == pytest.approx(mechanism.column_norm(half))

    # Any mix of single steps, jumps and abandoned paths must give the covariance B B^T.
    for seed in range(5):
        choices, draws = np.random.default_rng(seed), UnitDraws(1501)
        state, position, seen = np.zeros((mechanism.buffers, 1501)), 0, {}
        while position < n:
            count = min(n - position, int(choices.choice([1, 1, 2, 3, 5, 45])))
            if choices.random() < 0.5:
                state = mechanism.jump(state, position, count, draws)
            else:
                path = mechanism.path(state, position, count, draws)
                count = int(choices.integers(1, count + 1))
                seen |= {position + i: path.noise[:, i] for i in range(count - 1)}
                state = path.state_after(count)
                np.testing.assert_allclose(mechanism.noise(state), path.noise[:, count - 1], atol=1e-12)
            position += count
            seen[position - 1] = mechanism.noise(state).copy()
        noise, rows = np.array(list(seen.values())), b[list(seen)]
        np.testing.assert_allclose(noise @ noise.T, rows @ rows.T, atol=1e-9)


@pytest.mark.parametrize("n", [10**power for power in (3, 4, 5, 6, 7, 8, 9, 12)])
def test_blt_is_within_two_percent_of_the_square_root_factorisation(n):
    mechanism = blt(n)
    assert 0.99 < mechanism.row_norm * mechanism.column_norm(n) / (1.0663 + math.log(n) / math.pi) <= 1.02


def test_a_jump_of_a_billion_has_the_law_of_its_single_steps():
    n = 2**30
    mechanism = blt(n)
    decay = 1 - np.concatenate([[0], mechanism.u]).astype(np.longdouble)
    expected = np.ones((len(decay), len(decay)), dtype=np.longdouble)
    for _ in range(30):  # 2m steps are m steps, decayed by m more, plus m fresh ones.
        expected += expected * np.outer(decay, decay)
        decay *= decay
    draws = UnitDraws(101)
    state = mechanism.jump(np.zeros((mechanism.buffers, 101)), 0, n // 4, draws)
    state = mechanism.jump(state, n // 4, n - n // 4, draws)
    np.testing.assert_allclose(state @ state.T, expected.astype(float), rtol=1e-6)
    assert np.linalg.norm(mechanism.noise(state)) == pytest.approx(mechanism.row_norm)


@pytest.mark.parametrize("kind", [Tree, blt, RandomWalk])
def test_released_noise_has_the_stated_covariance_across_entries_steps_and_time(kind):
    mechanism, trials = kind(9), 20_000
    noise, rng = Noise(mechanism, 2 * trials, 3), np.random.default_rng(0)
    samples = np.array([shaped("matrices", (2 * trials, 1, 2, 2), 3 * noise.at(n, rng)) for n in (7, 8, 9)])
    np.testing.assert_array_equal(samples, samples.mT)
    b = dense(mechanism, 9)[0][6:]
    entries = np.array([[1, 0, 0, 0], [0, 0.5, 0.5, 0], [0, 0.5, 0.5, 0], [0, 0, 0, 1]])
    expected = 9 * np.kron(b @ b.T, np.kron(np.eye(2), entries))
    found = np.cov(samples.reshape(3, trials, 8).transpose(0, 2, 1).reshape(24, trials))
    scale = np.sqrt(np.outer(expected.diagonal(), expected.diagonal()))
    assert np.abs((found - expected) / scale).max() < 0.04  # Four standard errors.


@pytest.mark.parametrize("d", [1, 5, 30])
@pytest.mark.parametrize("failure", [0.2, 0.02])
def test_the_bound_on_eta_holds_and_is_not_slack(d, failure):
    draws = np.random.default_rng(d).standard_normal((4000, d, d))
    norms = np.abs(np.linalg.eigvalsh((draws + draws.mT) / 2)).max(axis=1)
    x = noise_norm_bound(d, 1, failure)
    assert (norms > x).mean() <= failure + 3 * math.sqrt(failure / 4000)  # It is exact at d = 1.
    assert x < 1.35 * np.quantile(norms, 1 - failure)
    assert x < math.sqrt(2 * d) + math.sqrt(2 * math.log(2 / failure))
