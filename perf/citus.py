#!/usr/bin/env python3
"""What a move costs the coordinator and each worker of a Citus cluster, as a table for docs/performance.md.

    HEXHALL_TEST_CITUS=/usr/lib/postgresql/15/bin perf/citus.py target/release/hexhall
"""

import argparse
import os
import pwd
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from deployment import ENVIRONMENT, Deployment, cpu_seconds, family_cpu_seconds

SETTINGS = ["shared_preload_libraries=citus", "listen_addresses=", "jit=off", "max_wal_size=2GB", "log_min_messages=fatal"]


class Server:
    """A durable Postgres with Citus, on a socket of its own."""

    def __init__(self, programs: Path, stack: ExitStack) -> None:
        self.folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="hexhall-", dir="/tmp"))
        self.url = f"postgres://hexhall@localhost:5432/postgres?host={self.folder}"
        # Postgres will not run as root.
        user = pwd.getpwnam("nobody").pw_uid if os.geteuid() == 0 else None
        if user:
            os.chown(self.folder, user, -1)

        def run(program: str, *flags: str) -> None:
            command = [str(programs / program), "--pgdata", f"{self.folder}/data", *flags]
            subprocess.run(command, check=True, user=user, cwd="/", env=ENVIRONMENT, stdout=subprocess.DEVNULL)

        run("initdb", "-U", "hexhall", "-A", "trust", "-E", "UTF8", "--no-locale", "--data-checksums", "--wal-segsize=2")
        settings = [*SETTINGS, f"unix_socket_directories={self.folder}", f"citus.local_hostname={self.folder}"]
        run("pg_ctl", "start", "--log", f"{self.folder}/log", "-o", " ".join(f"--{setting}" for setting in settings))
        stack.callback(run, "pg_ctl", "stop", "--mode", "immediate")
        self.postmaster = int(Path(self.folder, "data/postmaster.pid").read_text().splitlines()[0])


class Cluster(Deployment):
    def __init__(self, binary: Path, stack: ExitStack, workers: int, lanes: int) -> None:
        self.binary, self.stack, self.urls, self.pids = binary, stack, [], []
        self.servers = [Server(Path(os.environ["HEXHALL_TEST_CITUS"]), stack) for _ in range(workers + 1)]
        self.database_url = self.servers[0].url
        for server in self.servers:
            self.sql("CREATE EXTENSION citus", server.url)
        self.sql(f"SELECT citus_set_coordinator_host('{self.servers[0].folder}', 5432)")
        for worker in self.servers[1:]:
            self.sql(f"SELECT citus_add_node('{worker.folder}', 5432)")
        distribute = [str(binary), "distribute", "--database-url", self.database_url, "--lanes", str(lanes)]
        subprocess.run(distribute, check=True, stdout=subprocess.DEVNULL)
        self.add_node()

    def cpu(self) -> list[float]:
        """The seconds of the node, the coordinator and each worker."""
        return [cpu_seconds(self.pids[0]), *(family_cpu_seconds(server.postmaster) for server in self.servers)]


def row(binary: Path, workers: int, arguments: argparse.Namespace) -> str:
    with ExitStack() as stack:
        cluster = Cluster(binary, stack, workers, arguments.lanes)
        load = cluster.load("--games", arguments.games, "--seconds", arguments.seconds, "--hold", "3s")
        load.wait_until("playing")
        before = cluster.cpu()
        load.wait_until("holding")
        cluster.wait_for_projection()
        after = cluster.cpu()
        batch = cluster.metric("hexhall_append_batch_size_sum") / cluster.metric("hexhall_append_batch_size_count")
        result = load.result()
    node, coordinator, *each = (f"{(now - then) / result['moves'] * 1e6:.0f}" for now, then in zip(after, before))
    return f"| {workers} | {result['movesPerSecond']:,.0f} | {batch:.1f} | {node} µs | {coordinator} µs | {', '.join(each)} µs |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--games", type=int, default=512)
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--lanes", type=int, default=16)
    parser.add_argument("--workers", type=int, nargs="+", default=[1, 2, 4])
    arguments = parser.parse_args()
    if not os.environ.get("HEXHALL_TEST_CITUS"):
        parser.error("set HEXHALL_TEST_CITUS to the folder with the programs of a Postgres that has Citus")
    print("| Workers | Moves a second | Mean batch | Node | Coordinator | Each worker |\n" + "| --- " * 6 + "|")
    for workers in arguments.workers:
        print(row(arguments.binary, workers, arguments), flush=True)


if __name__ == "__main__":
    main()
