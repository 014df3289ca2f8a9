"""What weight each step asks for. `base.py` is the interface, and `privacy/weights.py` bounds the answer."""

from privlsvi.weightings.base import Weighting
from privlsvi.weightings.focused import Focused

WEIGHTINGS: dict[str, type[Weighting]] = {Focused.name: Focused}
