"""cutting_proxy.py PORT GREETING CUTS: relays to a port on loopback, and cuts each connection after a while.

It writes its own address to the file GREETING, and a line to CUTS for each cut. A cut swallows what
the server was sending, so some moves are stored whose replies never arrive.
"""

import asyncio
import random
import sys
from contextlib import suppress
from pathlib import Path

port, greeting, cuts = int(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3])
chance = random.Random(1)


async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, reads: int) -> None:
    with suppress(OSError):
        while data := await reader.read(1 << 16):
            if (reads := reads - 1) == 0:
                with cuts.open("a") as lines:
                    print("cut", file=lines)
                break
            writer.write(data)
            await writer.drain()
    writer.transport.abort()


async def converse(from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
    from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
    await asyncio.gather(relay(from_client, to_server, 0), relay(from_server, to_client, chance.randint(10, 40)))


async def main() -> None:
    server = await asyncio.start_server(converse, "127.0.0.1", 0)
    greeting.write_text(f"127.0.0.1:{server.sockets[0].getsockname()[1]}\n")
    await server.serve_forever()


asyncio.run(main())
