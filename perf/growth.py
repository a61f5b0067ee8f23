"""What a move, a read and a list cost as stored games pile up."""

import random
import statistics
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import moves
from callers import Guest
from deployment import Deployment, deploy

PLAYED = 20
SIZES = (1_000, 10_000)
# The sizes take turns, so that a machine whose speed drifts slows both alike.
ROUNDS = 6
CALLS_A_ROUND = 1_000
COPIED_TABLES = ("records", "checkpoints", "games", "members", "boards", "hands")


@dataclass(frozen=True)
class Costs:
    """CPU seconds of the server and Postgres for one of each."""

    records: int
    move: float
    read: float
    page: float


class Stock:
    """A deployment with some number of stored games."""

    def __init__(self, deployment: Deployment, size: int) -> None:
        self.deployment = deployment
        # One guest hosts every stored game, so that their own list grows too.
        self.host = Guest(deployment.urls[0])
        for _ in range(PLAYED):
            self.host.call("/v1/games", {"players": 4, "bots": ["medium"] * 4})
        while int(deployment.sql("SELECT count(end_time) FROM games")) < PLAYED:
            time.sleep(0.5)
        copy_games(deployment, size)
        self.games = deployment.sql("SELECT copy FROM copies").split()
        self.records = int(deployment.sql("SELECT count(*) FROM records"))

    def read(self) -> float:
        return self.cost(f"/v1/games/{random.choice(self.games)}" for _ in range(CALLS_A_ROUND))

    def page(self) -> float:
        return self.cost(["/v1/games?pageSize=50"] * CALLS_A_ROUND)

    def cost(self, paths: Iterable[str]) -> float:
        # The server may have closed it in the meantime.
        self.host.connection.close()
        before = self.deployment.usage()
        calls = sum(1 for path in paths if self.host.call(path))
        return (self.deployment.usage() - before).total / calls


def measure(binary: Path, load: moves.Size) -> list[Costs]:
    short = moves.Size(load.games, max(1, load.seconds // 3))
    with ExitStack() as stack:
        stocks = [Stock(stack.enter_context(deploy(binary)), size) for size in SIZES]
        reads = in_turns(stocks, Stock.read)
        pages = in_turns(stocks, Stock.page)
        played = in_turns(stocks, lambda stock: moves.play(stock.deployment, short).cpu.total)
    return [Costs(stock.records, *costs) for stock, *costs in zip(stocks, played, reads, pages, strict=True)]


def in_turns(stocks: list[Stock], cost: Callable[[Stock], float]) -> list[float]:
    rounds = [[cost(stock) for stock in stocks] for _ in range(ROUNDS)]
    return [statistics.mean(costs) for costs in zip(*rounds, strict=True)]


def copy_games(deployment: Deployment, size: int) -> None:
    """Stores the played games again under new ids, since playing so many would take too long."""
    statements = [
        f"""CREATE TABLE copies AS SELECT game_id AS original, gen_random_uuid() AS copy
            FROM games, generate_series(1, {size // PLAYED})""",
    ]
    for table in COPIED_TABLES:
        columns = deployment.sql(f"SELECT attname FROM pg_attribute WHERE attrelid = '{table}'::regclass AND attnum > 0 ORDER BY attnum")
        selected = ", ".join("copy" if column == "game_id" else column for column in columns.split())
        statements.append(f"INSERT INTO {table} SELECT {selected} FROM {table} JOIN copies ON original = game_id")
    deployment.sql(";\n".join([*statements, "VACUUM ANALYZE", "CHECKPOINT"]))
