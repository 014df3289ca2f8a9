import privlsvi


class Power(privlsvi.Bonus):
    """The confidence width to a power, scaled so that a pair with no data gets the top of the range."""

    power: float = 1.0

    def bonus(self, fit, target):  # One number for each of the n feature vectors.
        return target.half_range * (fit.widths * fit.release.ridge**0.5) ** self.power
