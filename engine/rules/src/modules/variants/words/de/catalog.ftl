action-damageRoad = Straße beschädigen
about-action-damageRoad = Du wählst, welche deiner Straßen das Erdbeben trifft.
action-repairRoad = Straße reparieren
about-action-repairRoad = Du setzt eine beschädigte Straße instand. Solange du eine hast, darfst du keine Straßen bauen.
ware-repair = Reparieren
action-assistNeighbor = Karte verschenken
about-action-assistNeighbor = Du gibst einem Spieler mit weniger Siegpunkten eine Karte deiner Wahl.
action-buildNeutral = Für eine neutrale Farbe bauen
about-action-buildNeutral = Du setzt kostenlos eine Figur für eine der neutralen Farben.
action-exchangeKnightCard = Ritterkarte eintauschen
about-action-exchangeKnightCard = Du gibst einen ausgespielten Ritter für 2 Handelschips ab. Er zählt nicht mehr für die Größte Rittermacht.
action-exchangeKnight = Ritter eintauschen
about-action-exchangeKnight = Du nimmst einen Ritter vom Spielplan, für so viele Handelschips, wie er stark ist.
action-forceTrade = Tausch erzwingen
about-action-forceTrade = Du ziehst bei deinem Gegner 2 zufällige Karten und gibst 2 deiner Wahl zurück. Das kostet 1 Handelschip oder 2, wenn du führst.
form-forceTrade-false = Nur Rohstoffe
form-forceTrade-true = Auch Handelswaren, zum doppelten Preis
action-banishRobber = Räuber verbannen
about-action-banishRobber = Du schickst den Räuber in die Wüste. Das kostet 1 Handelschip oder 2, wenn du führst.

decision-damage_road = { event_card-earthquake }
about-decision-damage_road = Welche Straße beschädigt wird.
decision-give_left = Karte weitergeben
about-decision-give_left = Welche Karte an den nächsten Spieler geht.
decision-assist = Einem Nachbarn helfen
about-decision-assist = Welche Karte an welchen Spieler mit weniger Siegpunkten geht.
decision-second_roll = Zweiter Wurf
about-decision-second_roll = Zu zweit hat jeder Zug eine zweite Zahl.
decision-neutral = Neutral bauen
about-decision-neutral = Welche neutrale Farbe eine Figur erhält, und wo.
decision-give_back = Karten zurückgeben
about-decision-give_back = Welche zwei Karten einen erzwungenen Tausch abschließen.

about-good-trade_token = Du beginnst mit 5. Eine neue Siedlung bringt an der Küste 1 und an der Wüste 2.

about-award-harbormaster = Für die meisten Hafenpunkte, mindestens 3: An einem Hafen zählt eine Siedlung 1 und eine Stadt 2.

mark-damaged = Beschädigt
about-mark-damaged = Bis zur Reparatur baut ihr Besitzer keine Straße und keine Siedlung, zu der nur sie führt.

deck-event = Ereigniskarten
about-deck-event = Sie bestimmen die Zahl anstelle der Würfel.

about-event_card-blank = Nur die Zahl gilt.
about-event_card-robber_attacks = Sie gilt als gewürfelte 7.
about-event_card-robber_flees = Der Räuber kehrt in die Wüste zurück oder verlässt den Spielplan, wenn das nicht geht. Niemand wird bestohlen.
about-event_card-plentiful_year = Jeder nimmt einen Rohstoff seiner Wahl.
about-event_card-epidemic = Bei dieser Zahl erhält jedes Gebäude von einem Feld nur einen Rohstoff.
about-event_card-earthquake = Jeder wählt eine eigene Straße, die beschädigt wird.
about-event_card-good_neighbors = Jeder gibt dem nächsten Spieler eine Karte seiner Wahl.
about-event_card-tournament = Wer die meisten Ritter ausgespielt oder die stärksten aktiven Ritter hat, nimmt einen Rohstoff seiner Wahl.
about-event_card-calm_seas = Wer die meisten Gebäude an Häfen hat, nimmt einen Rohstoff seiner Wahl.
about-event_card-trade_advantage = Wer die Längste Handelsstraße hält, sonst wer allein die meisten Straßen hat, stiehlt eine Karte.
about-event_card-conflict = Wer die Größte Rittermacht hält, sonst wer allein die stärksten Ritter hat, stiehlt eine Karte.
about-event_card-neighborly_assistance = Wer die meisten Siegpunkte hat, gibt einem Spieler mit weniger Punkten eine Karte.

cause-event_card = Ereigniskarte
about-cause-event_card = Wegen eines Ereignisses aus der Bank genommen.
cause-gift = Geschenk
about-cause-gift = Wegen eines Ereignisses verschenkt. Nur die beiden sehen, was.
cause-forced_trade = Erzwungener Tausch
about-cause-forced_trade = Bei einem mit Handelschips bezahlten Tausch genommen oder zurückgegeben.
cause-trade_tokens = Handelschips
about-cause-trade_tokens = Zu Beginn, für eine Siedlung oder für einen Ritter erhalten.
