"""The client of Hexhall. The API's messages are in `hexhall.v1`."""

from hexhall.client import Client
from hexhall.errors import reason_of
from hexhall.game import FollowedGame

__all__ = ["Client", "FollowedGame", "reason_of"]
