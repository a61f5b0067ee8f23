ruleset-explorers-1 = Entdecker & Piraten: Land in Sicht!
ruleset-explorers-2 = Entdecker & Piraten: Die Piratenlager
ruleset-explorers-3 = Entdecker & Piraten: Fische für Catan
ruleset-explorers-4 = Entdecker & Piraten: Gewürze für Catan
ruleset-explorers-5 = Entdecker & Piraten: Alle drei Missionen
ruleset-cities-knights_explorers-2 = Städte & Ritter mit { ruleset-explorers-2 }
ruleset-cities-knights_explorers-3 = Städte & Ritter mit { ruleset-explorers-3 }
ruleset-cities-knights_explorers-4 = Städte & Ritter mit { ruleset-explorers-4 }
ruleset-cities-knights_explorers-5 = Städte & Ritter mit { ruleset-explorers-5 }

about-guide-goal-explorers = Erreiche in deinem eigenen Zug als Erster { $target } Siegpunkte. Die Startinsel ist klein, also segle hinaus und besiedle, was du findest. { $missions ->
    [0] { "" }
   *[other] Jede Mission bringt Punkte nach deinem Stand auf ihrer Leiste, und wer am weitesten ist, erhält einen Punkt dazu.
    }
about-guide-setup-explorers = Du beginnst mit einer Hafensiedlung an der Ostküste, { $cities ->
    [1] einer Stadt
   *[0] einer Siedlung
    } mit Straße, einem Schiff mit einem Siedler und 2 Gold. { $cities ->
    [1] Die Stadt
   *[0] Die Siedlung
    } bringt dir für jedes angrenzende Feld einen Rohstoff. { $players ->
    [2] Zwei neutrale Farben nehmen auf der Insel Platz weg.
   *[other] { "" }
    }
about-guide-turn-explorers = Würfle. { $cities ->
    [1] Zuerst gilt der Ereigniswürfel: Er bewegt die Barbaren oder verteilt Fortschrittskarten.
   *[0] { "" }
    } Jedes Feld mit der Zahl bringt allen Ertrag, die dort ein Gebäude haben, und wer keine Karte bekommt, nimmt 1 Gold. Dann handelst und baust du. Zuletzt stichst du in See und bewegst deine Schiffe: Beendest du deinen Zug vorher, bleiben sie liegen.
about-guide-seven-explorers = Es gibt keinen Ertrag. Wer mehr als { $handLimit } Karten hält{ $cities ->
    [1] , plus 2 je Stadtmauer
   *[0] { "" }
    }, wirft die Hälfte ab; Gold zählt nicht mit. Einen Räuber gibt es nicht. { $missions ->
    [0] { "" }
   *[other] Stattdessen setzt du dein Piratenschiff, sobald es im Spiel ist.
    }
about-guide-trade-explorers = Nach dem Würfeln darfst du mit den anderen Karten und Gold tauschen. Die Bank gibt für { $bankRate } gleiche Karten eine andere oder 1 Gold und zweimal pro Zug einen Rohstoff für 2 Gold. { $separateTradeBuild ->
    [true] Mit deinem ersten Kauf endet der Handel für diesen Zug.
   *[false] { "" }
    }
guide-sailing = Schiffe und Ladung
about-guide-sailing = Schiffe und ihre Ladung baust du an Hafensiedlungen. Ein Schiff fährt pro Zug 4 Wege weit, für eine Wolle 2 weiter; sobald du ein anderes bewegst, ist seine Fahrt vorbei. Es hat Platz für eine große oder zwei kleine Figuren. Ein Siedler gründet ohne Straße eine Siedlung an einer Kreuzung, die sein Schiff berührt, und das Schiff wird dabei verbraucht.
guide-exploring = Entdecken
about-guide-exploring = Berührt ein Schiff ein verdecktes Feld, deckt es das Feld auf und hält an. Du nimmst einen Rohstoff des Feldes oder 2 Gold, wenn es keinen hat. Neben einem verdeckten Feld baut niemand.
guide-pirates = Das Piratenschiff
about-guide-pirates = Bei einer 7 stellst du dein Piratenschiff anstelle jedes anderen auf ein Meerfeld und darfst jemanden mit einem Schiff dort berauben. Die anderen zahlen pro Zug 1 Gold für jedes Schiff, das an diesem Feld entlangfährt. Ein Schiff, das es berührt und noch nicht gefahren ist, darf würfeln, um es zu verjagen. { $cities ->
    [1] { $pirateSleeps ->
        [true] Es kommt ins Spiel, sobald die Barbaren angegriffen haben.
       *[false] { "" }
        }
   *[0] { "" }
    }
guide-lairs_mission = Mission: Piratenlager
about-guide-lairs_mission = Jeden Goldfluss hält ein Piratenlager besetzt. Sind dort drei Einheiten gelandet, gleich von wem, fällt es am Ende dieses Zuges. Alle Beteiligten erhalten 2 Gold und einen Schritt auf der Leiste. Wer mit Würfel plus Einheiten am höchsten kommt, ist der Held, erhält noch einen Schritt und verliert eine Einheit. Das Feld bekommt dann eine Zahl und kann besiedelt werden.
guide-fish_mission = Mission: Fische
about-guide-fish_mission = Einmal beim Segeln darfst du würfeln: Auf dem Fischgrund mit dieser Zahl erscheint ein Schwarm, sofern er schon entdeckt ist. Lade ihn in ein leeres Schiff und bring ihn zur Nord- oder Südecke des Catanischen Rats, für einen Schritt auf der Leiste.
guide-spice_mission = Mission: Gewürze
about-guide-spice_mission = Setze auf einer Gewürzinsel eine Einheit ab, auf jeder einmal. Die Einheit bleibt dort; du erhältst einen Gewürzsack, die dauerhafte Hilfe des Dorfes und darfst dort bauen. Jeder Sack, den du zur Nord- oder Südecke des Catanischen Rats bringst, ist ein Schritt auf der Leiste.
