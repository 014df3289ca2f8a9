"""What is public about a task, and what a policy for it is."""

from privlsvi.core.stored import upgrades


def __getattr__(name: str) -> object:
    """Pickles of format 4 may name a class of a module that was here."""
    if name != "Problem":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return upgrades("pickles").old_module(__name__).Problem
