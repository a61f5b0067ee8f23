"""Plays one game against three of the server's bots, over gRPC. Usage: bot.py [HOST:PORT]"""

import random
import sys

from hexhall import Client
from hexhall.v1.action_pb2 import Action
from hexhall.v1.game_pb2 import You
from hexhall.v1.lobby_pb2 import CreateGameRequest
from hexhall.v1.player_service_pb2 import CreateGuestRequest

FAVOURITES = ["build_city", "build_settlement", "buy_development_card", "roll", "end_turn"]


def choose(you: You) -> Action:
    """The strategy. Any listed action is legal, so it needs no knowledge of the rules."""
    for kind in FAVOURITES:
        if actions := [action for action in you.legal_actions if action.WhichOneof("kind") == kind]:
            return random.choice(actions)
    return random.choice(you.legal_actions)


def play(client: Client) -> None:
    client.session = client.call(client.players.CreateGuest, CreateGuestRequest(display_name="Monty", bot=True))
    created = client.call(client.games.CreateGame, CreateGameRequest(players=4, bots=["easy"] * 3))

    game = client.follow(created.game.id)
    for view in game:
        if view.you.HasField("decision_id"):
            game.play(choose(view.you))
    result, you = game.view.result, game.view.you
    print(f"Game {game.view.id} is over: seat {result.winners[0]} won. I had {you.points} points in seat {you.seat}.")


if __name__ == "__main__":
    with Client(sys.argv[1] if len(sys.argv) > 1 else "127.0.0.1:8080") as client:
        play(client)
