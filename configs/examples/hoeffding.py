import privlsvi


class Hoeffding(privlsvi.Ucbvi):
    """UCBVI with a bonus that ignores the variance, as in Azar, Osband and Munos (2017)."""

    scale: float = 0.5

    def upper_bound(self, pairs):  # One number for each pair of a state and an action.
        unknown = pairs.share * (pairs.high - pairs.estimate)
        return pairs.estimate + unknown + self.scale * (pairs.high - pairs.low) / pairs.samples**0.5
