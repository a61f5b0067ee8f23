"""Plays one game against three of the server's bots, over gRPC. Usage: bot.py [HOST:PORT]"""

import random
import sys
import uuid

import grpc

from hexhall.v1.action_pb2 import Action
from hexhall.v1.game_pb2 import You
from hexhall.v1.game_service_pb2 import GetGameRequest, StreamUpdatesRequest, SubmitActionRequest
from hexhall.v1.game_service_pb2_grpc import GameServiceStub
from hexhall.v1.lobby_pb2 import CreateGameRequest
from hexhall.v1.player_service_pb2 import CreateGuestRequest
from hexhall.v1.player_service_pb2_grpc import PlayerServiceStub

FAVOURITES = ["build_city", "build_settlement", "buy_development_card", "roll", "end_turn"]


def choose(you: You) -> Action:
    """The strategy. Any listed action is legal, so it needs no knowledge of the rules."""
    for kind in FAVOURITES:
        if actions := [action for action in you.legal_actions if action.WhichOneof("kind") == kind]:
            return random.choice(actions)
    return random.choice(you.legal_actions)


def play(channel: grpc.Channel) -> None:
    guest = PlayerServiceStub(channel).CreateGuest(CreateGuestRequest(display_name="Monty", bot=True))
    auth = (("authorization", f"Bearer {guest.token}"),)
    games = GameServiceStub(channel)
    created = games.CreateGame(CreateGameRequest(players=4, bots=["easy"] * 3), metadata=auth)
    game_id, acted_at = created.game.id, 0

    # The stream replays the game from its start, follows it, and ends when it does. Heartbeats keep a
    # proxy from closing it while nobody moves.
    for item in games.StreamUpdates(StreamUpdatesRequest(id=game_id, heartbeat_seconds=15), metadata=auth):
        if not item.HasField("update"):
            continue
        you = item.update.you
        if item.update.version < acted_at or not you.HasField("decision_id"):
            continue
        move = SubmitActionRequest(
            id=game_id,
            action=choose(you),
            command_id=str(uuid.uuid4()),
            expected_decision=you.decision_id,
            omit_game=True,
        )
        acted_at = games.SubmitAction(move, metadata=auth).version

    game = games.GetGame(GetGameRequest(id=game_id), metadata=auth).game
    print(f"Game over: seat {game.result.winners[0]} won. I had {game.you.points} points in seat {game.you.seat}.")


if __name__ == "__main__":
    with grpc.insecure_channel(sys.argv[1] if len(sys.argv) > 1 else "127.0.0.1:8080") as channel:
        play(channel)
