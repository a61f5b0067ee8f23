"""What a game costs on the wire and on disk, and what a crowd of spectators costs."""

import asyncio
import json
import selectors
import socket
import time
import zlib
from contextlib import closing
from typing import Any

from callers import Guest, Raw
from deployment import Deployment

GAMES = 100
GAMES_ON_THE_WIRE = 10
SPECTATORS = 2_000
WATCHED_MOVES = 40
LIKED = ("buildCity", "buildSettlement", "buyDevelopmentCard", "roll", "endTurn")


def move(player: Guest, game: dict[str, Any]) -> dict[str, Any]:
    legal = game["you"]["legalActions"]
    action = next((action for kind in LIKED for action in legal if kind in action), legal[0])
    reply: dict[str, Any] = player.json(f"/v1/games/{game['id']}/actions", {"action": action})["game"]
    return reply


def play(player: Guest) -> dict[str, Any]:
    """Plays a base game against three `medium` bots, whose offers it declines."""
    game: dict[str, Any] = player.json("/v1/games", {"players": 4, "bots": ["medium"] * 3})["game"]
    while "result" not in game:
        declining = [action for action in game["you"]["legalActions"] if "declineOffer" in action]
        if "decisionId" in game["you"]:
            move(player, game)
        elif declining:
            # The offer may have closed.
            player.send(f"/v1/games/{game['id']}/actions", {"action": declining[0]}).read()
        game = player.json(f"/v1/games/{game['id']}")["game"]
    return game


def bytes_a_version(deployment: Deployment) -> dict[str, tuple[float, float]]:
    """Of one player's stream of server-sent events, plain and in gzip, by what it asks for."""
    player = Guest(deployment.urls[0])
    games = [play(player) for _ in range(GAMES_ON_THE_WIRE)]

    def size(query: str, encoding: str) -> float:
        player.headers["accept-encoding"] = encoding
        streams = [player.call(f"/v1/games/{game['id']}/stream?{query}") for game in games]
        for game, stream in zip(games, streams):
            text = zlib.decompress(stream, wbits=31) if encoding == "gzip" else stream
            assert text.count(b"\nid: ") == game["version"]
        return sum(map(len, streams)) / sum(int(game["version"]) for game in games)

    return {query: (size(f"{query}=true", "identity"), size(f"{query}=true", "gzip")) for query in ("withGame", "withChanges")}


def cpu_for_spectators(deployment: Deployment, query: str, encoding: str) -> float:
    """The server's CPU seconds for one move of a sandbox, which is played as fast as all spectators have read it."""
    player = Guest(deployment.urls[0])
    game = player.json("/v1/games", {"players": 4, "sandbox": {}})["game"]
    path = f"/v1/games/{game['id']}/stream?{query}=true&after={game['version'] - 1}"

    async def gather(raw: Raw) -> None:
        for _ in range(SPECTATORS):
            await raw.ask(path)

    with closing(Raw(deployment.urls[0], {"accept-encoding": encoding})) as raw, selectors.DefaultSelector() as selector:
        asyncio.run(gather(raw))
        for spectator in raw.sockets:
            selector.register(spectator, selectors.EVENT_READ)
        drain(selector)
        before = deployment.usage()
        for _ in range(WATCHED_MOVES):
            game = move(player, game)
            drain(selector)
        return (deployment.usage() - before).server / WATCHED_MOVES


def drain(selector: selectors.BaseSelector) -> None:
    """Reads until every connection has had something, and all are quiet."""
    served: set[int] = set()
    while (ready := selector.select(0.05)) or len(served) < SPECTATORS:
        for key, _ in ready:
            assert isinstance(key.fileobj, socket.socket) and key.fileobj.recv(1 << 20)
            served.add(key.fd)


def disk_a_game(deployment: Deployment) -> tuple[float, dict[str, float]]:
    """The records of a finished game of four `medium` bots, and its bytes in each table with its indexes."""

    def sizes() -> dict[str, int]:
        deployment.wait_for_projection()
        deployment.sql("VACUUM")
        query = "SELECT json_object_agg(relname, pg_total_relation_size(relid)) FROM pg_stat_user_tables"
        found: dict[str, int] = json.loads(deployment.sql(query))
        return found

    host = Guest(deployment.urls[0])

    def grow() -> dict[str, int]:
        for _ in range(GAMES):
            host.call("/v1/games", {"players": 4, "bots": ["medium"] * 4})
        deployment.wait_for_projection()
        while deployment.sql("SELECT count(*) FROM games WHERE end_time IS NULL") != "0":
            time.sleep(0.5)
        return sizes()

    # The first games also make the room that the rows of running games use over and over.
    before, earlier = grow(), int(deployment.sql("SELECT count(*) FROM records"))
    after, records = grow(), int(deployment.sql("SELECT count(*) FROM records"))
    return (records - earlier) / GAMES, {table: (after[table] - before[table]) / GAMES for table in after}
