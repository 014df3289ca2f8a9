import gc
import os

import pytest

# Before NumPy loads: the tests run in parallel, on small matrices.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(50_000)  # Each full collection walks every library that any test has loaded.


@pytest.fixture
def cli(capsys):
    """Calls the command line in this process. Gives (exit code, stdout, stderr)."""
    from privlsvi.cli import main

    def call(*words):
        code = main([str(word) for word in words])
        return code, *capsys.readouterr()

    return call


@pytest.fixture
def no_figures(monkeypatch):
    """Drawing is most of a small run's time."""
    monkeypatch.setattr("privlsvi.reports.render.figure_files", lambda *arguments: {})


@pytest.fixture
def config(tmp_path):
    """Writes a small config. A keyword replaces that line, or drops it if None."""

    def write(name="small.yaml", **lines):
        lines = {
            "env": "{id: RiverSwim, states: 3, horizon: 3}",
            "episodes": 300,
            "privacy": "{epsilon: 100}",
            "seeds": 2,
            "method": "note",
        } | lines
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text("".join(f"{key}: {value}\n" for key, value in lines.items() if value is not None), "utf-8")
        return path

    return write


@pytest.fixture
def run(cli, tmp_path, no_figures):
    """Runs a config into tmp_path/out, and gives what it printed."""

    def call(path, *words, code=0):
        found, out, error = cli(path, *words, "--out", tmp_path / "out", *(() if "--jobs" in words else ("--jobs", 1)))
        assert found == code, error
        return out + error

    return call
