ruleset-fishermen = Die Fischer von Catan
ruleset-cities-knights_fishermen = Städte & Ritter mit den Fischern

guide-fish = Fischen
about-guide-fish = Fällt die Zahl des Sees oder eines Fischgrunds an der Küste, zieht jede Siedlung dort ein Fischplättchen und jede Stadt zwei. Du darfst 7 halten; sie werden nie gestohlen, getauscht oder abgeworfen. In deinem Zug kaufst du damit Belohnungen, ohne Wechselgeld. Wer den alten Schuh zieht, braucht einen Siegpunkt mehr.

action-spendFish = Fische ausgeben
about-action-spendFish = Du bezahlst mit Fischplättchen eine Belohnung. Überzählige Fische verfallen. { $players ->
    [2] Solange du weniger Siegpunkte hast als dein Gegner, kostet jede Belohnung einen Fisch weniger.
   *[other] { "" }
    }
question-spendFish-tokens = Mit welchen Plättchen zahlst du?
form-spendFish-robber = Räuber vertreiben
about-form-spendFish-robber = Der Räuber verlässt den Spielplan, bis er wieder versetzt wird.
form-spendFish-theft = Karte stehlen
about-form-spendFish-theft = Zieh bei einem Mitspieler deiner Wahl eine zufällige Karte.
form-spendFish-resource = Rohstoff nehmen
about-form-spendFish-resource = Nimm einen beliebigen aus der Bank.
form-spendFish-road = Straße bauen
about-form-spendFish-road = Setze kostenlos eine.
form-spendFish-card = Karte ziehen
about-form-spendFish-card = Zieh eine Entwicklungskarte.
about-form-spendFish-card-knights = Zieh eine Fortschrittskarte von einem Stapel deiner Wahl.
action-swapFish = Fischplättchen tauschen
about-action-swapFish = Am Limit von 7 gibst du ein Plättchen ab und ziehst ein neues.
action-passBoot = Alten Schuh weitergeben
about-action-passBoot = Du gibst ihn einem Spieler mit mindestens so vielen Siegpunkten wie du.

decision-swap_fish = Fischplättchen tauschen
about-decision-swap_fish = Ob ein Plättchen getauscht wird, weil kein achtes dazukommen darf.
decision-fish_road = Straße für Fische
about-decision-fish_road = Wohin die mit Fischen bezahlte Straße kommt.

about-good-fish = Was Fischplättchen wert sind und was Belohnungen kosten.

about-deck-fish = Plättchen mit 1 bis 3 Fischen und ein alter Schuh. Ist der Vorrat leer, werden die ausgegebenen neu gemischt.

about-card-one_fish = Ein Fischplättchen. Mit Fischen kaufst du Belohnungen, ohne Wechselgeld.
about-card-two_fish = { about-card-one_fish }
about-card-three_fish = { about-card-one_fish }
about-card-old_boot = Du brauchst einen Siegpunkt mehr zum Sieg. Nach dem Würfeln darfst du ihn an jemanden mit mindestens so vielen Punkten weitergeben.

site-fishery = Fischgrund
about-site-fishery = Fällt seine Zahl, zieht jede Siedlung daran ein Fischplättchen und jede Stadt zwei.

about-terrain-lake = Er bringt bei 2, 3, 11 und 12 Fischplättchen.

cause-fish = Fische
about-cause-fish = Mit Fischplättchen gekauft.

option-fishBeforeRoll = Fische vor dem Würfeln
about-option-fishBeforeRoll = Fische dürfen auch vor dem Würfeln ausgegeben werden.
