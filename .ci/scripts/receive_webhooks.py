"""Plays a studio: reads a new app from standard input, and verifies the webhooks of one game.

Its receiver refuses connections until the server has failed to reach it, so every event must
survive a retry. Then it rotates its secret. The argument is
a folder with two certificates, of which the server trusts one.
"""

import json
import os
import ssl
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


def call(path: str, body: object = None, token: str = created["secret"], method: str | None = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    request = Request(os.environ["HEXHALL_URL"] + path, data, {"Authorization": f"Bearer {token}"}, method=method)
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


def bind_receiver(certificate: str) -> HTTPServer:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(f"{sys.argv[1]}/{certificate}.pem", f"{sys.argv[1]}/{certificate}.key")
    server = HTTPServer(("127.0.0.1", 0), Receiver, bind_and_activate=False)
    server.socket = tls.wrap_socket(server.socket, server_side=True)
    server.server_bind()
    return server


def check_refusal(certificate: str, host: str, cause: str) -> None:
    """Nothing is sent to a receiver that cannot prove who it is, and the log says why."""
    with bind_receiver(certificate) as server:
        server.server_activate()
        hook = call(f"{app}/webhooks", {"url": f"https://{host}:{server.server_port}/"})["webhook"]
        path = f"{app}/webhooks/{hook['id']}"
        call(f"{path}/ping", {})
        server.handle_request()
        assert not requests, f"the {certificate} certificate was accepted for {host}"
        while not (error := call(f"{path}/deliveries")["deliveries"][0]["error"]):
            time.sleep(0.2)
        assert cause in error, error
        call(path, method="DELETE")


check_refusal("unknown", "localhost", "UnknownIssuer")
check_refusal("trusted", "127.0.0.1", "not valid for name")

receiver = bind_receiver("trusted")
registered = call(f"{app}/webhooks", {"url": f"https://localhost:{receiver.server_port}/"})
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


def secrets_that_verify(secrets: list[str]) -> list[bool]:
    """Tries each secret on a new ping."""
    delivery = call(f"{webhook}/ping", {})["delivery"]["id"]
    while not requests or requests[-1][1]["webhook-id"] != delivery:
        receiver.handle_request()
    return [not is_refused(Webhook(secret), *requests[-1]) for secret in secrets]


secrets = [registered["secret"], call(f"{webhook}/rotate", {})["secret"]]
assert secrets_that_verify(secrets) == [True, True]
secrets.append(call(f"{webhook}/rotate", {"requestId": "second"})["secret"])
call(f"{webhook}/rotate", {"requestId": "second"})
assert secrets_that_verify(secrets) == [False, True, True]
secrets.append(call(f"{webhook}/rotate", {"grace": "0s"})["secret"])
assert secrets_that_verify(secrets) == [False, False, False, True]
print("Verified: the old and the new secret during a rotation, and the new one alone after it")
