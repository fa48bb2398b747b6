#!/usr/bin/env python3
"""Prints a Markdown table of what each dial does at both ends of its range."""
import argparse
import functools
import json
import statistics
import subprocess
from typing import Any, NamedTuple

FIGURES = {"depth": "median depth", "score": "median score", "ticks": "median seconds",
           "lives_lost": "mean lives lost"}
TRIAL = "--depth 2000"
# Short acts and spare lives bring nearly every run through all four twists.
ALL_ACTS = "--depth 600 --preset descent --set act-rows=120 --set lives=9"


class Study(NamedTuple):
    dial: str
    play: str
    options: str
    figure: str
    sign: int  # 1 if the dial's help says that the figure grows with it, or else -1


STUDIES = [
    Study("scroll-start", "arcade, hangs back", "--depth 300 --cautious", "lives_lost", -1),
    Study("scroll-cap", "arcade, hangs back", f"{TRIAL} --cautious --set scroll-start=44",
          "depth", 1),
    Study("lives", "arcade", TRIAL, "depth", 1),
    Study("make-breaks", "1982, few pickups", f"{TRIAL} --preset 1982 --set pickup-gap=240",
          "depth", 1),
    Study("pickup-gap", "1982", f"{TRIAL} --preset 1982", "depth", -1),
    Study("enemy-speed", "arcade", TRIAL, "depth", -1),
    Study("enemy-density", "arcade", TRIAL, "depth", -1),
    Study("grave-gap", "descent", "--depth 480 --preset descent", "score", -1),
    Study("procession-speed", "descent", f"{TRIAL} --preset descent", "depth", -1),
    Study("act-rows", "descent", f"{TRIAL} --preset descent", "depth", -1),
    Study("currents", "short acts", ALL_ACTS, "ticks", 1),
    Study("vents", "short acts", ALL_ACTS, "lives_lost", 1),
    Study("ice", "short acts", ALL_ACTS, "ticks", -1),
    Study("throne-darkness", "short acts", ALL_ACTS, "lives_lost", 1),
    Study("relics", "short acts", ALL_ACTS, "score", 1),
]


@functools.cache
def lines(program: str, command: str) -> list[dict[str, Any]]:
    done = subprocess.run([program, *command.split(), "--json"], stdout=subprocess.PIPE,
                          encoding="utf-8", check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def shown(figure: str, values: list[int]) -> str:
    if figure == "lives_lost":
        return f"{statistics.mean(values):.2f}"
    median = statistics.median(values)
    return f"{median / 120:.1f}" if figure == "ticks" else f"{median:,.0f}"


def row(program: str, study: Study, seeds: int) -> list[str]:
    rules = "rules " + study.options.replace("--cautious", "")
    dial = next(dial for dial in lines(program, rules)[0]["dials"] if dial["name"] == study.dial)
    command = f"bot --fallible --seeds 1..{seeds} {study.options}"
    low, high = ([run[study.figure] for run in lines(
        program, command if end == dial["value"] else f"{command} --set {study.dial}={end}")]
        for end in (dial["min"], dial["max"]))
    gains = [after - before for before, after in zip(low, high)]
    error = statistics.stdev(gains) / len(gains) ** 0.5
    t_value = study.sign * statistics.mean(gains) / error if error else 0
    return [f"`{study.dial}`", study.play, FIGURES[study.figure],
            f"{dial['min']} to {dial['max']}", shown(study.figure, low), shown(study.figure, high),
            f"{t_value:.1f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the tombfall executable")
    parser.add_argument("dials", nargs="*", help="only these")
    parser.add_argument("--seeds", type=int, default=100, help="runs for each figure (100)")
    args = parser.parse_intermixed_args()
    print("| Dial | Play | Figure | Range | At the least | At the most | t |")
    print("|---|---|---|---|--:|--:|--:|")
    for study in STUDIES:
        if study.dial in args.dials or not args.dials:
            print(f"| {' | '.join(row(args.program, study, args.seeds))} |", flush=True)


if __name__ == "__main__":
    main()
