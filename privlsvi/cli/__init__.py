"""The command line."""

from privlsvi.cli.arguments import main

__all__ = ["main"]
