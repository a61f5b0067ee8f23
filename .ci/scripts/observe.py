"""Finds a move's trace in a real Jaeger, and its metrics in a real Prometheus."""

import json
import os
import secrets
import socket
import subprocess
import tempfile
import time
import urllib.parse
import urllib.request
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from otlp_relay import Relay

PATIENCE_SECONDS = 120
JAEGERS_OTHER_PORTS = [
    "admin.http.host-port",
    "collector.http-server.host-port",
    "collector.grpc-server.host-port",
    "http-server.host-port",
    "query.grpc-server.host-port",
    "processor.jaeger-binary.server-host-port",
    "processor.jaeger-compact.server-host-port",
    "processor.zipkin-compact.server-host-port",
]


def free_address() -> str:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return f"127.0.0.1:{server.getsockname()[1]}"


def call(url: str, body: object = None, **headers: str) -> Any:
    data = None if body is None else json.dumps(body).encode()
    with urllib.request.urlopen(urllib.request.Request(url, data, headers), timeout=PATIENCE_SECONDS) as reply:
        return json.load(reply)


def eventually(what: str, check: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            if found := check():
                return found
        except OSError:
            pass
        time.sleep(0.2)
    raise SystemExit(f"gave up waiting until {what}")


class Programs(ExitStack):
    def start(self, *command: str, **variables: str) -> None:
        with open(self.folder / "log", "a") as log:
            process = subprocess.Popen(command, stdout=log, stderr=log, env=os.environ | variables)
        self.enter_context(process)
        self.callback(process.terminate)

    def __enter__(self) -> "Programs":
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.push(lambda failure, *_: print((self.folder / "log").read_text()[-5000:]) if failure else None)
        return self


def start_jaeger(programs: Programs) -> tuple[str, Relay]:
    query, zipkin = free_address(), free_address()
    others = [f"--{flag}={free_address()}" for flag in JAEGERS_OTHER_PORTS]
    ports = [f"--query.http-server.host-port={query}", f"--collector.zipkin.host-port={zipkin}", *others]
    programs.start("jaeger-all-in-one", *ports, JAEGER_DISABLED="true")
    eventually("Jaeger answers", lambda: call(f"http://{query}/api/services"))
    return f"http://{query}", Relay(f"http://{zipkin}/api/v2/spans")


def start_node(programs: Programs, *flags: str, **variables: str) -> str:
    address = free_address()
    programs.start(os.environ["HEXHALL_BIN"], "serve", "--listen", address, *flags, OTEL_BSP_SCHEDULE_DELAY="100", **variables)
    eventually("a node answers", lambda: call(f"http://{address}/v1/rulesets"))
    return address


def start_prometheus(programs: Programs, nodes: list[str]) -> str:
    """With the configuration and the rules in deploy/, pointed at these nodes."""
    shipped = Path("deploy/prometheus").resolve()
    config = (shipped / "prometheus.yml").read_text().replace("15s", "1s").replace("alerts.yml", f"{shipped}/alerts.yml")
    for number, node in enumerate(nodes, 1):
        config = config.replace(f"node-{number}:8080", node)
    (programs.folder / "prometheus.yml").write_text(config)
    address = free_address()
    files = [f"--config.file={programs.folder}/prometheus.yml", f"--storage.tsdb.path={programs.folder}/samples"]
    programs.start("prometheus", f"--web.listen-address={address}", *files)
    return f"http://{address}/api/v1"


def make_move(node: str, trace: str) -> None:
    authorization = "Bearer " + call(f"http://{node}/v1/guests", {})["token"]
    game = call(f"http://{node}/v1/games", {"players": 3, "sandbox": {}}, authorization=authorization)["game"]
    move = {"action": game["you"]["legalActions"][0]}
    traceparent = f"00-{trace}-{secrets.token_hex(8)}-01"
    call(f"http://{node}/v1/games/{game['id']}/actions", move, authorization=authorization, traceparent=traceparent)


def check_trace(jaeger: str, trace_id: str) -> None:
    def spans() -> list[tuple[str, str]] | None:
        trace = call(f"{jaeger}/api/traces/{trace_id}")["data"][0]
        in_order = sorted(trace["spans"], key=lambda span: span["startTime"])
        found = [(trace["processes"][span["processID"]]["serviceName"], span["operationName"]) for span in in_order]
        return found if len(found) >= 5 else None

    submit = "hexhall.v1.GameService/SubmitAction"
    found = eventually("Jaeger has the whole trace", spans)
    assert found == [("edge", submit), *(("hexhall", name) for name in (submit, "command", "append", "project"))], found
    print("Jaeger has", found)


def check_metrics(prometheus: str) -> None:
    def value(query: str) -> float | None:
        results = call(f"{prometheus}/query?{urllib.parse.urlencode({'query': query})}")["data"]["result"]
        return float(results[0]["value"][1]) if results else None

    expected = {
        'sum(up{job="hexhall"})': 2,
        "sum(hexhall_database_up)": 2,
        "sum(hexhall_records_total)": 2,
        "max(hexhall_projection_lag_seconds)": 0,
        'sum(hexhall_call_duration_seconds_count{method=~".*/SubmitAction"})': 2,
    }
    for query, wanted in expected.items():
        eventually(f"{query} is {wanted}", lambda: value(query) == wanted)

    def rules() -> list[Any]:
        return [rule for group in call(f"{prometheus}/rules")["data"]["groups"] for rule in group["rules"]]

    eventually("every alert is quiet", lambda: {(rule["health"], rule["state"]) for rule in rules()} == {("ok", "inactive")})
    print(f"Prometheus has the metrics of both nodes, and evaluates {len(rules())} alerts")


def main() -> None:
    with Programs() as programs:
        jaeger, relay = start_jaeger(programs)
        data = programs.folder / "data"
        command = start_node(programs, "--data-dir", str(data), OTEL_EXPORTER_OTLP_ENDPOINT=relay.http_url)
        sockets = (data / "postgres/data/postmaster.pid").read_text().splitlines()[4]
        gateway = start_node(
            programs,
            "--roles=gateway",
            f"--command-url=http://{command}",
            DATABASE_URL=f"postgres://hexhall@localhost/postgres?host={sockets}",
            OTEL_EXPORTER_OTLP_ENDPOINT=relay.grpc_url,
            OTEL_EXPORTER_OTLP_PROTOCOL="grpc",
            OTEL_SERVICE_NAME="edge",
        )
        prometheus = start_prometheus(programs, [command, gateway])
        trace_id = secrets.token_hex(16)
        make_move(gateway, trace_id)
        check_trace(jaeger, trace_id)
        check_metrics(prometheus)


if __name__ == "__main__":
    main()
