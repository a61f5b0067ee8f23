#!/usr/bin/env python3
"""Compares the rules engine with Catanatron, in random four-seat base games on one core.

Both are timed by processor time, in alternating runs, so that a busy machine slows both alike.
Needs `catanatron==3.2.1` from PyPI and a release build of `hexhall`.
"""

import argparse
import importlib.metadata
import json
import platform
import resource
import statistics
import subprocess
import time
from pathlib import Path
from typing import TypedDict

from catanatron import Color, Game, RandomPlayer  # type: ignore[import-not-found, import-untyped, unused-ignore]

RUNS = 9
# A run of either takes about a second.
HEXHALL_GAMES = 6_000
CATANATRON_GAMES = 15


class Speeds(TypedDict):
    """The rates are medians over the runs, and the ratio is that of the two."""

    hexhall_actions_per_second: int
    catanatron_actions_per_second: int
    ratio: float
    catanatron_version: str
    python_version: str
    runs: int


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def hexhall_rate(binary: Path | str, run: int) -> float:
    command = [str(binary), "simulate", "--ruleset", "base", "--bots", "random,random,random,random"]
    command += ["--games", str(HEXHALL_GAMES), "--seed", str(run), "--threads", "1", "--json"]
    start = children_seconds()
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    return int(json.loads(output)["actions"]) / (children_seconds() - start)


def catanatron_rate(run: int) -> float:
    start, actions = time.process_time(), 0
    for number in range(CATANATRON_GAMES):
        # Catanatron takes a seed of 0 for none.
        game = Game([RandomPlayer(color) for color in Color], seed=1 + run * CATANATRON_GAMES + number)
        game.play()
        actions += len(game.state.actions)
    return actions / (time.process_time() - start)


def measure(binary: Path | str) -> Speeds:
    """No other thread of the caller may work meanwhile, and no other child of its may be reaped."""
    rates = [(hexhall_rate(binary, run), catanatron_rate(run)) for run in range(RUNS)]
    hexhall, catanatron = (statistics.median(column) for column in zip(*rates, strict=True))
    return {
        "hexhall_actions_per_second": round(hexhall),
        "catanatron_actions_per_second": round(catanatron),
        "ratio": round(hexhall / catanatron, 1),
        "catanatron_version": importlib.metadata.version("catanatron"),
        "python_version": platform.python_version(),
        "runs": RUNS,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the hexhall program")
    print(json.dumps(measure(parser.parse_args().binary)))


if __name__ == "__main__":
    main()
