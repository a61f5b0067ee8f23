"""What a move, a read and a list cost as stored games pile up."""

import json
import random
import time
from collections.abc import Iterable
from dataclasses import dataclass
from http.client import HTTPConnection
from typing import Any

import moves
from deployment import Deployment

PLAYED = 20
SIZES = (1_000, 10_000)
CALLS = 5_000
COPIED_TABLES = ("records", "checkpoints", "games", "members", "boards", "hands")


@dataclass(frozen=True)
class Costs:
    """CPU seconds of the server and Postgres for one of each."""

    records: int
    move: float
    read: float
    page: float


class Host:
    """A guest who hosts every stored game, so that their own list grows too."""

    def __init__(self, url: str) -> None:
        self.connection = HTTPConnection(url.removeprefix("http://"))
        self.headers: dict[str, str] = {}
        token = json.loads(self.call("/v1/guests", {"displayName": "Host"}))["token"]
        self.headers["Authorization"] = f"Bearer {token}"

    def call(self, path: str, body: dict[str, Any] | None = None) -> bytes:
        self.connection.request("POST" if body else "GET", path, json.dumps(body) if body else None, self.headers)
        reply = self.connection.getresponse()
        text = reply.read()
        assert reply.status == 200, text
        return text


def measure(deployment: Deployment, load: moves.Size) -> list[Costs]:
    host = Host(deployment.urls[0])
    for _ in range(PLAYED):
        host.call("/v1/games", {"players": 4, "bots": ["medium"] * 4})
    while int(deployment.sql("SELECT count(end_time) FROM games")) < PLAYED:
        time.sleep(0.5)
    deployment.sql("CREATE TABLE played AS SELECT game_id FROM games; CREATE TABLE copies (original uuid, copy uuid)")

    costs = []
    for size in SIZES:
        copy_games(deployment, size)
        stored = deployment.sql("SELECT copy FROM copies").split()
        records = int(deployment.sql("SELECT count(*) FROM records"))
        # The server has closed it in the meantime.
        host.connection.close()
        read = cost(deployment, host, (f"/v1/games/{random.choice(stored)}" for _ in range(CALLS)))
        page = cost(deployment, host, ["/v1/games?pageSize=50"] * CALLS)
        costs.append(Costs(records, moves.play(deployment, load).cpu.total, read, page))
    return costs


def cost(deployment: Deployment, host: Host, paths: Iterable[str]) -> float:
    before = deployment.usage()
    calls = sum(1 for path in paths if host.call(path))
    return (deployment.usage() - before).total / calls


def copy_games(deployment: Deployment, size: int) -> None:
    """Stores the played games again under new ids, since playing so many would take too long."""
    statements = [
        f"""CREATE TEMPORARY TABLE new AS SELECT game_id AS original, gen_random_uuid() AS copy
            FROM played, generate_series(1, ({size} - (SELECT count(*) FROM copies)) / {PLAYED})""",
        "INSERT INTO copies TABLE new",
    ]
    for table in COPIED_TABLES:
        columns = deployment.sql(f"SELECT attname FROM pg_attribute WHERE attrelid = '{table}'::regclass AND attnum > 0 ORDER BY attnum")
        selected = ", ".join("copy" if column == "game_id" else column for column in columns.split())
        statements.append(f"INSERT INTO {table} SELECT {selected} FROM {table} JOIN new ON original = game_id")
    deployment.sql(";\n".join([*statements, "VACUUM ANALYZE", "CHECKPOINT"]))
