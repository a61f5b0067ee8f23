refusal-CARD_NOT_HELD-played_knight = Du hast keinen ausgespielten Ritter.
refusal-ONCE_PER_TURN-exchange = Du hast in diesem Zug schon einen Ritter eingetauscht.
refusal-NO_EFFECT-empty_hand = Dein Gegenüber hat keine Karte.
refusal-NO_EFFECT-desert = Der Räuber ist schon in der Wüste.
refusal-NOT_ENOUGH_CARDS-give_back = Du könntest keine 2 Karten zurückgeben.
