#!/usr/bin/env python3
"""Prints a Markdown table of what each dial does at both ends of its range."""
import argparse
import functools
import json
import re
import statistics
import subprocess
from typing import Any, NamedTuple

FIGURES = {"depth": "median depth", "score": "median score", "ticks": "median seconds",
           "lives_lost": "mean lives lost"}
TRIAL = "--fallible --depth 2000"
TWO_ACTS = "--fallible --depth 480 --preset descent"
# Short acts and spare lives bring nearly every run through all four twists.
SHORT_ACTS = "--preset descent --set act-rows=120 --set lives=9"
# With nothing to dodge or to wait for, only the floor changes the time.
RUNNER = (f"{SHORT_ACTS} --enemies off --graves ignore --seal-at 3 --set grave-gap=12 "
          "--set relics=off")
RULES_OPTIONS = re.compile(r"--(?:preset|set|depth) \S+")


class Study(NamedTuple):
    dial: str
    play: str
    options: str
    figure: str
    sign: int  # 1 if the dial's help says that the figure grows with it, or else -1
    seeds: int = 100


STUDIES = [
    Study("scroll-start", "`arcade`, hanging back", "--fallible --depth 300 --cautious",
          "lives_lost", -1),
    Study("scroll-cap", "the same, from a start of 44",
          f"{TRIAL} --cautious --set scroll-start=44", "depth", 1),
    Study("lives", "`arcade`", TRIAL, "depth", 1),
    Study("make-breaks", "`1982`, with few pickups",
          f"{TRIAL} --preset 1982 --set pickup-gap=240", "depth", 1),
    Study("pickup-gap", "`1982`", f"{TRIAL} --preset 1982", "depth", -1),
    Study("enemy-speed", "`arcade`", TRIAL, "depth", -1),
    Study("enemy-density", "`arcade`", TRIAL, "depth", -1),
    Study("grave-gap", "`descent`, two acts", TWO_ACTS, "score", -1),
    Study("procession-speed", "`descent`, two acts", TWO_ACTS, "score", -1),
    Study("act-rows", "`descent`", f"{TRIAL} --preset descent", "depth", -1, 30),
    Study("currents", "short acts, a perfect runner", f"{RUNNER} --depth 240", "ticks", -1, 300),
    Study("vents", "short acts", f"--fallible {SHORT_ACTS} --depth 360", "lives_lost", 1),
    Study("ice", "short acts, a perfect runner", f"{RUNNER} --depth 480", "ticks", -1),
    Study("throne-darkness", "short acts, hanging back from a fast scroll",
          f"--fallible --cautious {SHORT_ACTS} --depth 600 --enemies off --set scroll-start=30",
          "lives_lost", 1, 200),
    Study("relics", "short acts", f"--fallible {SHORT_ACTS} --depth 600", "score", 1),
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


def row(program: str, study: Study, seeds: int | None) -> list[str]:
    rules = " ".join(["rules", *RULES_OPTIONS.findall(study.options)])
    dial = next(dial for dial in lines(program, rules)[0]["dials"] if dial["name"] == study.dial)
    command = f"bot --seeds 1..{seeds or study.seeds} {study.options}"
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
    parser.add_argument("--seeds", type=int, help="runs for each figure, in place of its own")
    args = parser.parse_intermixed_args()
    print("| Dial | Play | Figure | Range | At the least | At the most | t |")
    print("|---|---|---|---|--:|--:|--:|")
    for study in STUDIES:
        if study.dial in args.dials or not args.dials:
            print(f"| {' | '.join(row(args.program, study, args.seeds))} |", flush=True)


if __name__ == "__main__":
    main()
