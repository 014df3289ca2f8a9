"""What a low class offers but a higher layer does: pickling and plotting. The package's `__init__` connects them."""

from collections.abc import Callable
from types import ModuleType
from typing import Any, SupportsIndex

PROVIDERS: dict[str, Callable[[], ModuleType]] = {}  # Each loads its module on first use.


def service(name: str) -> Any:
    return PROVIDERS[name]()


class Pickled:
    """An object that is pickled as versioned plain data, and not as its attributes."""

    def __reduce_ex__(self, protocol: SupportsIndex) -> tuple[Any, ...]:
        return service("pickling").reduce(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        service("pickling").restore(self, state)
