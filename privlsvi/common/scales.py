"""The public numbers that describe a run's covariance matrices."""

from dataclasses import dataclass

from privlsvi.common.forms import Form
from privlsvi.common.theory import distortion


@dataclass(frozen=True)
class Scales:
    form: Form
    matrices: int  # H, or 1 where the steps are pooled.
    samples: int  # The most feature vectors in one matrix: K, or K H where the steps are pooled.
    ridge: float  # lambda
    eta: float  # The bound on the norm of the noise.
    floored: bool  # Whether `privacy.ridge` is `floor`.

    @property
    def dimension(self) -> int:
        return self.form.dimension

    @property
    def least_eigenvalue(self) -> float:
        """Of a reference matrix."""
        return self.ridge if self.floored else self.ridge - self.eta

    @property
    def least_alpha(self) -> float:
        """c: the Rayleigh rule has an update bound for any alpha above it."""
        return (self.ridge + 2 * self.eta) / self.ridge if self.floored else distortion(self.eta, self.ridge)
