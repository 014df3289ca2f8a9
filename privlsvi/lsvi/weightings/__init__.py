"""What weight each step asks for. `base.py` is the interface, and `privacy/weights.py` bounds the answer."""

from privlsvi.lsvi.weightings.base import Equal, Weighting
from privlsvi.lsvi.weightings.focused import Focused

WEIGHTINGS: dict[str, type[Weighting]] = {each.name: each for each in (Equal, Focused)}
