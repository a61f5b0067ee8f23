#!/usr/bin/env python3
"""Measures every figure in docs/performance.md, and prints them as its tables."""

import argparse
import json
import resource
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

import growth
import idle
import moves
import wire
from deployment import deploy
from moves import Size

ROOT = Path(__file__).resolve().parent.parent
CATANATRON = "catanatron==3.2.1"
# A p99 varies far more from run to run than a CPU time.
LATENCY_RUNS = 5
STEADY_RATE = 2_400


def table(*rows: Iterable[object]) -> None:
    head, *body = ([str(cell) for cell in row] for row in rows)
    print("\n".join("| " + " | ".join(row) + " |" for row in [head, ["---"] * len(head), *body]), end="\n\n", flush=True)


def micros(seconds: float) -> str:
    return f"{seconds * 1e6:,.0f} µs"


def report_moves(binary: Path, size: Size) -> None:
    with deploy(binary) as deployment:
        insert = moves.baseline(deployment, size.seconds)
        peak = moves.play(deployment, size)
        with_game = moves.play(deployment, size, "--with-game")
        connected = moves.play(deployment, size, "--connect")
        # A slow build cannot keep that up.
        rate = min(STEADY_RATE, peak.moves_a_second * 2 // 3)
        one_node = [moves.play(deployment, size, "--rate", rate) for _ in range(LATENCY_RUNS)]
        deployment.add_node()
        two_nodes = [moves.play(deployment, size, "--rate", rate) for _ in range(LATENCY_RUNS)]
    print(f"The insert: {micros(insert)}. The log grows by {peak.stored_bytes:.0f} bytes a record.\n")
    runs = {
        "Peak": [peak],
        "Peak, the game in each reply": [with_game],
        "Peak, over `Connect`": [connected],
        "Steady": one_node,
        "Steady, two nodes": two_nodes,
    }
    table(
        ["Load", "Moves a second", "Server CPU", "Postgres CPU", "Both, in inserts", "Mean batch", "p50", "p99"],
        *([name, *middle_run(repeats, insert)] for name, repeats in runs.items()),
    )


def middle_run(repeats: list[moves.Run], insert: float) -> list[str]:
    """The cells of the run with the median p99, and the range of that figure."""
    runs = sorted(repeats, key=lambda run: run.p99_ms)
    run = runs[len(runs) // 2]
    spread = f" ({runs[0].p99_ms:.0f} to {runs[-1].p99_ms:.0f})" if len(runs) > 1 else ""
    return [
        f"{run.moves_a_second:,}",
        micros(run.cpu.server),
        micros(run.cpu.postgres),
        f"{run.cpu.total / insert:.1f}",
        f"{run.batch:.1f}",
        f"{run.p50_ms:.1f} ms",
        f"{run.p99_ms:.1f} ms{spread}",
    ]


def report_idle(binary: Path, size: Size) -> None:
    with deploy(binary) as deployment:
        held = idle.hold(deployment, size.seconds)
    with deploy(binary) as deployment:
        compressed = idle.hold_websockets(deployment)
    print(f"{held.games:,} live games with {held.records:,} records, and {held.streams:,} open streams.\n")
    table(
        ["Process", "Memory", "CPU while nobody moves"],
        ["Server", f"{held.server_peak_mib:,.0f} MiB", f"{held.cores.server:.1%} of a core"],
        ["Postgres", f"{held.postgres_mib:,.0f} MiB", f"{held.cores.postgres:.1%} of a core"],
    )
    print(f"With changes in gzip on WebSockets, the server takes {compressed:,.0f} MiB.\n")


def report_wire(binary: Path, _size: Size) -> None:
    with deploy(binary) as deployment:
        sizes = wire.bytes_a_version(deployment)
        crowd = {query: [wire.cpu_for_spectators(deployment, query, way) for way in ("identity", "gzip")] for query in sizes}
    table(
        ["Stream", "Bytes a version", "In gzip", f"CPU a move for {wire.SPECTATORS:,} spectators", "In gzip"],
        *(
            [f"`{query}`", *(f"{size:,.0f}" for size in sizes[query]), *(f"{cpu * 1e3:.0f} ms" for cpu in crowd[query])]
            for query in sizes
        ),
    )


def report_disk(binary: Path, _size: Size) -> None:
    with deploy(binary) as deployment:
        records, tables = wire.disk_a_game(deployment)
    print(f"A finished game of {records:.0f} records takes {sum(tables.values()) / 1e3:.0f} kB.\n")
    table(["Table", "With its indexes"], *([name, f"{size / 1e3:.1f} kB"] for name, size in tables.items() if size >= 500))


def report_growth(binary: Path, size: Size) -> None:
    few, many = growth.measure(binary, size)
    pairs = {"A move": (few.move, many.move), "A read": (few.read, many.read), "A list": (few.page, many.page)}
    table(
        ["CPU of", *(f"{games:,} games, {at.records:,} records" for games, at in zip(growth.SIZES, (few, many))), "Ratio"],
        *([name, micros(small), micros(large), f"{large / small:.2f}"] for name, (small, large) in pairs.items()),
    )


def report_engine(binary: Path, _size: Size) -> None:
    environment = ROOT / "target/catanatron"
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    subprocess.run([environment / "bin/pip", "install", "--quiet", "--disable-pip-version-check", CATANATRON], check=True)
    speeds = json.loads(subprocess.check_output([environment / "bin/python", ROOT / "perf/engine.py", binary]))
    table(
        ["Engine", "Actions a second"],
        ["Hexhall", f"{speeds['hexhall_actions_per_second']:,}"],
        [f"Catanatron on Python {speeds['python_version']}", f"{speeds['catanatron_actions_per_second']:,}"],
        ["Ratio", f"{speeds['ratio']:.0f}"],
    )


REPORTS: dict[str, Callable[[Path, Size], None]] = {
    "moves": report_moves,
    "idle": report_idle,
    "wire": report_wire,
    "disk": report_disk,
    "growth": report_growth,
    "engine": report_engine,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=REPORTS, action="append", help="measure only this; may be repeated")
    parser.add_argument("--games", type=int, default=256, help="the games played at once (default: 256)")
    parser.add_argument("--seconds", type=int, default=30, help="the length of each run of moves (default: 30)")
    parser.add_argument("--binary", type=Path, help="measure this program instead of building one")
    arguments = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    if not arguments.binary:
        build = ["cargo", "build", "--release", "--locked", "--target-dir", "target"]
        subprocess.run([*build, "--package", "hexhall"], cwd=ROOT, check=True)
    for name in arguments.only or REPORTS:
        print(f"## {name}\n", flush=True)
        REPORTS[name](arguments.binary or ROOT / "target/release/hexhall", Size(arguments.games, arguments.seconds))


if __name__ == "__main__":
    main()
