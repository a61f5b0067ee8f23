"""What a move costs, and how soon an opponent sees it."""

import re
import subprocess
from dataclasses import dataclass

from deployment import ENVIRONMENT, Deployment, Usage


@dataclass(frozen=True)
class Size:
    games: int
    seconds: int


@dataclass(frozen=True)
class Run:
    cpu: Usage
    moves_a_second: int
    p50_ms: float
    p99_ms: float
    batch: float
    stored_bytes: float


def play(deployment: Deployment, size: Size, *flags: object) -> Run:
    """Counts from the first move until the projection has caught up with the last."""

    def counts() -> list[float]:
        return [
            deployment.metric("hexhall_append_batch_size_sum"),
            deployment.metric("hexhall_append_batch_size_count"),
            float(deployment.sql("SELECT pg_total_relation_size('records')")),
        ]

    counts_before = counts()
    load = deployment.load("--games", size.games, "--seconds", size.seconds, "--hold", "3s", *flags)
    load.wait_until("playing")
    before = deployment.usage()
    load.wait_until("holding")
    deployment.wait_for_projection()
    used = deployment.usage() - before
    records, batches, stored = (now - then for now, then in zip(counts(), counts_before))
    result = load.result()
    # All its games have just ended at once, which must not weigh on the next run.
    deployment.wait_for_projection()
    return Run(
        cpu=used.per(result["moves"]),
        moves_a_second=round(result["movesPerSecond"]),
        p50_ms=result["p50Ms"],
        p99_ms=result["p99Ms"],
        batch=records / batches,
        stored_bytes=stored / records,
    )


def baseline(deployment: Deployment, seconds: int) -> float:
    """Postgres's CPU seconds for one transaction that inserts a row of 100 bytes."""
    deployment.sql("CREATE TABLE baseline (id bigserial PRIMARY KEY, body text)")
    insert = f"INSERT INTO baseline (body) VALUES ('{'x' * 100}');"
    command = ["pgbench", "-n", "-M", "prepared", "-c", "16", "-T", str(seconds), "-f", "-", deployment.database_url]
    before = deployment.usage()
    report = subprocess.run(command, input=insert, capture_output=True, text=True, check=True, env=ENVIRONMENT).stdout
    used = deployment.usage() - before
    deployment.sql("DROP TABLE baseline")
    processed = re.search(r"actually processed: (\d+)", report)
    assert processed, report
    return used.postgres / int(processed[1])
