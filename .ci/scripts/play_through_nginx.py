"""play_through_nginx.py HOST:PORT CERTIFICATE: plays a game through a proxy, and prints its export.

Ann plays over gRPC and Bo over REST with server-sent events. Ann thinks about one move for longer
than the proxy waits. No stream is opened twice: those with heartbeats must give every version,
and those without must die, although the gRPC client sends HTTP/2 pings.
"""

import json
import ssl
import struct
import sys
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPResponse, IncompleteRead
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

import grpc

from hexhall.v1.game_service_pb2 import (
    StreamMyGamesRequest,
    StreamUpdatesRequest,
    StreamUpdatesResponse,
    SubmitActionRequest,
)
from hexhall.v1.game_service_pb2_grpc import GameServiceStub

# Longer than nginx waits, even by default.
IDLE_SECONDS = 65
HEARTBEAT_SECONDS = 15
GAME = {"players": 3, "bots": ["medium"], "options": {"victoryPoints": 5}}

front, certificate = sys.argv[1:]
https = build_opener(ProxyHandler({}), HTTPSHandler(context=ssl.create_default_context(cafile=certificate)))
channel = grpc.secure_channel(
    front,
    grpc.ssl_channel_credentials(Path(certificate).read_bytes()),
    [("grpc.keepalive_time_ms", 10_000), ("grpc.http2.max_pings_without_data", 0), ("grpc.enable_http_proxy", 0)],
)
games = GameServiceStub(channel)


def send(path: str, headers: dict[str, str], data: bytes | None = None) -> HTTPResponse:
    reply: HTTPResponse = https.open(Request(f"https://{front}{path}", data, headers), timeout=2 * IDLE_SECONDS)
    return reply


def guest() -> dict[str, str]:
    return {"authorization": "Bearer " + json.load(send("/v1/guests", {}, b"{}"))["token"]}


def over_grpc(heartbeat_seconds: int) -> Iterator[StreamUpdatesResponse]:
    request = StreamUpdatesRequest(id=game, heartbeat_seconds=heartbeat_seconds)
    yield from games.StreamUpdates(request, metadata=tuple(ann.items()))


def over_grpc_web(heartbeat_seconds: int) -> Iterator[StreamUpdatesResponse]:
    request = StreamUpdatesRequest(id=game, heartbeat_seconds=heartbeat_seconds).SerializeToString()
    headers = {"content-type": "application/grpc-web+proto"}
    with send("/hexhall.v1.GameService/StreamUpdates", headers, struct.pack(">BI", 0, len(request)) + request) as reply:
        while head := reply.read(5):
            is_trailers, length = struct.unpack(">BI", head)
            frame = reply.read(length)
            if is_trailers:
                assert b"grpc-status:0" in frame, frame
            else:
                yield StreamUpdatesResponse.FromString(frame)


def watch(items: Iterable[StreamUpdatesResponse]) -> list[int]:
    return [item.update.version for item in items if item.HasField("update")]


def play_as_ann() -> list[int]:
    versions, moves = [], 0
    for item in over_grpc(HEARTBEAT_SECONDS):
        if not item.HasField("update"):
            continue
        versions.append(item.update.version)
        if legal := item.update.you.legal_actions:
            moves += 1
            if moves == 2:
                time.sleep(IDLE_SECONDS)
            move = SubmitActionRequest(id=game, action=legal[0], expected_version=item.update.version)
            try:
                games.SubmitAction(move, metadata=tuple(ann.items()))
            except grpc.RpcError as error:
                # Somebody moved first, and that update asks again.
                assert error.code() == grpc.StatusCode.ABORTED, error
    return versions


def play_as_bo() -> list[int]:
    versions = []
    with send(f"/v1/games/{game}/stream", bo) as stream:
        for update in (json.loads(line[5:]) for line in stream if line.startswith(b"data:")):
            versions.append(update["version"])
            if legal := update.get("you", {}).get("legalActions"):
                move = {"action": legal[0], "expectedVersion": update["version"]}
                try:
                    send(f"/v1/games/{game}/actions", bo, json.dumps(move).encode()).close()
                except HTTPError as error:
                    assert error.code == 409, error.read()
    return versions


def await_the_end_as_ann() -> int:
    """Gives the number of heartbeats on her own stream."""
    request, heartbeats = StreamMyGamesRequest(heartbeat_seconds=HEARTBEAT_SECONDS), 0
    for item in games.StreamMyGames(request, metadata=tuple(ann.items())):
        heartbeats += item.HasField("heartbeat")
        if item.HasField("game_over"):
            return heartbeats
    raise AssertionError("her own stream ended before her game")


ann, bo = guest(), guest()
game = json.load(send("/v1/games", ann, json.dumps(GAME).encode()))["game"]["id"]
send(f"/v1/games/{game}/join", bo, b"{}").close()

with ThreadPoolExecutor(6) as threads:
    survivors = [threads.submit(play_as_ann), threads.submit(play_as_bo)]
    survivors.append(threads.submit(watch, over_grpc_web(HEARTBEAT_SECONDS)))
    own_stream = threads.submit(await_the_end_as_ann)
    silent_grpc, silent_grpc_web = (threads.submit(watch, over(0)) for over in (over_grpc, over_grpc_web))

export = json.load(send(f"/v1/games/{game}/export", bo))
assert export["result"]["reason"] == "victory", export["result"]
for survivor in survivors:
    assert survivor.result() == list(range(1, len(export["records"]) + 1)), survivor.result()
assert own_stream.result() >= 3, own_stream.result()
assert isinstance(silent_grpc.exception(), grpc.RpcError), "gRPC outlived the idle spell without heartbeats"
assert isinstance(silent_grpc_web.exception(), IncompleteRead), "gRPC-Web outlived the idle spell without heartbeats"
json.dump(export, sys.stdout)
