#!/usr/bin/env python3
"""Runs each greedy caller beside an ordinary player, under the default limits, and prints what it costs."""

import argparse
import asyncio
import gzip
import json
import resource
import sys
import time
import traceback
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from callers import Guest, Raw, statuses
from deployment import cpu_seconds, deploy
from run import table
from stage import Game, Node, Stage, peak_mebibytes

MAX_LIVE_GAMES = 200


async def exports(stage: Stage) -> None:
    """One guest leaves 156 exports of the long game unread, half over REST and half over gRPC."""
    with stage.node() as node, closing(Raw(node.url, Guest(node.url).headers)) as raw, stage.beside_a_player(node):
        for _ in range(stage.many(78)):
            await raw.ask(f"{stage.long.path}/export")
            await raw.ask_grpc(1, "AuditService/ExportGame", stage.long.id)
        time.sleep(2 * stage.seconds)


async def streams(stage: Stage) -> None:
    """One guest leaves 20 streams of a fork unread, whose first update holds the whole long game."""
    with stage.node() as node:
        guest = Guest(node.url)
        path = f"/v1/games/{fork(stage, guest)}/stream"
        with closing(Raw(node.url, guest.headers)) as raw, stage.beside_a_player(node):
            await asyncio.gather(*(raw.ask(path) for _ in range(stage.many(20))))
            time.sleep(2 * stage.seconds)


async def bodies(stage: Stage) -> None:
    """16 HTTP/2 connections without a token leave 1,000 bodies unfinished each."""
    with stage.node() as node, closing(Raw(node.url, {})) as raw, stage.beside_a_player(node):
        kept = await asyncio.gather(*(raw.leave_unfinished(stage.many(1000)) for _ in range(16)))
        stage.note("Connections dropped while sending", kept.count(False))


async def forks(stage: Stage) -> None:
    """One guest forks the long game 171 times at once."""
    with stage.node() as node, closing(Raw(node.url, Guest(node.url).headers)) as raw, stage.beside_a_player(node):
        request = {"version": stage.long.versions - 2}
        note_replies(stage, await raw.burst(stage.many(171), f"{stage.long.path}/fork", request))


async def projection(stage: Stage) -> None:
    """A projection starts with 60 forks of the long game waiting, and then they are rebuilt."""
    with stage.node("--roles", "gateway,command") as node:
        guest = Guest(node.url)
        waiting = ", ".join(f"'{fork(stage, guest)}'" for _ in range(stage.many(60)))
        with stage.beside_a_player(node, "the node that made them"):
            with stage.node("--roles", "projection") as projector:
                stage.wait_for_projection(f"game_id IN ({waiting})")
                stage.note_memory("the projection", peak_mebibytes(projector))
            code, peak = stage.run("rebuild", "--database-url", stage.database_url)
            assert code == 0, f"rebuild ended with {code}"
            stage.note_memory("`rebuild`", peak)


async def bots(stage: Stage) -> None:
    """One guest has 200 games of four `hard` bots played."""
    with stage.node() as node, closing(Raw(node.url, Guest(node.url).headers)) as raw, stage.beside_a_player(node):
        note_replies(stage, await raw.burst(stage.many(200), "/v1/games", {"players": 4, "bots": ["hard"] * 4}))
        time.sleep(3 * stage.seconds)


async def creations(stage: Stage) -> None:
    """One guest creates 500 games at once."""
    with stage.node() as node, closing(Raw(node.url, Guest(node.url).headers)) as raw, stage.beside_a_player(node):
        replies = await raw.burst(stage.many(500), "/v1/games", {"players": 4})
        note_replies(stage, replies)
        stage.note("Games created", replies["200"], f"at most {MAX_LIVE_GAMES}", replies["200"] <= MAX_LIVE_GAMES)


async def verify(stage: Stage) -> None:
    """`verify` reads gzips of empty records, the long game, and a fork of it."""
    with stage.node() as node, TemporaryDirectory() as folder:
        guest, file = Guest(node.url), Path(folder, "export")
        forked = f"/v1/games/{fork(stage, guest)}"
        guest.call(f"{forked}/actions", {"action": {"resign": {}}})

        def check(what: str, content: bytes, expected: int) -> None:
            file.write_bytes(content)
            code, peak = stage.run("verify", file)
            assert code == expected, f"verify ended with {code} for {what}"
            stage.note_memory(f"`verify` for {what}", peak, 100)

        for count in map(stage.many, (330_000, 3_300_000)):
            empty = gzip.compress(b'{"format":"hexhall.export.v1","records":[' + b"{}," * count + b"{}]}")
            check(f"a gzip of {len(empty):,} bytes", empty, 1)
        check("the long game", guest.call(f"{stage.long.path}/export"), 0)
        check("its fork", guest.call(f"{forked}/export"), 0)


async def paging(stage: Stage) -> None:
    """One guest reads all updates of the long game in pages of 100, over and over."""
    with stage.node() as node:
        lengths = stage.long.versions / stage.short.versions
        cost = paging_cost(stage, node, stage.long, 2) / paging_cost(stage, node, stage.short, 2 * round(lengths))
        what = f"CPU against a game {lengths:.1f} times shorter"
        stage.note(what, f"{cost:.1f} times", f"at most {1.5 * lengths:.0f} times", cost <= 1.5 * lengths)
        guest = Guest(node.url)
        with stage.beside_a_player(node):
            end = time.monotonic() + stage.seconds
            while time.monotonic() < end:
                read_updates(guest, stage.long)


async def reconnections(stage: Stage) -> None:
    """2,000 spectators at 20 addresses resume the stream of the long game, which is not in memory."""
    path = f"{stage.long.path}/stream?after={stage.long.versions - 1}"
    with stage.node() as node, closing(Raw(node.url, {})) as raw, stage.beside_a_player(node):
        started = time.monotonic()
        sources = (f"127.0.1.{1 + index % 20}" for index in range(stage.many(2000)))
        note_replies(stage, await statuses(await asyncio.gather(*(raw.ask(path, None, source) for source in sources))))
        stage.note("Time until the last reply", f"{time.monotonic() - started:.1f} s")


def fork(stage: Stage, guest: Guest) -> str:
    """The id of a new fork of the long game, near its end. It waits as long as a refusal says."""
    for _ in range(60):
        reply = guest.send(f"{stage.long.path}/fork", {"version": stage.long.versions - 2})
        answer = json.load(reply)
        if reply.status not in (429, 503):
            break
        time.sleep(int(reply.headers["retry-after"] or 1))
    assert reply.status == 200, answer
    return str(answer["game"]["id"])


def read_updates(guest: Guest, game: Game) -> None:
    page = {"nextPageToken": "0"}
    while token := page["nextPageToken"]:
        reply = guest.send(f"{game.path}/updates?pageSize=100&pageToken={token}")
        answer = json.load(reply)
        assert reply.status in (200, 429), answer
        if reply.status == 200:
            page = answer
        else:
            time.sleep(0.05)


def paging_cost(stage: Stage, node: Node, game: Game, repeats: int) -> float:
    """CPU seconds of the node and Postgres for reading all updates once."""
    guest = Guest(node.url)
    guest.call(f"{game.path}/updates?pageSize=1")
    before = cpu_seconds(node.pid) + stage.deployment.usage().postgres
    for _ in range(repeats := max(1, repeats)):
        read_updates(guest, game)
    return (cpu_seconds(node.pid) + stage.deployment.usage().postgres - before) / repeats


def note_replies(stage: Stage, replies: Counter[str]) -> None:
    stage.note("Replies", ", ".join(f"{count:,} × {status}" for status, count in sorted(replies.items())))


CASES: dict[str, Callable[[Stage], Awaitable[None]]] = {
    case.__name__: case
    for case in (exports, streams, bodies, forks, projection, bots, creations, verify, paging, reconnections)
}


async def measure(binary: Path, names: list[str], small: bool) -> bool:
    """Tells whether every case ran to its end. A missed target is a figure like any other."""
    rows, all_ran = [], True
    # This node only keeps Postgres running.
    with deploy(binary, "--roles", "matchmaking") as deployment:
        stage = Stage(deployment, small)
        for name in names:
            print(f"{name}: {CASES[name].__doc__}", file=sys.stderr)
            stage.reset(name)
            try:
                await CASES[name](stage)
            except Exception as error:
                traceback.print_exc()
                stage.note("It broke off", f"{error!r:.200}", met=False)
                all_ran = False
            verdicts = {True: "yes", False: "**no**", None: ""}
            rows += [[name, found.what, found.figure, found.target, verdicts[found.met]] for found in stage.findings]
    print(f"The long game has {stage.long.versions:,} versions, and the short one {stage.short.versions:,}.\n")
    table(["Case", "What", "Figure", "Target", "Met"], *rows)
    return all_ran


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="the program to measure, such as target/release/hexhall")
    parser.add_argument("cases", nargs="*", metavar="case", help=f"any of {', '.join(CASES)} (default: all)")
    parser.add_argument("--small", action="store_true", help="only try each case; the figures mean nothing")
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.cases) - set(CASES):
        parser.error(f"there is no case {unknown.pop()}; the cases are {', '.join(CASES)}")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    names = list(dict.fromkeys(arguments.cases or CASES))
    sys.exit(0 if asyncio.run(measure(arguments.binary.resolve(), names, arguments.small)) else 1)


if __name__ == "__main__":
    main()
