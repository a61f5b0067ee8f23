"""One player's way to a server."""

import itertools
import threading
import uuid
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

import grpc
from google.protobuf.message import Message

from hexhall.errors import WAITS, back_off, is_passing, reason_of
from hexhall.game import FollowedGame
from hexhall.v1.game_service_pb2 import GetGameRequest
from hexhall.v1.game_service_pb2_grpc import GameServiceStub
from hexhall.v1.player_service_pb2 import RefreshSessionRequest
from hexhall.v1.player_service_pb2_grpc import PlayerServiceStub

TIMEOUT_SECONDS = 20
CHANNEL_OPTIONS = [
    # Notices a connection that has silently died.
    ("grpc.keepalive_time_ms", 20_000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.initial_reconnect_backoff_ms", 200),
    ("grpc.max_reconnect_backoff_ms", 4000),
]

Asked = TypeVar("Asked", bound=Message)
Reply = TypeVar("Reply", bound=Message)


class Session(Protocol):
    """The reply to a sign-up, a login or a refresh."""

    token: str
    refresh_token: str


class Client:
    """Keeps its player's token fresh, and repeats what is safe to repeat while the server is away."""

    def __init__(
        self,
        target: str,
        credentials: grpc.ChannelCredentials | None = None,
        *,
        language: str = "",
        on_refresh: Callable[[Session], object] = lambda session: None,
    ) -> None:
        """`target` is HOST:PORT. Without `credentials` there is no TLS. `on_refresh` can store new tokens."""
        self.channel = (
            grpc.secure_channel(target, credentials, CHANNEL_OPTIONS)
            if credentials
            else grpc.insecure_channel(target, CHANNEL_OPTIONS)
        )
        self.games = GameServiceStub(self.channel)
        self.players = PlayerServiceStub(self.channel)
        self.session: Session | None = None
        self._language = language
        self._on_refresh = on_refresh
        self._refreshing = threading.Lock()

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.channel.close()

    def metadata(self) -> tuple[tuple[str, str], ...]:
        """What every call carries."""
        pairs = (("authorization", self.session and f"Bearer {self.session.token}"), ("accept-language", self._language))
        return tuple((name, value) for name, value in pairs if value)

    def call(self, rpc: "grpc.UnaryUnaryMultiCallable[Asked, Reply]", request: Asked) -> Reply:
        """Calls an RPC of any stub on `channel`. An empty `command_id` or `request_id` is filled in, in a copy."""
        asked: Any = type(request)()
        asked.CopyFrom(request)
        ids = [name for name in ("command_id", "request_id") if name in request.DESCRIPTOR.fields_by_name]
        for name in ids:
            setattr(asked, name, getattr(asked, name) or str(uuid.uuid4()))
        is_repeatable = ids or request.DESCRIPTOR.name.startswith(("Get", "List", "Preview", "Export", "Refresh"))
        for failures in itertools.count():
            session = self.session
            try:
                return rpc(asked, metadata=self.metadata(), timeout=TIMEOUT_SECONDS)
            except grpc.RpcError as error:
                if failures == len(WAITS):
                    raise
                if not isinstance(request, RefreshSessionRequest) and self.refreshed(session, error):
                    continue
                if not (is_repeatable and is_passing(error)):
                    raise
                back_off(failures, error)
        raise AssertionError("count() does not end")

    def follow(self, game_id: str, *, invite_code: str = "", explain: bool = False) -> FollowedGame:
        """Reads a game. Iterating over the result keeps it current."""
        return FollowedGame(self, GetGameRequest(id=game_id, invite_code=invite_code, explain=explain))

    def refreshed(self, used: Session | None, error: grpc.RpcError) -> bool:
        """Gets a new token if a call failed for want of one, and tells whether it did."""
        if used is None or reason_of(error) != "TOKEN_EXPIRED":
            return False
        with self._refreshing:
            if self.session is used:
                self.session = self.call(self.players.RefreshSession, RefreshSessionRequest(refresh_token=used.refresh_token))
                self._on_refresh(self.session)
        return True
