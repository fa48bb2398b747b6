#!/usr/bin/env python3
"""Times `rank` on 1,000 replays of at least a minute each, and one damaged file."""
import argparse
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "e2e"))
from formats import read_replay, write_replay  # type: ignore  # noqa: E402

REPLAYS = 1000
MINUTE = 120 * 60
ROUNDS = 5


def fill(program: str, preset: str, folder: Path) -> int:
    """Hands in the autopilot's shortest such sprint under each name, and returns its ticks."""
    path = folder / "damaged.tfr"
    for depth in range(300, 1000, 5):
        subprocess.run([program, "bot", "--preset", preset, "--seed", "1", "--depth", str(depth),
                        "--record", path], check=True, capture_output=True)
        run = read_replay(path.read_bytes())
        if run["ticks"] >= MINUTE:
            break
    for i in range(REPLAYS):
        claims = dict(made_by=0, real_ms=run["ticks"] * 9, name=f"Player {i}")
        (folder / f"{i}.tfr").write_bytes(write_replay({**run, **claims}))
    path.write_bytes(path.read_bytes()[:-9])
    return int(run["ticks"])


def child_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_rank(program: str, folder: Path) -> tuple[float, float]:
    """Returns the seconds by the clock, and of the processor."""
    clock, processor = time.monotonic(), child_seconds()
    printed = subprocess.check_output([program, "rank", folder, "--json"])
    taken = time.monotonic() - clock, child_seconds() - processor
    result = json.loads(printed)
    assert (len(result["ranking"]), len(result["excluded"])) == (REPLAYS, 1)
    return taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the tombfall to run")
    program = parser.parse_args().program
    for preset in "arcade", "descent":
        with tempfile.TemporaryDirectory() as name:
            ticks = fill(program, preset, Path(name))
            rounds = [time_rank(program, Path(name)) for _ in range(ROUNDS)]
        clock, processor = map(statistics.median, zip(*rounds))
        print(f"{preset}, {ticks} ticks each: {clock:.2f} s, and {processor:.2f} s of CPU time")


if __name__ == "__main__":
    main()
