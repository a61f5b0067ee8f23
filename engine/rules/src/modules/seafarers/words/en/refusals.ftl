refusal-TOO_SOON-new_ship = A ship cannot move in the turn in which it was built.
refusal-ONCE_PER_TURN-ship = You have moved a ship this turn.
