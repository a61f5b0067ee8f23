"""What many live games cost while nobody moves."""

import asyncio
import resource
import time
from contextlib import closing
from dataclasses import dataclass

from callers import Guest, Raw
from deployment import Deployment, Usage, mebibytes

# Each needs a file descriptor, in the server and again in the load generator.
GAMES = min(30_000, resource.getrlimit(resource.RLIMIT_NOFILE)[1] - 1_000)
# Well below the peak, so that memory is not that of an overloaded node.
MOVES_A_SECOND = 600
# Takes in a round of the pings that keep connections alive.
QUIET_SECONDS = 65


@dataclass(frozen=True)
class Idle:
    games: int
    streams: int
    records: int
    cores: Usage
    server_peak_mib: float
    postgres_mib: float


def hold(deployment: Deployment, seconds: int) -> Idle:
    flags = ("--games", GAMES, "--bot-seats", 3, "--rate", MOVES_A_SECOND, "--seconds", seconds)
    load = deployment.load(*flags, "--hold", QUIET_SECONDS + 60)
    load.wait_until("holding")
    records = -1.0
    while records != (records := deployment.metric("hexhall_records_total")):
        time.sleep(2)
    deployment.wait_for_projection()
    # Or autovacuum would tidy up after the moves during the quiet.
    deployment.sql("VACUUM ANALYZE; CHECKPOINT")

    before = deployment.usage()
    time.sleep(QUIET_SECONDS)
    used = deployment.usage() - before
    assert deployment.metric("hexhall_records_total") == records, "somebody moved"
    idle = Idle(
        games=int(deployment.sql("SELECT count(*) FROM games WHERE listing = 'live'")),
        streams=int(deployment.metric("hexhall_open_streams")),
        records=int(records),
        cores=used.per(QUIET_SECONDS),
        server_peak_mib=mebibytes(deployment.pids[0], "status", "VmHWM"),
        postgres_mib=sum(mebibytes(pid, "smaps_rollup", "Pss") for pid in deployment.postgres_pids()),
    )
    load.process.kill()
    return idle


def hold_websockets(deployment: Deployment) -> float:
    """The server's peak MiB with each player following as the web client does: changes, in gzip, on a WebSocket."""

    async def seat_everyone(raw: Raw) -> None:
        for number in range(GAMES):
            player = Guest(deployment.urls[0])
            game = player.json("/v1/games", {"players": 4, "bots": ["random"] * 3})["game"]["id"]
            player.connection.close()
            raw.headers = player.headers
            follow = {"call": 1, "streamUpdates": {"id": game, "withChanges": True, "explain": True}}
            await raw.open_websocket("hexhall.json.gzip", follow, f"127.0.0.{2 + number // 4096}")

    with closing(Raw(deployment.urls[0], {})) as raw:
        asyncio.run(seat_everyone(raw))
        deployment.wait_for_projection()
        assert deployment.metric("hexhall_open_streams") == 2 * GAMES
        return mebibytes(deployment.pids[0], "status", "VmHWM")
