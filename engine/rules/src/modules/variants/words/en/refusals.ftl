refusal-CARD_NOT_HELD-played_knight = You have no played Knight.
refusal-ONCE_PER_TURN-exchange = You have exchanged a knight this turn.
refusal-NO_EFFECT-empty_hand = Your opponent holds no card.
refusal-NO_EFFECT-desert = The robber is in the desert already.
refusal-NOT_ENOUGH_CARDS-give_back = You could not give 2 cards back.
