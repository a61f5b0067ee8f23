#!/usr/bin/env python3
"""Reproduces an exported base game's chance from its seed, by docs/fairness.md alone.

    python3 reproduce.py game.json
"""

import base64
import hashlib
import hmac
import itertools
import json
import sys
import uuid
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

CARDS = ["brick", "lumber", "wool", "grain", "ore", "paper", "cloth", "coin"]
DEVELOPMENT = ["knight", "victory_point", "road_building", "year_of_plenty", "monopoly"]


def mac(key: bytes, message: bytes) -> bytes:
    return hmac.digest(key, message, "sha256")


def u32(number: int) -> bytes:
    return number.to_bytes(4, "big")


def expect(what: str, recorded: object, computed: object) -> None:
    if recorded != computed:
        sys.exit(f"{what} is {recorded}, but the seed gives {computed}")


class Chance:
    def __init__(self, seed: bytes, game_id: str, entropies: list[bytes]) -> None:
        framed = b"".join(u32(len(entropy)) + entropy for entropy in entropies)
        self.key = mac(seed, b"hexhall chance v1" + uuid.UUID(game_id).bytes + framed)
        self.drawn: Counter[str] = Counter()

    def below(self, purpose: str, bound: int) -> int:
        label = purpose.encode() + b"\0" + u32(self.drawn[purpose])
        self.drawn[purpose] += 1
        attempts = (int.from_bytes(mac(self.key, label + u32(n))[:4], "big") for n in itertools.count())
        return next(x for x in attempts if x < 2**32 // bound * bound) % bound


def reproduce(export: dict[str, Any]) -> Counter[str]:
    seed, link = bytes.fromhex(export["seed"]), bytes(32)
    expect("the commitment", export["seedCommitment"], hashlib.sha256(seed).hexdigest())
    for exported in export["records"]:
        link = mac(mac(seed, b"hexhall chain v1"), link + base64.b64decode(exported["body"]))
        expect(f"link {exported['record']['version']}", exported["link"], link.hex())

    records = [exported["record"] for exported in export["records"]]
    undone = {record["takeBack"]["version"] for record in records if "takeBack" in record}
    events = [event for record in records if record["version"] not in undone for event in record["events"]]
    table = [event["table"] for event in events if "table" in event]
    taken = {e["seatTaken"]["seat"]: e["seatTaken"]["occupant"] for e in table if "seatTaken" in e}
    order = next(e["gameStarted"]["order"] for e in table if "gameStarted" in e)
    seats = sorted(order)
    chance = Chance(seed, export["gameId"], [taken[seat]["entropy"].encode() for seat in seats])
    created = table[0]["gameCreated"]
    if created["terms"].get("chooseSeats"):
        seats = order
    elif not created["terms"]["keepSeatOrder"]:
        for i in range(len(seats) - 1, 0, -1):
            j = chance.below("seats", i + 1)
            seats[i], seats[j] = seats[j], seats[i]
    expect("the turn order", order, seats)

    copies = [14, 5, 2, 2, 2] if len(seats) <= 4 else [20, 5, 3, 3, 3]
    deck = [card for card, count in zip(DEVELOPMENT, copies) for _ in range(count)]
    hands: defaultdict[int | None, Counter[str]] = defaultdict(Counter)
    pairs = list(range(36))
    for event in events:
        if rolled := event.get("diceRolled"):
            d = pairs.pop(chance.below("dice", len(pairs)))
            if len(pairs) == 12 or not created["options"].get("balancedDice"):
                pairs = list(range(36))
            expect(f"roll {chance.drawn['dice']}", rolled["dice"], [d // 6 + 1, d % 6 + 1])
        elif moved := event.get("cardsMoved"):
            hand = [card for card in CARDS for _ in range(hands[moved.get("from")][card])]
            if moved["cause"] == "theft" and hand:
                expect("a theft", moved["cards"], {hand[chance.below("theft", len(hand))]: 1})
            hands[moved.get("from")].subtract(moved["cards"])
            hands[moved.get("to")].update(moved["cards"])
        elif (drawn := event.get("deckCardMoved")) and drawn["from"]["zone"] == "deck":
            expect("a development card", drawn["card"], deck.pop(chance.below("development", len(deck))))
    return chance.drawn


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    draws = reproduce(json.loads(Path(sys.argv[1]).read_bytes()))
    print(f"Reproduced {draws['dice']} rolls, {draws['theft']} thefts and {draws['development']} development cards.")
