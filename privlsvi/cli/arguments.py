"""The command line: arguments in, an exit code out."""

import argparse
import io
import os
import signal
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path

from privlsvi import __version__
from privlsvi.core.errors import InputError, InputWarning, suggest
from privlsvi.core.sources import bundled
from privlsvi.core.userfiles import describe_with_place

_SUMMARIES = {
    "run": "run a config and print its table (the word `run` may be left out)",
    "plan": "print a config's noise, lambda and update bound without running it",
    "check": "check a config's environments and rules: the API, the bounds, linearity and monotonicity",
    "audit": "test a config's privacy claim empirically",
    "collect": "simulate a log, and write it with the config that learns from it",
    "learn": "learn a policy from a real log, with one private release",
    "recommend": "print a table's rows with the action that a learnt policy takes",
    "report": "rebuild the tables and figures of an output folder, with other rows or columns if asked",
    "reproduce": "rerun committed tables and compare every cell",
    "theorem": "measure the claims of Theorem 2.1 on streams of matrices",
    "envs": "list the environments and their parameters",
}
_EPILOG = """\
running a config:
  CONFIG               a YAML file, or a bundled config's name
  key=value            overrides a key of the config
  --out DIR            the output folder (default: results/<config name>)
  --jobs N             parallel workers (default: every core)
  --scheduler ADDRESS  run on this Dask scheduler's workers

examples:
  %(prog)s quickstart
  %(prog)s my.yaml privacy.epsilon=2 seeds=20 --out results/mine --jobs 4
  %(prog)s plan my.yaml
  %(prog)s learn log.yaml --out results/trial
  %(prog)s report results/mine columns=rule,regret width=column

`%(prog)s COMMAND --help` lists a command's options.
exit codes: 0 done; 1 a run failed or a claim was refuted; 2 bad input; 130 interrupted"""


def _positive(text: str) -> int:
    if not text.isdigit() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of at least 1")
    return int(text)


def _config_path(config: str) -> Path:
    """A file, or else the bundled config of that name."""
    known = {path.stem: path for path in sorted(bundled("configs").glob("*.yaml"))}
    path = Path(config)
    if path.is_file() or path.suffix or len(path.parts) > 1:
        return path
    if config not in known:
        raise InputError(f"{config!r} is no file, bundled config or command; {suggest(config, [*known, *_SUMMARIES])}")
    return known[config]


def _parsers() -> tuple[argparse.ArgumentParser, dict[str, argparse.ArgumentParser]]:
    parser = argparse.ArgumentParser(
        usage="%(prog)s CONFIG [key=value ...] [--out DIR] [--jobs N] [--scheduler ADDRESS]\n"
        "       %(prog)s COMMAND ...",
        description="Differentially private LSVI-UCB with rare policy updates.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"privlsvi {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", prog=parser.prog, required=True)
    sub = {name: subparsers.add_parser(name, help=text, description=text) for name, text in _SUMMARIES.items()}
    for name in ("run", "plan", "check", "audit", "collect", "learn"):
        sub[name].add_argument("path", metavar="CONFIG", help="a YAML file, or a bundled config's name")
        sub[name].add_argument("overrides", metavar="key=value", nargs="*", default=[], help="as in privacy.epsilon=2")
    for name in ("run", "reproduce"):
        sub[name].add_argument("--jobs", type=_positive, metavar="N", help="parallel workers (default: every core)")
        sub[name].add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask scheduler's workers")
    for name, default in {
        "run": "results/<config name>",
        "collect": "results/<config name>-log",
        "learn": "results/<config name>",
        "theorem": "results/theorem",
        "report": "DIR itself",
        "reproduce": "a temporary one",
    }.items():
        sub[name].add_argument("--out", type=Path, metavar="DIR", help=f"the output folder (default: {default})")
    sub["audit"].add_argument(
        "--trials", type=_positive, default=3000, metavar="N", help="runs a history (default: 3000)"
    )
    sub["report"].add_argument("folder", type=Path, metavar="DIR", help="an output folder")
    sub["report"].add_argument("overrides", metavar="key=value", nargs="*", default=[], help="as in rows.method=soft")
    sub["recommend"].add_argument("folder", type=Path, metavar="DIR", help="a folder that `learn` wrote")
    sub["recommend"].add_argument("rows", type=Path, metavar="ROWS", help="a table with the state's columns")
    sub["reproduce"].add_argument("name", metavar="NAME", nargs="?", help="a folder of results/ (default: all)")
    sub["reproduce"].add_argument("overrides", metavar="key=value", nargs="*", default=[], help="only these rows")
    return parser, sub


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    parser, commands_by_name = _parsers()
    if not words or words[0] in ("-h", "--help", "--version"):
        parser.parse_args(words)
    name = words.pop(0) if words[0] in commands_by_name else "run"
    options = vars(commands_by_name[name].parse_intermixed_args(words))
    if "overrides" in options:  # Labels are written as UTF-8, whatever the locale read them as.
        options["overrides"] = [os.fsencode(word).decode(errors="replace") for word in options["overrides"]]

    to_go_on = " Finished runs are kept; run the command again to go on." if name in ("run", "reproduce") else ""
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        if "path" in options:
            options["path"] = _config_path(options["path"])
        from privlsvi.cli import commands  # Here, so that --help does not wait for SciPy and Matplotlib.

        with warnings.catch_warnings():
            warnings.simplefilter("always", InputWarning)
            warnings.showwarning = commands.warning_printer()
            return int(getattr(commands, name)(**options))
    except InputError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except SystemExit as error:  # No command calls it, and a user's code must not make one look successful.
        print(f"error: your code ended the command: {describe_with_place(error)}", file=sys.stderr)
        return 2
    except PermissionError as error:
        print(f"error: {error}. Change its permissions, or choose another folder with --out.", file=sys.stderr)
        return 2
    except BrokenPipeError:  # Whoever read the output, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        print(f"error: {error}.{to_go_on}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(f"\nInterrupted.{to_go_on}", file=sys.stderr)
        return 130
    finally:
        signal.signal(signal.SIGTERM, previous)
