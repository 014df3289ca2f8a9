"""The time of learning from a log of ten numeric columns, and that of reading it with `csv.reader` and `float`."""

import csv
import json
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from timing import peak_megabytes

import privlsvi

NUMBERS = [f"x{place}" for place in range(8)]
PIECE = 10**5


def write(path: Path, rows: int) -> None:
    """One piece over and over, so that writing takes little time and memory."""
    rng = np.random.default_rng(0)
    columns = [
        *rng.random((8, PIECE)).round(6).tolist(),
        rng.integers(3, size=PIECE).tolist(),
        rng.random(PIECE).round(3).tolist(),
    ]
    piece = "".join(",".join(map(str, row)) + "\n" for row in zip(*columns, strict=True))
    with path.open("w") as file:
        file.write(",".join([*NUMBERS, "arm", "reward"]) + "\n")
        file.writelines([piece] * (rows // PIECE))


def main() -> None:
    learn = privlsvi.learn  # The package's import is outside the time, and OpenDP's is inside.
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "log.csv")
        write(path, int(sys.argv[1]))
        started = time.process_time()
        with path.open(newline="") as file:
            rows = csv.reader(file)
            next(rows)
            for row in rows:
                list(map(float, row))
        bare = time.process_time() - started
        started = time.process_time()
        keys = {"action": "arm", "actions": [0, 1, 2], "reward": "reward", "reward_range": [0, 1]}
        log = privlsvi.Log(path, numbers={name: [0, 1] for name in NUMBERS}, propensity="uniform", **keys)
        learn(log, privacy=privlsvi.Privacy(epsilon=1))
        print(json.dumps({"seconds": time.process_time() - started, "bare": bare, "peak": peak_megabytes()}))


if __name__ == "__main__":
    main()
