action-placeHarborSettlement = Hafensiedlung setzen
about-action-placeHarborSettlement = Du wählst für deine erste eine Kreuzung an der Ostküste der Insel.
about-action-upgradeBuilding-explorers = Du ersetzt eine deiner Siedlungen am Meer durch eine Hafensiedlung.
about-action-tradeWithBank-explorers = Du gibst der Bank { $bankRate } gleiche Karten{ $cities ->
    [1] , bei besserem Kurs weniger,
   *[0] { "" }
    } für eine andere Karte.
about-action-endTurn-explorers = Der Nächste ist an der Reihe. Bist du nicht in See gestochen, bleiben deine Schiffe liegen.
ware-harbor_settlement = Hafen
action-launchShip = Schiff bauen
about-action-launchShip = Du setzt ein Schiff an eine deiner Hafensiedlungen. Sind alle drei unterwegs, wird eines samt Ladung abgewrackt.
question-launchShip-scrap = Wähle das Schiff, das du aufgibst.
action-buildCargo = Ladung bauen
about-action-buildCargo = Du setzt einen neuen Siedler{ $missions ->
    [0] { "" }
   *[other] { " " }oder eine neue Einheit
    } in eine deiner Hafensiedlungen oder in ein Schiff, das dort liegt.
action-jettisonCargo = Ladung über Bord werfen
about-action-jettisonCargo = Du legst ein Stück Ladung in den Vorrat zurück, um Platz zu schaffen. Du bekommst nichts dafür.
about-action-buyGold-explorers = Du gibst der Bank 3 gleiche Karten für 1 Gold.
action-sellForGold = Für Gold verkaufen
about-action-sellForGold = Du gibst der Bank eine Karte für 1 Gold, pro Zug einmal für jedes befreundete Dorf „Gutes Gold“.
action-setSail = In See stechen
about-action-setSail = Du hörst auf zu handeln und zu bauen und beginnst, deine Schiffe zu bewegen.
action-sailShip = Segeln
about-action-sailShip = Du bewegst ein Schiff über die Seewege. { $missions ->
    [0] { "" }
   *[other] Ein fremdes Piratenschiff umfährt es, wenn es kann, und zahlt sonst 1 Gold.
    }
action-boostShip = Weiter segeln
about-action-boostShip = Ein Schiff darf 2 Wege weiter fahren, jedes einmal pro Zug.
action-transferCargo = Umladen
about-action-transferCargo = Du lädst zwischen einem Schiff und deiner Hafensiedlung um, die es berührt.
question-transferCargo-hold = Was soll das Schiff laden?
action-landSettler = Siedler absetzen
about-action-landSettler = Du gründest eine Siedlung an einer Kreuzung, die das Schiff berührt. Siedler und Schiff kommen in deinen Vorrat zurück.
action-landCrew = Einheit absetzen
about-action-landCrew = Du setzt eine Einheit auf ein Piratenlager oder eine Gewürzinsel, die das Schiff berührt.
action-loadCargo = An Bord nehmen
about-action-loadCargo = Du nimmst von einem Feld, das das Schiff berührt, einen Fischschwarm oder deine Einheit aus einem eroberten Lager auf.
action-deliverCargo = Abliefern
about-action-deliverCargo = Du lieferst Fisch oder Gewürz eines Schiffes an der Nord- oder Südecke des Catanischen Rats ab. Jedes Stück ist ein Schritt auf der Leiste seiner Mission.
action-rollForFish = Nach Fischen würfeln
about-action-rollForFish = Auf dem Fischgrund mit der gewürfelten Zahl erscheint ein Schwarm. Die Fahrt eines Schiffes, das unterwegs ist, endet damit.
action-chasePirateShip = Piratenschiff verjagen
about-action-chasePirateShip = Du würfelst für ein Schiff, das das Feld des fremden Piraten berührt und noch nicht gefahren ist. Bei einer 6 setzt du stattdessen dein eigenes Piratenschiff.
action-placePirateShip = Piratenschiff setzen
about-action-placePirateShip = Du stellst es auf ein Meerfeld oder einen Fischgrund abseits der Startinsel. Du darfst jemandem mit einem Schiff dort eine Karte stehlen oder 1 Gold, wenn er keine hat.

decision-setup_harbor = Starthafen
about-decision-setup_harbor = Wohin die erste Hafensiedlung kommt.
decision-home_road = Startstraße
about-decision-home_road = Welcher Weg am Startgebäude die Straße erhält.
decision-setup_ship = Startschiff
about-decision-setup_ship = Wo das erste Schiff mit seinem Siedler liegt.
decision-sail = Segeln
about-decision-sail = Der letzte Teil eines Zuges, in dem Schiffe fahren, laden und anlanden.
decision-place_pirate = Piratenschiff setzen
about-decision-place_pirate = Wohin das Piratenschiff kommt und wer beraubt wird.
