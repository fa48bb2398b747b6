#!/usr/bin/env python3
"""Prints a Markdown table of what each difficulty bit does, flipped alone from `arcade`."""
import argparse
import functools
import json
import statistics
import subprocess
from typing import Any

MAZE_ROWS = 1000
DEPTH_LIMIT = 20000


def run(program: str, *args: object, stdin: str = "") -> str:
    return subprocess.run([program, *map(str, args)], input=stdin, stdout=subprocess.PIPE,
                          encoding="utf-8", check=True).stdout


@functools.cache
def maze_rows(program: str, bits: int, seed: int) -> list[dict[str, Any]]:
    text = run(program, "maze", "--bits", bits, "--seed", seed, "--rows", MAZE_ROWS, "--json")
    rows: list[dict[str, Any]] = json.loads(text)["rows"]
    return rows


def maze_columns(program: str, bits: int, usual_bits: int, mazes: int) -> list[str]:
    changed = guarded = dead_ends = reached = ticks = 0
    for seed in range(1, mazes + 1):
        rows = maze_rows(program, bits, seed)
        usual = maze_rows(program, usual_bits, seed)
        text = "\n".join(row["cells"] for row in rows)
        figures = json.loads(run(program, "analyze", "-", "--json", stdin=text))
        changed += sum(ours["cells"] != theirs["cells"] for ours, theirs in zip(rows, usual))
        guarded += sum(row["guard"] != "kept" for row in rows)
        dead_ends += figures["dead_ends"]
        reached += figures["rows_reached"]
        ticks += rows[-1]["leaves"]
    total = mazes * MAZE_ROWS
    return [f"{changed / total:.0%}", f"{guarded / total:.1%}", f"{dead_ends / total:.2f}",
            f"{reached / mazes:.0f}", f"{ticks / total:.0f}"]


def depths(program: str, bits: int, seeds: int) -> list[int]:
    lines = run(program, "bot", "--fallible", "--bits", bits, "--seeds", f"1..{seeds}",
                "--depth", DEPTH_LIMIT, "--json").splitlines()
    return [json.loads(line)["depth"] for line in lines]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the tombfall executable")
    parser.add_argument("--seeds", type=int, default=201, help="runs for each median (201)")
    parser.add_argument("--mazes", type=int, default=10, help="mazes for each figure (10)")
    args = parser.parse_args()

    bits = json.loads(run(args.program, "rules", "--json"))["bits"]
    usual = sum(bit["on"] << bit["bit"] for bit in bits)
    usual_depths = depths(args.program, usual, args.seeds)
    print("| Bit | Flipped | Rows changed | Rows guarded | Dead ends a row | Rows reached "
          "| Ticks a row | Runs changed | Median depth |")
    print("|--:|---|" + "--:|" * 7)
    for bit in [None, *bits]:
        word = usual ^ 1 << bit["bit"] if bit else usual
        found = depths(args.program, word, args.seeds) if bit else usual_depths
        changed = sum(ours != theirs for ours, theirs in zip(found, usual_depths))
        label = ([str(bit["bit"]), f"`{bit['name']}` {'off' if bit['on'] else 'on'}"] if bit
                 else ["", "none"])
        cells = [*label, *maze_columns(args.program, word, usual, args.mazes),
                 f"{changed / args.seeds:.0%}", f"{statistics.median(found):.0f}"]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
