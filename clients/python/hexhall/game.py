"""A game that keeps itself current."""

from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING, Any

import grpc
from google.protobuf.json_format import MessageToDict, ParseDict

from hexhall.changes import apply_changes
from hexhall.errors import back_off, is_passing, reason_of
from hexhall.v1.action_pb2 import Action
from hexhall.v1.event_pb2 import Event
from hexhall.v1.game_pb2 import Game
from hexhall.v1.game_service_pb2 import GetGameRequest, StreamUpdatesRequest, SubmitActionRequest, SubmitActionResponse

if TYPE_CHECKING:
    from hexhall.client import Client

# Well within the time after which a proxy ends an idle stream.
HEARTBEAT_SECONDS = 15
LOST_VERSIONS = ("GAME_ROLLED_BACK", "NO_SUCH_VERSION")


class FollowedGame:
    """Iterating gives the view now and after each version, until the game ends.

    Versions that came before the player's own last move are passed over, since their decisions have closed.
    """

    def __init__(self, client: "Client", request: GetGameRequest) -> None:
        self._client = client
        self._request = request
        self._read()

    def play(self, action: Action) -> SubmitActionResponse:
        """Makes a move, exactly once. It is refused if the view's decision has closed."""
        move = SubmitActionRequest(id=self.view.id, action=action, omit_game=True)
        if self.view.you.HasField("decision_id") and not action.HasField("resign"):
            move.expected_decision = self.view.you.decision_id
        if self.view.terms.sandbox:
            move.seat = self.view.you.seat
        reply = self._client.call(self._client.games.SubmitAction, move)
        self._moved_at = reply.version
        return reply

    def __iter__(self) -> Iterator[Game]:
        yield self.view
        self._failures = 0
        while not self.view.HasField("result"):
            session = self._client.session
            try:
                is_lost = yield from self._stream()
            except grpc.RpcError as error:
                is_lost = reason_of(error) in LOST_VERSIONS
                if not (is_lost or is_passing(error) or self._client.refreshed(session, error)):
                    raise
                back_off(self._failures, error)
                self._failures += 1
            if is_lost:
                self._read()
                yield self.view

    def _read(self) -> None:
        self.view: Game = self._client.call(self._client.games.GetGame, self._request).game
        """The game as of the latest step of the iteration."""
        self.events: list[Event] = []
        """What has happened since the view before."""
        self._moved_at = 0

    def _stream(self) -> Generator[Game, None, bool]:
        """Follows one stream to its end. Returns whether the server has lost the version that is held."""
        # That version comes again, and its link shows whether the server still has it.
        request = StreamUpdatesRequest(
            id=self.view.id,
            after=self.view.version - 1,
            invite_code=self._request.invite_code,
            explain=self._request.explain,
            with_changes=True,
            heartbeat_seconds=HEARTBEAT_SECONDS,
        )
        sent: dict[str, Any] = {}
        events: list[Event] = []
        stream = self._client.games.StreamUpdates(request, metadata=self._client.metadata())
        try:
            for item in stream:
                update = item.update
                if update.HasField("game"):
                    if update.link != self.view.link:
                        return True
                    sent, self._failures = MessageToDict(update.game, always_print_fields_with_no_presence=True), 0
                elif item.HasField("update"):
                    apply_changes(sent, update.changes)
                    events.extend(update.events)
                    if update.version >= self._moved_at:
                        self.view, self.events, events = ParseDict(sent, Game(), ignore_unknown_fields=True), events, []
                        yield self.view
                elif 0 < item.heartbeat.clocks.version < self.view.version:
                    return True
            return not sent
        finally:
            stream.cancel()
