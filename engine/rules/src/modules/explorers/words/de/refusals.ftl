refusal-OUT_OF_REACH = Dieses Schiff erreicht diese Stelle nicht.
refusal-OUT_OF_REACH-council = Dieses Schiff liegt nicht an der Nord- oder Südspitze des Catanischen Rates.
refusal-OUT_OF_REACH-harbor = Dieses Schiff liegt nicht an deiner Hafensiedlung.
refusal-NO_SUCH_CARGO = Die nötige Ladung ist nicht da.
refusal-NO_SUCH_CARGO-with-name = Dafür ist diese Ladung nötig: { $name }.
refusal-NO_SUCH_CARGO-delivery = Dieses Schiff hat weder Fische noch Gewürze geladen.
refusal-NO_ROOM-lair = Dieses Piratenlager ist schon erobert.
refusal-NO_PIECES_LEFT-ships = Alle deine Schiffe sind unterwegs: Wähle eines zum Abwracken.
refusal-NO_SUCH_PIECE-pirate = Es ist kein fremdes Piratenschiff auf dem Spielfeld.
refusal-TOO_SOON-chase = Nur ein Schiff, das in diesem Zug noch nicht gefahren ist, kann das Piratenschiff vertreiben.
refusal-ONCE_PER_TURN-finished = Dieses Schiff hat seine Fahrt beendet.
refusal-ONCE_PER_TURN-boost = Dieses Schiff hat seine zusätzlichen Schritte in diesem Zug schon bekommen.
refusal-ONCE_PER_TURN-fish = Du hast in diesem Zug schon um Fische gewürfelt.
refusal-AT_MAXIMUM-gold = Mit Gold lassen sich je Zug { $number } Rohstoffe kaufen.
refusal-AT_MAXIMUM-sales =
    Deine Dörfer mit „Gutes Gold“ erlauben je Zug { $number } { $number ->
        [one] Verkauf
       *[other] Verkäufe
    }.
refusal-AT_MAXIMUM-village = Mit diesem Dorf bist du schon befreundet.
