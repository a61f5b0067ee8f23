refusal-TOO_SOON-new_ship = Ein Schiff fährt nicht in dem Zug, in dem es gebaut wurde.
refusal-ONCE_PER_TURN-ship = Du hast in diesem Zug schon ein Schiff versetzt.
