"""Fills a running server with a little of everything, and saves what it stores. Run by `record`."""

import gzip
import json
import os
import random
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

OUT = Path(sys.argv[1])
URL = os.environ["HEXHALL_URL"]
PASSWORD = "not a secret"

# Ruleset, seats and options. The low targets keep the files small.
TABLES: list[tuple[str, int, dict[str, Any]]] = [
    ("base", 4, {"victoryPoints": 6}),
    ("base", 6, {"victoryPoints": 5}),
    ("base", 2, {"victoryPoints": 6, "eventCards": True, "friendlyRobber": True, "harbormaster": True}),
    ("cities-knights", 3, {"victoryPoints": 8}),
    ("seafarers-fog-islands", 3, {"victoryPoints": 6}),
    ("fishermen", 3, {"victoryPoints": 6}),
    ("explorers-5", 3, {"victoryPoints": 8}),
    ("cities-knights.explorers-2", 3, {"victoryPoints": 9}),
    ("harvest", 3, {"victoryPoints": 6}),
    ("artisan", 2, {}),
    ("rivers", 3, {"victoryPoints": 7, "balancedDice": True}),
    ("caravans", 3, {"victoryPoints": 7}),
    ("barbarian-attack", 3, {"victoryPoints": 7}),
    ("traders-barbarians", 3, {"victoryPoints": 8}),
    ("cities-knights.barbarian-attack", 3, {"victoryPoints": 8}),
    ("seafarers-forgotten-tribe", 3, {"victoryPoints": 6}),
    ("seafarers-cloth", 3, {"victoryPoints": 7}),
    ("seafarers-pirate-islands", 3, {"victoryPoints": 6}),
    ("seafarers-wonders", 3, {"victoryPoints": 6}),
    ("seafarers-new-world", 3, {"victoryPoints": 6}),
]


def call(token: str, path: str, body: object = None, method: str | None = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    try:
        return json.load(build_opener(ProxyHandler({})).open(Request(f"{URL}/v1/{path}", data, headers, method=method)))
    except HTTPError as error:
        if error.code != 409:
            sys.exit(f"{path}: {error.read().decode()}")


def hexhall(*arguments: str) -> str:
    return subprocess.check_output([os.environ["HEXHALL_BIN"], *arguments], text=True)


def flags(*command: str) -> Iterator[str]:
    """Every command and flag that `--help` lists."""
    text = hexhall(*command, "--help")
    yield from (" ".join([*command, flag]) for flag in re.findall(r"^ +(?:-\w, )?(--[a-z-]+)", text, re.MULTILINE))
    listed = text.partition("Commands:\n")[2].partition("\n\n")[0]
    for name in re.findall(r"^  (?!help)([a-z-]+)", listed, re.MULTILINE):
        yield from flags(*command, name)


def reasons() -> list[str]:
    """Every error reason in the first column of docs/errors.md, which a test holds equal to the code's."""
    cells = re.findall(r"^\| (`[^|]+)", Path("docs/errors.md").read_text(), re.MULTILINE)
    return sorted(set(re.findall(r"`([A-Z_]+)`", "".join(cells))))


def view(token: str, game: str) -> Any:
    return call(token, f"games/{game}")["game"]


def wait_for(ready: Callable[[], Any]) -> Any:
    while not (value := ready()):
        time.sleep(0.05)
    return value


def play(game: str, tokens: list[str], until_turn: int = sys.maxsize) -> None:
    """Plays until the end, or until one of the players is awaited in that turn or a later one."""
    while True:
        for token in tokens:
            seen = view(token, game)
            awaited = "decisionId" in seen["you"]
            if "result" in seen or awaited and seen["turn"]["number"] >= until_turn:
                return
            if legal := seen["you"]["legalActions"]:
                building = [action for action in legal if {"buildCity", "buildSettlement"} & action.keys()]
                move = {"action": random.choice(building or legal), "expectedVersion": seen["version"]}
                call(token, f"games/{game}/actions", move | {"commandId": f"move {seen['version']}"})
            else:
                time.sleep(0.02)


def create(token: str, **request: Any) -> str:
    return str(call(token, "games", request)["game"]["id"])


def ranked(tokens: list[str]) -> str:
    tickets = [call(token, "tickets", {"queue": "base-3"})["ticket"]["id"] for token in tokens]
    game = str(wait_for(lambda: call(tokens[0], f"tickets/{tickets[0]}")["ticket"]["gameId"]))
    for token in tokens:
        call(token, f"games/{game}/join", {"entropy": f"naïve {random.random()} 🎲"})
    return game


def seated(tournament: str, tokens: list[str], after: str = "") -> str:
    """The tournament's next game, which all of the players join."""
    game = str(wait_for(lambda: call(tokens[0], tournament)["tournament"]["entry"]["gameId"].replace(after, "")))
    for token in tokens:
        call(token, f"games/{game}/join", {})
    return game


def take_back(token: str, game: str) -> None:
    first = wait_for(lambda: view(token, game)["you"]["legalActions"])[0]
    version = call(token, f"games/{game}/actions", {"action": first})["game"]["you"]["takebackVersion"]
    call(token, f"games/{game}/takeback", {"version": version})


# People, and an app.
account = call("", "accounts", {"username": "Zoë", "password": PASSWORD})
guest, pest, leaver = (call("", "guests", {"displayName": name}) for name in ("李雷", "Pest", "Leaver"))
app = json.loads(hexhall("admin", "app", "create", "studio"))
key, apps = app["secret"], f"apps/{app['app']['id']}"
user = call(key, f"{apps}/player-tokens", {"userId": "user-1", "displayName": "Uma"})
webhook = call(key, f"{apps}/webhooks", {"url": f"{URL}/healthz", "events": ["game_started"]})["webhook"]
zoe, trio = account["token"], [login["token"] for login in (account, guest, user)]

# Games that have ended: rated, voided, aborted after timeouts, and left by somebody who is then deleted.
play(rated := ranked(trio), trio)
play(voided := ranked(trio), trio)
hexhall("admin", "void", voided, "--reason", "An example.")
timed_out = create(pest["token"], players=3, bots=["easy", "easy"], clock={"decisionSeconds": 1})
wait_for(lambda: "expireTime" in view(zoe, timed_out))
hexhall("admin", "abort", timed_out, "--reason", "Nobody came back.")
left = create(leaver["token"], players=3, bots=["easy", "easy"])
call(leaver["token"], f"games/{left}/actions", {"action": {"resign": {}}})
call(leaver["token"], "me/delete", {})
ended = [rated, voided, timed_out, left]

call(zoe, f"me/blocks/{pest['player']['id']}", method="PUT")
call(zoe, "reports", {"playerId": pest["player"]["id"], "gameId": timed_out, "reason": "stalling"})
hexhall("admin", "ban", pest["player"]["id"], "--reason", "Stalling.")

call(zoe, f"me/friends/{guest['player']['id']}", method="PUT")
call(guest["token"], f"me/friends/{account['player']['id']}", method="PUT")
call(zoe, f"games/{rated}/analysis", {})
wait_for(lambda: call(zoe, f"games/{rated}/analysis")["analysis"]["done"])

# A championship that has come to its final.
cup = {"name": "Coupe d'été", "rounds": 1, "breakSeconds": 0, "options": {"victoryPoints": 4}, "clock": {"decisionSeconds": 3600}}
tournament = f"tournaments/{call(zoe, 'tournaments', cup)['tournament']['id']}"
for token in trio:
    call(token, f"{tournament}/join", {})
call(zoe, f"{tournament}/start", {})
play(preliminary := seated(tournament, trio), trio)
ended.append(preliminary)

# Games in progress, each with the tokens of those who play it.
live = {seated(tournament, trio, after=preliminary): trio, ranked(trio): trio}
for ruleset, seats, options in TABLES:
    live[create(zoe, ruleset=ruleset, players=seats, bots=["medium"] * (seats - 1), options=options)] = [zoe]
drawn = call(zoe, "maps", json.loads(Path("docs/examples/twin-isles.json").read_text()))["map"]
live[create(zoe, mapId=drawn["id"], players=3, bots=["medium"] * 2, options={"victoryPoints": 6})] = [zoe]
take_back(zoe, regretted := create(zoe, players=3, bots=["medium"] * 2, takebacks=True, options={"victoryPoints": 6}))
live[regretted] = [zoe]
seats_of_the_app = [{"playerId": user["player"]["id"]}, {"bot": "easy"}, {"bot": "medium"}]
live[create(key, seats=seats_of_the_app, private=True, options={"victoryPoints": 5})] = [user["token"]]
for game, tokens in live.items():
    short = tokens == trio or view(tokens[0], game)["ruleset"] == "artisan"
    play(game, tokens, until_turn=3 if short else 12)

position = {"seats": [{"settlements": ["0,0,N"], "cards": {"ore": 3}}, {"settlements": ["0,2,N"]}, {"cities": ["2,0,N"]}]}
sandbox = create(zoe, players=3, options={"victoryPoints": 3}, sandbox={"position": position})
call(zoe, f"games/{sandbox}/actions", {"action": {"roll": {}}, "outcome": {"dice": [4, 4]}})
fork = call(zoe, f"games/{rated}/fork", {"version": view(zoe, rated)["version"] - 1})["game"]["id"]
live |= {sandbox: [zoe], fork: [zoe]}

lobby = call(zoe, "games", {"players": 3, "bots": ["medium"], "private": True, "options": {"victoryPoints": 4}})["game"]
call(zoe, f"games/{lobby['id']}/chat", {"text": "Grüß dich!"})


def noted(game: str, tokens: list[str]) -> dict[str, Any]:
    seen = view(tokens[0], game)
    assert "result" not in seen, f"{seen['ruleset']} ended too soon: record again"
    facts = {f"/{name}": seen[name] for name in ("link", "ruleset", "bank", "awaitedSeats")}
    facts |= {f"/you/{name}": seen["you"][name] for name in ("cards", "points")}
    return {"id": game, "tokens": tokens, "version": seen["version"], "seen": facts}


manifest = {
    "ladder": os.environ["HEXHALL_LADDER"],
    "account": {"id": account["player"]["id"], "username": "Zoë", "password": PASSWORD},
    "guest": {"id": guest["player"]["id"], "refreshToken": guest["refreshToken"]},
    "banned": {"id": pest["player"]["id"], "token": pest["token"]},
    "app": {"id": app["app"]["id"], "key": key, "userId": "user-1", "playerId": user["player"]["id"], "webhookId": webhook["id"]},
    "lobby": {"id": lobby["id"], "inviteCode": lobby["inviteCode"], "chat": "Grüß dich!"},
    "ratings": [entry["rating"] for entry in call("", "leaderboards/base-3")["entries"]],
    "tournament": {"id": tournament.removeprefix("tournaments/"), "players": len(trio)},
    "replies": {
        f"maps/{drawn['id']}": call(zoe, f"maps/{drawn['id']}"),
        f"games/{rated}/analysis": call(zoe, f"games/{rated}/analysis"),
        f"{tournament}/tables": call(zoe, f"{tournament}/tables"),
        f"{tournament}/standings": call(zoe, f"{tournament}/standings"),
        "me/friends": call(zoe, "me/friends"),
    },
    "endedGames": ended,
    "liveGames": [noted(game, tokens) for game, tokens in live.items()],
}
dump = subprocess.check_output(["pg_dump", "--username=hexhall", "--no-owner", "--rows-per-insert=100", "postgres"])

for game, tokens in live.items():
    play(game, tokens)
readers = {game: zoe for game in ended} | {game: tokens[0] for game, tokens in live.items()}
exports = [json.dumps(call(token, f"games/{game}/export"), ensure_ascii=False) for game, token in readers.items()]

(OUT / "database.sql.gz").write_bytes(gzip.compress(dump))
(OUT / "exports.jsonl.gz").write_bytes(gzip.compress("\n".join(exports).encode()))
(OUT / "flags.txt").write_text("".join(f"{flag}\n" for flag in flags()))
(OUT / "reasons.txt").write_text("".join(f"{reason}\n" for reason in reasons()))
for name, content in (("keys.json", call("", "keys")), ("manifest.json", manifest)):
    (OUT / name).write_text(json.dumps(content, ensure_ascii=False, indent=1) + "\n")
