"""play.py URL...: plays a short game against bots, and prints its export.

Moves go to the nodes in turn. Each node streams the game, and must give every version once.
"""

import json
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPResponse
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

GAME = {"players": 3, "bots": ["medium", "medium"], "options": {"victoryPoints": 5}}
nodes = sys.argv[1:]
headers: dict[str, str] = {}


def send(url: str, body: object = None) -> HTTPResponse:
    data = None if body is None else json.dumps(body).encode()
    reply: HTTPResponse = build_opener(ProxyHandler({})).open(Request(url, data, headers), timeout=60)
    return reply


def updates(node: str) -> Iterator[Any]:
    with send(f"{node}{game}/stream") as stream:
        yield from (json.loads(line[5:]) for line in stream if line.startswith(b"data:"))


def watch(node: str) -> list[int]:
    return [update["version"] for update in updates(node)]


def play(node: str) -> list[int]:
    versions = []
    for update in updates(node):
        versions.append(update["version"])
        if legal := update.get("you", {}).get("legalActions"):
            move = {"action": legal[0], "expectedVersion": update["version"]}
            try:
                send(f"{nodes[len(versions) % len(nodes)]}{game}/actions", move).close()
            except HTTPError as error:
                # A bot moved first, and its update asks again.
                if error.code != 409:
                    sys.exit(error.read().decode())
    return versions


headers["Authorization"] = "Bearer " + json.load(send(f"{nodes[0]}/v1/guests", {}))["token"]
game = "/v1/games/" + json.load(send(f"{nodes[-1]}/v1/games", GAME))["game"]["id"]

with ThreadPoolExecutor() as threads:
    watched = threads.map(watch, nodes[1:])
    streams = [play(nodes[0]), *watched]

export = json.load(send(f"{nodes[0]}{game}/export"))
assert export["result"]["reason"] == "victory", export["result"]
for versions in streams:
    assert versions == list(range(1, len(export["records"]) + 1)), versions
json.dump(export, sys.stdout)
