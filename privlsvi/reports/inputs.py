"""What tables and figures read of a run and of an experiment. Both can draw themselves, so they stand above this."""

from collections.abc import Sequence
from typing import Any, Protocol

import pandas as pd

Run = Any  # A `privlsvi.Run`, of which only numbers and lists of numbers are read.
Row = Any  # A `privlsvi.Row`: its settings, its runs and the record of its tuning.


class Results(Protocol):
    @property
    def rows(self) -> Sequence[Row]: ...

    def records(self) -> list[dict[str, Any]]: ...

    def frame(self) -> pd.DataFrame: ...
