"""The public numbers that describe a run's covariance matrices."""

from dataclasses import dataclass

from privlsvi.arrays import Floats
from privlsvi.matrices.layouts import Layout
from privlsvi.matrices.theory import distortion


@dataclass(frozen=True)
class Scales:
    layout: Layout
    matrix_count: int  # H, or 1 where the steps are pooled.
    samples: int  # The most weight in one matrix. Under equal weights it is K, or K H where the steps are pooled.
    ridge: float  # lambda
    eta: float  # The bound on the norm of the noise.
    floored: bool  # Whether `privacy.ridge` is `floor`.

    @property
    def matrices(self) -> int:
        """The name under which a user's rule reads `matrix_count`."""
        return self.matrix_count

    @property
    def dimension(self) -> int:
        return self.layout.dimension

    @property
    def least_eigenvalue(self) -> float:
        """Of a reference matrix."""
        return self.ridge if self.floored else self.ridge - self.eta

    def floor(self, matrices: Floats) -> tuple[Floats, int]:
        """Released matrices as a reference, and how many of them had eigenvalues raised."""
        return self.layout.floor(matrices, self.least_eigenvalue) if self.eta > 0 else (matrices, 0)

    @property
    def least_alpha(self) -> float:
        """c: the Rayleigh rule has an update bound for any alpha above it."""
        return (self.ridge + 2 * self.eta) / self.ridge if self.floored else distortion(self.eta, self.ridge)
