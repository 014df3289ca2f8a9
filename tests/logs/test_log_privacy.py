"""One user moves a log's sums by at most their sensitivity, and nothing but the releases gets out."""

import math
import sys

import numpy as np
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from logged import MESH, POOLED, TRIAL, VISITS, Seeded, clean_sums, released, seeded, table, write_csv
from support import contents, nobody

import privlsvi
from privlsvi import BudgetError, InputError, Log, LogResult, Privacy
from privlsvi.checks import log_audit
from privlsvi.learners.lsvi import calibration_of
from privlsvi.logs import episodes, rows
from privlsvi.logs.gain import shares_of_contrasts
from privlsvi.logs.study import Study
from privlsvi.privacy.hardened import Hardened
from privlsvi.privacy.privatizer import Privatizer
from privlsvi.privacy.summaries import Mean, Releases
from privlsvi.privacy.trust import Holder

OF_THE_HELD_OUT = shares_of_contrasts(1, True, True).keys()
KINDS = {
    "trial": TRIAL,
    "weighted": TRIAL | {"propensity": "chance", "missing": "drop"},
    "costs": TRIAL | {"costs": {"low": 50}, "lower_is_better": True},
    "visits": VISITS,
    "pooled": POOLED,
    "mesh": MESH,
}
ODD = st.one_of(
    st.sampled_from([None, "", "NA", "inf", "-1e999", 10**400, True, "1,5", " 2 ", "1.0", "LOW", '"', "a\nb", "=1+1"]),
    st.floats(),
    st.text(max_size=4).filter(lambda text: "\0" not in text),
)
USUAL = {
    "age": st.sampled_from([18, 90, 200]),
    "site": st.sampled_from([1, 2]),
    "arm": st.sampled_from(TRIAL["actions"]),
    "change": st.sampled_from([-100, 100, 1e9]),
    "chance": st.sampled_from([1e-320, 0.01, 1]),
    "over": st.sampled_from([None, False, True]),
}
ROW = st.fixed_dictionaries({name: st.one_of(*[cells] * 4, ODD) for name, cells in USUAL.items()})


def with_user(keys, own, first):
    others = table(12, keys.get("horizon", 1))
    own = own if "user" in keys else own[:1]
    added = {name: [row[name] for row in own] for name in USUAL} | {"id": ["x"] * len(own), "visit": range(len(own))}
    return {name: [*added[name], *cells] if first else [*cells, *added[name]] for name, cells in others.items()}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("form", ["file", "frame"])
@settings(max_examples=25, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(one=st.lists(ROW, min_size=1, max_size=6), other=st.lists(ROW, min_size=1, max_size=6), first=st.booleans())
def test_one_user_moves_the_clean_sums_by_at_most_the_sensitivity(kind, form, tmp_path, one, other, first):
    keys = KINDS[kind]

    def sums(own):
        columns = with_user(keys, own, first)
        if form == "file":
            return clean_sums(write_csv(tmp_path / "log.csv", columns), keys)
        huge = {name: [str(cell) if cell == 10**400 else cell for cell in cells] for name, cells in columns.items()}
        return clean_sums(pd.DataFrame(huge), keys)

    before, after = sums(one), sums(other)
    shifts = {
        name: np.linalg.norm(before[name].clean - after[name].clean) / before[name].sensitivity for name in before
    }
    assert max(shifts.values()) <= 1 + 1e-9
    untouched = {"matrices", "statistics"} if first else before.keys() & OF_THE_HELD_OUT
    assert max(shifts[name] for name in untouched) < 1e-12


class Replay(Seeded):
    """The same releases, whatever the sums."""

    def gaussian(self, name, clean, sensitivity, sigma):
        return self._rng.normal(0 if name == "faults" else 5 * sigma, sigma, len(clean))


@pytest.mark.parametrize("kind", ["trial", "visits", "mesh"])
def test_with_the_same_releases_every_written_file_has_the_same_bytes(kind, tmp_path):
    keys = KINDS[kind]
    odd = table(200, 5 if "user" in keys else 1, seed=1)
    odd["age"][:9] = [None, 1e9, "x"] * 3
    for name, source in {"a": write_csv(tmp_path / "a.csv", table(200, keys.get("horizon", 1))), "b": odd}.items():
        LogResult(released(source, keys, Replay(np.random.default_rng(0)))).save(tmp_path / name)
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    assert len(contents(tmp_path / "a")) == 6 + (kind == "trial")


def refuted(keys, **privacy):
    study = Study.of(Log({}, **keys).declared, Privacy(epsilon=1, **privacy), {})
    found = log_audit.audit(study, 1000, Seeded(np.random.default_rng(0)))
    return {each.releases: each.pair for each in found if each.refuted}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.slow
def test_the_audit_passes(kind):
    assert refuted(KINDS[kind], episodes_per_user=1 + (kind == "pooled")) == {}


@pytest.mark.slow
def test_the_audit_refutes_a_range_that_is_read_from_the_file(monkeypatch):
    def numbers(self, part, name, largest, numbers=rows.RowReader._numbers):
        found = numbers(self, part, name, largest)
        return np.interp(found, [np.nanmin(found), np.nanmax(found)], [18, 90]) if name == "age" else found

    monkeypatch.setattr(rows.RowReader, "_numbers", numbers)
    assert refuted(TRIAL)["matrices"].startswith("out of range")


@pytest.mark.slow
def test_the_audit_refutes_a_user_in_both_parts(monkeypatch):
    def judged(self, users, *others, judged=episodes.LoggedEpisodes.held_out):
        return judged(self, np.arange(self.users), *others)

    monkeypatch.setattr(episodes.LoggedEpisodes, "held_out", judged)
    assert "both parts" in refuted(TRIAL)["clean sums"]


@pytest.mark.slow
def test_the_audit_refutes_a_users_rows_that_count_as_several_users(monkeypatch):
    def ordered(self, keys, *names, ordered=rows.RowReader.ordered):
        (key,) = keys
        return ordered(
            self, [key._replace(ids=np.unique(100 * key.ids + key.steps // 3, return_inverse=True)[1])], *names
        )

    monkeypatch.setattr(rows.RowReader, "ordered", ordered)
    assert refuted(VISITS)["matrices"].startswith("more than H rows")


def test_the_audit_refutes_too_little_noise(monkeypatch):
    monkeypatch.setattr(Seeded, "gaussian", lambda self, name, clean, _, sigma: self._rng.normal(clean, sigma / 1.5))
    assert {"matrices", "statistics", "gains"} <= refuted(TRIAL).keys()


def test_opendp_has_the_scale_that_is_asked_for_and_certifies_it():
    source = Hardened()
    noise = source.gaussian("x", np.full(20_000, 7.0), 2.0, 5.0) - 7
    assert (noise.mean(), noise.std()) == (pytest.approx(0, abs=0.25), pytest.approx(5, rel=0.04))  # 7 standard errors.
    assert 5 < source.certified["x"]["sigma"] < 5 * (1 + 1e-6)
    assert source.certified["x"]["rho"] <= (2 / 5) ** 2 / 2
    assert sorted(source.permutation(50)) == list(range(50)) != source.permutation(50).tolist()
    with pytest.raises(InputError, match="not finite"):
        source.gaussian("x", np.array([np.nan]), 1.0, 1.0)


def test_a_real_release_is_fresh_each_time_and_each_part_is_within_the_budget():
    first, second = (privlsvi.learn(Log(table(60, 3), **VISITS), privacy=Privacy(epsilon=1)) for _ in range(2))
    assert (first._outcome.released["matrices"] == second._outcome.released["matrices"]).mean() < 0.1
    ledger = first.ledger
    rhos = {name: line["rho"] for name, line in ledger.items() if isinstance(line, dict) and "rho" in line}
    assert rhos.keys() == first._outcome.released.keys()
    learners, held_out = (
        sum(rhos[name] for name in rhos.keys() - other) for other in (OF_THE_HELD_OUT, {"matrices", "statistics"})
    )
    assert learners == pytest.approx(ledger["mu"] ** 2 / 2, rel=1e-9)
    assert held_out <= ledger["mu"] ** 2 / 2 * (1 + 1e-9)
    assert ledger["spent"]["epsilon"] == pytest.approx(1)


@pytest.mark.parametrize("keys", [*KINDS.values(), TRIAL | {"numbers": {}, "categories": {}}])
def test_the_shares_of_each_part_add_up_to_the_budget(keys):
    sums = clean_sums(table(60, keys.get("horizon", 1)), keys)
    for others in (OF_THE_HELD_OUT, {"matrices", "statistics"}):
        mu = math.hypot(*(each.sensitivity / each.sigma for name, each in sums.items() if name not in others))
        assert mu == pytest.approx(Privacy(epsilon=1).gaussian_mu)


def test_a_matrix_gets_isotropic_noise_and_is_released_once():
    study = Study.of(Log({}, **TRIAL | {"categories": {"site": list(range(40))}}).declared, Privacy(epsilon=1), {})
    privatizer = Privatizer(*study.method(1), calibration_of(*study.method(1)), None)
    privatizer.parties = Holder(privatizer.calibration, Seeded(np.random.default_rng(0)))
    privatizer.add(nobody(study.task))
    noise = privatizer.release("matrices")[0] / privatizer.ledger["matrices"]["sigma"]
    assert np.array_equal(noise, noise.mT)
    assert noise[:, *np.triu_indices(43, 1)].var() == pytest.approx(0.5, rel=0.1)
    assert noise.diagonal(0, 1, 2).var() == pytest.approx(1, rel=0.3)
    with pytest.raises(BudgetError):
        privatizer.release("matrices")


def test_without_the_extra_learn_says_how_to_install_it_and_recommend_works(cli, monkeypatch, tmp_path):
    seeded(table(300), TRIAL).save(tmp_path / "saved")
    for name in ("opendp.prelude", "minari"):
        monkeypatch.setitem(sys.modules, name, None)
    for source in (table(9), tmp_path):
        with pytest.raises(InputError, match=r'pip install "\.\[logs\]"'):
            privlsvi.learn(Log(source, **TRIAL), privacy=Privacy(epsilon=1))
    assert cli("recommend", tmp_path / "saved", write_csv(tmp_path / "rows.csv", table(3)))[0] == 0


@pytest.mark.slow
def test_the_audit_refutes_counts_of_every_row_and_contrasts_that_are_not_clipped(monkeypatch):
    def tally(self, pooled, tally=episodes.LoggedEpisodes.tally):
        return tally(self, pooled)._replace(rows=np.array(1.0 * len(self._rows.users)))

    with monkeypatch.context() as patch:
        patch.setattr(episodes.LoggedEpisodes, "tally", tally)
        assert "past its sensitivity" in refuted(VISITS)["clean sums"]

    def unclipped(self, name, terms, low, high):
        noisy = self._released(name, np.array([terms.sum(), 0]), (high - low) / 10)._replace(value=0.0)
        return Mean(noisy, noisy)

    monkeypatch.setattr(Releases, "mean", unclipped)
    assert "past its sensitivity" in refuted(TRIAL)["clean sums"]
