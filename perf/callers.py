"""Clients of a node: one that waits for each reply, and raw ones that send many calls or misbehave."""

import asyncio
import json
import socket
import struct
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from http.client import HTTPConnection, HTTPResponse
from typing import Any

PATIENCE_SECONDS = 90
DATA, HEADERS, SETTINGS, WINDOW_UPDATE = 0, 1, 4, 8
END_STREAM, ACK, END_HEADERS = 1, 1, 4
FRAME_BYTES = 15 * 1024


class Guest:
    def __init__(self, url: str) -> None:
        self.connection = HTTPConnection(url.removeprefix("http://"), timeout=PATIENCE_SECONDS)
        self.headers: dict[str, str] = {}
        self.headers["authorization"] = f"Bearer {self.json('/v1/guests', {'displayName': 'Guest'})['token']}"

    def send(self, path: str, body: dict[str, Any] | None = None) -> HTTPResponse:
        self.connection.request("POST" if body else "GET", path, json.dumps(body) if body else None, self.headers)
        return self.connection.getresponse()

    def call(self, path: str, body: dict[str, Any] | None = None) -> bytes:
        reply = self.send(path, body)
        text = reply.read()
        assert reply.status == 200, text
        return text

    def json(self, path: str, body: dict[str, Any] | None = None) -> Any:
        return json.loads(self.call(path, body))


class Raw:
    """Connections that stay open until `close`, and whose replies are read only on request."""

    def __init__(self, url: str, headers: dict[str, str]) -> None:
        self.port = int(url.rpartition(":")[2])
        self.headers = headers
        self.sockets: list[socket.socket] = []

    def close(self) -> None:
        for opened in self.sockets:
            opened.close()

    async def connect(self, first: bytes, source: str = "127.0.0.1") -> socket.socket:
        opened = socket.socket()
        self.sockets.append(opened)
        opened.setblocking(False)
        opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        opened.bind((source, 0))
        await asyncio.get_running_loop().sock_connect(opened, ("127.0.0.1", self.port))
        await send(opened, first)
        return opened

    async def ask(self, path: str, body: dict[str, Any] | None = None, source: str = "127.0.0.1") -> socket.socket:
        """Sends a request over a new HTTP/1.1 connection."""
        text = json.dumps(body) if body else ""
        headers = self.headers | {"host": "localhost", "content-length": str(len(text))}
        lines = [f"{'POST' if body else 'GET'} {path} HTTP/1.1", *(": ".join(pair) for pair in headers.items())]
        return await self.connect("\r\n".join([*lines, "", text]).encode(), source)

    async def open_websocket(self, protocol: str, request: dict[str, Any], source: str) -> None:
        """Opens a WebSocket, and sends one request of under 126 bytes on it."""
        headers = {"host": "localhost", "connection": "upgrade", "upgrade": "websocket", "sec-websocket-version": "13"}
        headers |= {"sec-websocket-key": "A" * 22 + "==", "sec-websocket-protocol": protocol, **self.headers}
        lines = ["GET /v1/connect HTTP/1.1", *(": ".join(pair) for pair in headers.items()), "", ""]
        opened = await self.connect("\r\n".join(lines).encode(), source)
        assert await statuses([opened]) == {"101": 1}
        text = json.dumps(request).encode()
        # A last frame of text, under a mask of zeros.
        await send(opened, bytes([0x81, 0x80 | len(text), 0, 0, 0, 0]) + text)

    async def burst(self, count: int, path: str, body: dict[str, Any]) -> Counter[str]:
        """Sends a request many times at once, and counts the replies' statuses."""
        return await statuses(await asyncio.gather(*(self.ask(path, body) for _ in range(count))))

    async def http2(self) -> socket.socket:
        return await self.connect(b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + frame(SETTINGS, 0, 0, b""))

    def grpc_head(self, stream: int, method: str) -> bytes:
        fields = {":method": "POST", ":scheme": "http", ":path": f"/hexhall.v1.{method}", ":authority": "localhost"}
        fields |= {"content-type": "application/grpc", **self.headers}
        # HPACK's plainest form, which holds for texts under 127 bytes.
        block = "".join(f"\0{chr(len(name))}{name}{chr(len(value))}{value}" for name, value in fields.items())
        return frame(HEADERS, END_HEADERS, stream, block.encode())

    async def ask_grpc(self, count: int, method: str, game: str) -> None:
        """Sends calls that name a game in their first field, over one connection."""
        message = struct.pack(">BIBB", 0, len(game) + 2, 0x0A, len(game)) + game.encode()
        connection = await self.http2()
        for stream in range(1, 2 * count, 2):
            await send(connection, self.grpc_head(stream, method) + frame(DATA, END_STREAM, stream, message))

    async def leave_unfinished(self, count: int) -> bool:
        """Sends 120 KiB of each of many bodies over one connection. Tells whether the node took it all."""
        connection, window, data = await self.http2(), 65_535, bytes(FRAME_BYTES)
        with suppress(ConnectionError):
            # The node's settings come first, and open each stream's window far enough.
            await next_frame(connection)
            await send(connection, frame(SETTINGS, ACK, 0, b""))
            for stream in range(1, 2 * count, 2):
                await send(connection, self.grpc_head(stream, "PlayerService/CreateGuest"))
                for _ in range(8):
                    while window < FRAME_BYTES:
                        kind, about, payload = await next_frame(connection)
                        window += int.from_bytes(payload) if (kind, about) == (WINDOW_UPDATE, 0) else 0
                    await send(connection, frame(DATA, 0, stream, data))
                    window -= FRAME_BYTES
            return True
        return False


async def statuses(connections: Iterable[socket.socket]) -> Counter[str]:
    async def status(connection: socket.socket) -> str:
        try:
            return (await receive(connection, len("HTTP/1.1 200")))[-3:].decode()
        except (ConnectionError, TimeoutError):
            return "no reply"

    return Counter(await asyncio.gather(*map(status, connections)))


def frame(kind: int, flags: int, stream: int, payload: bytes) -> bytes:
    return len(payload).to_bytes(3) + struct.pack(">BBI", kind, flags, stream) + payload


async def next_frame(connection: socket.socket) -> tuple[int, int, bytes]:
    head = await receive(connection, 9)
    return head[3], int.from_bytes(head[5:]), await receive(connection, int.from_bytes(head[:3]))


async def send(connection: socket.socket, data: bytes) -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        await asyncio.get_running_loop().sock_sendall(connection, data)


async def receive(connection: socket.socket, count: int) -> bytes:
    data = b""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while len(data) < count:
            if not (more := await asyncio.get_running_loop().sock_recv(connection, count - len(data))):
                raise ConnectionResetError
            data += more
    return data
