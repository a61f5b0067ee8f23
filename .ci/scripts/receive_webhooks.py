"""Plays a studio: reads a new app from standard input, and verifies the webhooks of one game.

Its receiver refuses connections until the server has failed to reach it, so every event must
survive a retry.
"""

import json
import os
import sys
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from standardwebhooks.webhooks import Webhook, WebhookVerificationError

EXPECTED = {"ping", "match_found", "game_started", "your_turn", "game_ended"}

created = json.load(sys.stdin)
app = f"/v1/apps/{created['app']['id']}"
requests: list[tuple[bytes, dict[str, str]]] = []


def call(path: str, body: object = None, token: str = created["secret"]) -> Any:
    data = None if body is None else json.dumps(body).encode()
    request = Request(os.environ["HEXHALL_URL"] + path, data, {"Authorization": f"Bearer {token}"})
    with build_opener(ProxyHandler({})).open(request) as response:
        return json.load(response)


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        requests.append((self.rfile.read(int(self.headers["Content-Length"])), dict(self.headers)))
        self.send_response_only(204)
        self.end_headers()


def is_refused(verifier: Webhook, body: bytes, headers: dict[str, str]) -> bool:
    try:
        verifier.verify(body, headers)
    except WebhookVerificationError:
        return True
    return False


receiver = HTTPServer(("127.0.0.1", 0), Receiver, bind_and_activate=False)
receiver.server_bind()
registered = call(f"{app}/webhooks", {"url": f"http://127.0.0.1:{receiver.server_port}/"})
webhook = f"{app}/webhooks/{registered['webhook']['id']}"


def wait_for_failure_of(event: str) -> None:
    while not any(d["event"] == event and d["error"] for d in call(f"{webhook}/deliveries")["deliveries"]):
        time.sleep(0.2)


call(f"{webhook}/ping", {})
users = [call(f"{app}/player-tokens", {"userId": name, "displayName": name}) for name in ("Zoë", "李雷", "Ann")]
seats = [{"playerId": user["player"]["id"]} for user in users]
game = call("/v1/games", {"seats": seats, "requireJoin": True})["game"]["id"]
for user in users:
    call(f"/v1/games/{game}/join", {}, user["token"])
wait_for_failure_of("WEBHOOK_EVENT_YOUR_TURN")
call(f"/v1/moderation/games/{game}/abort", {"reason": "The check is over."})
wait_for_failure_of("WEBHOOK_EVENT_GAME_ENDED")

receiver.server_activate()
verifier = Webhook(registered["secret"])
verified: set[str] = set()
while not verified >= EXPECTED:
    receiver.handle_request()
    while requests:
        body, headers = requests.pop()
        verified.add(verifier.verify(body, headers)["type"])
        assert is_refused(verifier, body + b" ", headers), "a changed body was accepted"
print("Verified:", ", ".join(sorted(verified)))
