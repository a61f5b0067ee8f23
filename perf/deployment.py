"""Servers on a new embedded Postgres, and what Linux says that they use."""

import json
import os
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

TICKS_A_SECOND = os.sysconf("SC_CLK_TCK")
# The caller's own settings must not reach what is measured.
ENVIRONMENT = {
    name: value for name, value in os.environ.items() if not name.startswith(("HEXHALL_", "OTEL_", "DATABASE_", "PG"))
} | {"RUST_LOG": "warn"}


@dataclass(frozen=True)
class Usage:
    """CPU seconds, user and system together."""

    server: float
    postgres: float

    def __sub__(self, earlier: "Usage") -> "Usage":
        return Usage(self.server - earlier.server, self.postgres - earlier.postgres)

    def per(self, count: float) -> "Usage":
        return Usage(self.server / count, self.postgres / count)

    @property
    def total(self) -> float:
        return self.server + self.postgres


class Deployment:
    def __init__(self, binary: Path, stack: ExitStack, *flags: str) -> None:
        self.binary = binary
        self.stack = stack
        self.urls: list[str] = []
        self.pids: list[int] = []
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="hexhall-perf-")))
        self.start_node("--data-dir", str(folder), *flags)
        status = (folder / "postgres/data/postmaster.pid").read_text().splitlines()
        self.postmaster = int(status[0])
        self.sockets = status[4]
        self.database_url = self.url_of("postgres")

    def url_of(self, database: str) -> str:
        return f"postgres://hexhall@localhost:5432/{database}?host={self.sockets}"

    def serve(self, *flags: str) -> tuple["subprocess.Popen[str]", str]:
        """A process that ends with the deployment at the latest, and its URL."""
        command = [str(self.binary), "serve", "--listen", "127.0.0.1:0", *flags]
        node = self.stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=ENVIRONMENT))
        self.stack.callback(node.terminate)
        assert node.stdout
        return node, node.stdout.readline().split()[-1]

    def start_node(self, *flags: str) -> None:
        node, url = self.serve("--rate-limit", "off", *flags)
        self.urls.append(url)
        self.pids.append(node.pid)

    def add_node(self) -> None:
        self.start_node("--database-url", self.database_url)

    def usage(self) -> Usage:
        return Usage(sum(map(cpu_seconds, self.pids)), family_cpu_seconds(self.postmaster))

    def postgres_pids(self) -> list[int]:
        return family(self.postmaster)

    def metric(self, name: str) -> float:
        """The sum over all nodes of a metric without labels."""
        total = 0.0
        for url in self.urls:
            with urllib.request.urlopen(f"{url}/metrics") as reply:
                lines = reply.read().decode().splitlines()
            total += sum(float(line.split()[1]) for line in lines if line.startswith(f"{name} "))
        return total

    def sql(self, statements: str, url: str = "") -> str:
        command = ["psql", "--no-psqlrc", "-qAt", "--set", "ON_ERROR_STOP=1", url or self.database_url]
        done = subprocess.run(command, input=statements, stdout=subprocess.PIPE, text=True, check=True, env=ENVIRONMENT)
        return done.stdout.strip()

    def wait_for_projection(self) -> None:
        while self.sql("SELECT count(*) FROM outbox") != "0":
            time.sleep(0.1)

    def load(self, *flags: object) -> "Load":
        command = [str(self.binary), "load", "--json", "--url", ",".join(self.urls), *map(str, flags)]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.stack.enter_context(process)
        self.stack.callback(process.kill)
        return Load(process)


class Load:
    """A run of `hexhall load`."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process

    def wait_until(self, stage: str) -> None:
        assert self.process.stderr
        said = []
        while line := self.process.stderr.readline():
            if line.startswith(stage):
                return
            said.append(line)
        raise RuntimeError(f"the load ended before {stage}:\n{''.join(said)}")

    def result(self) -> dict[str, Any]:
        output, complaints = self.process.communicate()
        result: dict[str, Any] = json.loads(output or "{}")
        if result.get("errors") != 0:
            raise RuntimeError(f"the load failed:\n{complaints}")
        return result


@contextmanager
def deploy(binary: Path, *flags: str) -> Iterator[Deployment]:
    with ExitStack() as stack:
        yield Deployment(binary, stack, *flags)


def cpu_seconds(pid: int) -> float:
    """Of a process, and of its children that have ended."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return 0.0
    return sum(map(int, fields[11:15])) / TICKS_A_SECOND


def family(parent: int) -> list[int]:
    return [parent, *map(int, Path(f"/proc/{parent}/task/{parent}/children").read_text().split())]


def family_cpu_seconds(parent: int) -> float:
    while True:
        pids = family(parent)
        seconds = sum(map(cpu_seconds, pids))
        # A process that ended meanwhile was counted twice or not at all.
        if pids == family(parent):
            return seconds


def mebibytes(pid: int, file: str, field: str) -> float:
    lines = Path(f"/proc/{pid}/{file}").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith(f"{field}:")) / 1024
