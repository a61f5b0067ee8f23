refusal-MUST_MOVE-castle = Deine Ritter müssen die Burg verlassen.
refusal-PLACE_CLOSED-conquered = Die Barbaren haben diesen Ort erobert.
refusal-ONCE_PER_TURN-rider = Dieser Ritter ist in diesem Zug schon gezogen.
