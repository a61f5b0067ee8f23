refusal-MUST_MOVE-castle = Your knights must leave the castle.
refusal-PLACE_CLOSED-conquered = The barbarians have conquered that place.
refusal-ONCE_PER_TURN-rider = That knight has moved this turn.
