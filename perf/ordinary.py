"""An ordinary player, who plays against three bots and times what they wait for."""

import json
import multiprocessing
import time
import urllib.request
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from callers import PATIENCE_SECONDS, Guest

# Keeps the player within the default rate limit.
THINKING_SECONDS = 0.025


@dataclass
class Waits:
    """Seconds until a move's reply, and for each move of the bots until the player is asked again."""

    moves: list[float] = field(default_factory=list)
    bots: list[float] = field(default_factory=list)
    refusals: int = 0


@contextmanager
def playing(url: str) -> Iterator[Waits]:
    """Plays in a process of its own. The waits are filled in when the block ends."""
    waits = Waits()
    with TemporaryDirectory() as folder, ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        go_on = Path(folder, "playing")
        player = pool.submit(play, url, go_on)
        while not go_on.exists() and not player.done():
            time.sleep(0.01)
        try:
            yield waits
        finally:
            go_on.unlink(missing_ok=True)
        vars(waits).update(vars(player.result()))


def play(url: str, go_on: Path) -> Waits:
    """Creates the file, and plays until it is gone and both kinds of wait have been seen."""
    guest, waits = Guest(url), Waits()
    go_on.touch()
    while True:
        game = post(guest, waits, "/v1/games", {"players": 4, "bots": ["medium"] * 3})["game"]
        path = f"/v1/games/{game['id']}"
        request = urllib.request.Request(f"{url}{path}/stream", headers=guest.headers)
        with urllib.request.urlopen(request, timeout=PATIENCE_SECONDS) as stream:
            updates = (json.loads(line[len("data:") :]) for line in stream if line.startswith(b"data:"))
            for _ in play_game(guest, waits, path, updates):
                if waits.bots and not go_on.exists():
                    return waits


def play_game(guest: Guest, waits: Waits, path: str, updates: Iterator[Any]) -> Iterator[None]:
    """Yields before each move."""
    version, answered = 0, None
    for update in updates:
        legal = (update.get("you") or {}).get("legalActions")
        if not legal or update["version"] < version:
            continue
        if answered and update["version"] > version:
            waits.bots.append((time.perf_counter() - answered) / (update["version"] - version))
        yield
        time.sleep(THINKING_SECONDS)
        action = next((action for action in legal if action.keys() & {"endTurn", "declineOffer"}), legal[0])
        move = {"action": action, "expectedVersion": update["version"], "omitGame": True}
        sent = time.perf_counter()
        reply = post(guest, waits, f"{path}/actions", move)
        # Without a version, another seat has moved first.
        version, answered = reply.get("version", 0), time.perf_counter() if "version" in reply else None
        if answered:
            waits.moves.append(answered - sent)


def post(guest: Guest, waits: Waits, path: str, body: dict[str, Any]) -> Any:
    """Repeats a call that is refused for load, as a client should."""
    for _ in range(PATIENCE_SECONDS):
        reply = guest.send(path, body)
        answer = json.load(reply)
        if reply.status in (200, 409):
            return answer
        assert reply.status in (429, 503), answer
        waits.refusals += 1
        time.sleep(1)
    raise TimeoutError(f"the ordinary player is still refused: {answer}")
