"""What the greedy cases run on, and the findings that they give."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import ordinary
from callers import Guest
from deployment import ENVIRONMENT, Deployment, mebibytes

MAX_SLOWDOWN = 3
# A child starts with the peak memory of its parent, so the parent must be small.
MEASURE_CHILD = """import os, sys
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(os.waitstatus_to_exitcode(status), usage.ru_maxrss)"""


@dataclass(frozen=True)
class Finding:
    what: str
    figure: str
    target: str = ""
    met: bool | None = None


@dataclass(frozen=True)
class Game:
    id: str
    versions: int

    @property
    def path(self) -> str:
        return f"/v1/games/{self.id}"


@dataclass(frozen=True)
class Node:
    url: str
    pid: int


class Stage:
    """Two ended games, of which each case gets a copy in a database of its own."""

    def __init__(self, deployment: Deployment, small: bool) -> None:
        self.deployment = deployment
        self.small = small
        self.seconds = 0.3 if small else 3.0
        self.findings: list[Finding] = []
        deployment.sql("CREATE DATABASE stock")
        self.database_url = deployment.url_of("stock")
        with self.node("--rate-limit", "off") as node:
            host = Guest(node.url)
            self.long = played(host, 8 if small else 30)
            # Now and then a bot does reach 30 points, long before the turn limit.
            while not small and self.long.versions < 10_000:
                self.long = played(host, 30)
            others = [played(host, points) for points in ([5] if small else range(14, 22))]
            self.short = min(others, key=lambda game: abs(10 * game.versions - self.long.versions))
            self.wait_for_projection("true")

    def reset(self, name: str) -> None:
        self.deployment.sql(f'CREATE DATABASE "{name}" TEMPLATE stock')
        self.database_url = self.deployment.url_of(name)
        self.findings = []

    def many(self, count: int) -> int:
        return max(2, count // 40) if self.small else count

    def note(self, what: str, figure: object, target: str = "", met: bool | None = None) -> None:
        self.findings.append(Finding(what, str(figure), target, met))

    def note_memory(self, what: str, peak: float, most: int = 512) -> None:
        self.note(f"Peak RSS of {what}", f"{peak:,.0f} MiB", f"under {most} MiB", 0 < peak < most)

    @contextmanager
    def node(self, *flags: str) -> Iterator[Node]:
        """A new process, under the default limits."""
        process, url = self.deployment.serve("--database-url", self.database_url, *flags)
        try:
            yield Node(url, process.pid)
        finally:
            process.kill()
            process.wait()

    @contextmanager
    def beside_a_player(self, node: Node, name: str = "the node") -> Iterator[None]:
        """Compares the player's mean waits during the block with those just before it."""
        with ordinary.playing(node.url) as alone:
            time.sleep(self.seconds)
        with ordinary.playing(node.url) as beside:
            shortest_end = time.monotonic() + self.seconds
            yield
            time.sleep(max(0, shortest_end - time.monotonic()))
        self.note_memory(name, peak_mebibytes(node))
        for what, usual, waits in [("A move", alone.moves, beside.moves), ("A bot's move", alone.bots, beside.bots)]:
            before, during = (1000 * statistics.mean(seconds) for seconds in (usual, waits))
            figure = f"{during / before:.1f} times: {during:.1f} ms against {before:.1f}; worst {1000 * max(waits):,.0f}"
            self.note(what, figure, f"at most {MAX_SLOWDOWN} times", during <= MAX_SLOWDOWN * before)
        if beside.refusals:
            self.note("Refusals of the player", beside.refusals, "none", False)

    def run(self, *arguments: object) -> tuple[int, float]:
        """A command's exit code, and its peak RSS in MiB."""
        command = [sys.executable, "-IS", "-c", MEASURE_CHILD, str(self.deployment.binary), *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, check=True, env=ENVIRONMENT)
        code, kibibytes = map(int, done.stdout.split()[-2:])
        return code, kibibytes / 1024

    def wait_for_projection(self, condition: str) -> None:
        deadline = time.monotonic() + 120
        while self.deployment.sql(f"SELECT count(*) FROM outbox WHERE {condition}", self.database_url) != "0":
            assert time.monotonic() < deadline, "the projection does not catch up"
            time.sleep(0.25)


def played(host: Guest, points: int) -> Game:
    request = {"ruleset": "harvest", "players": 4, "bots": ["medium"] * 4, "options": {"victoryPoints": points}}
    game: dict[str, Any] = host.json("/v1/games", request)["game"]
    while "result" not in game:
        time.sleep(0.2)
        game = host.json(f"/v1/games/{game['id']}")["game"]
    return Game(game["id"], game["version"])


def peak_mebibytes(node: Node) -> float:
    """0 if the process has died."""
    return mebibytes(node.pid, "status", "VmHWM")
