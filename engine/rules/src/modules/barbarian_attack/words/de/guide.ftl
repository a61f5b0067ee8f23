ruleset-barbarian-attack = Der Barbarenüberfall
ruleset-cities-knights_barbarian-attack = Städte & Ritter mit dem Barbarenüberfall

about-guide-setup-barbarian_attack = Reihum setzt jeder eine Siedlung und eine Straße, dann in umgekehrter Reihenfolge eine Stadt und eine Straße. Deine Stadt bringt dir einen Rohstoff je angrenzendem Feld.
about-guide-turn-barbarian_attack =
    Würfle. { $knights ->
        [1] Bei einem Schiff auf dem Ereigniswürfel landet ein Barbar auf dem Küstenfeld mit der gewürfelten Zahl, und ein Tor verteilt Fortschrittskarten.
       *[0] { "" }
    } Jedes Feld mit der Zahl bringt allen Ertrag, die dort ein Gebäude haben. Dann handelst und baust du. Beendest du deinen Zug, darfst du deine Ritter ziehen, und danach wird gekämpft.
about-guide-seven-barbarian_attack =
    Es gibt keinen Ertrag. Wer mehr als { $handLimit } Karten hält{ $knights ->
        [1] , plus 2 je Stadtmauer
       *[0] { "" }
    }, wirft die Hälfte ab. Dann stiehlst du einem Spieler deiner Wahl eine Karte. Einen Räuber gibt es nicht.
about-guide-friendly_robber-barbarian_attack = Wer höchstens { $friendlyMaxVp } offene Siegpunkte hat, wird bei einer 7 nicht bestohlen.
guide-landings = Die Barbaren landen
about-guide-landings =
    Für jede gebaute Siedlung oder Stadt landen Barbaren auf drei erwürfelten Küstenfeldern. { $knights ->
        [1] Für jeden Stadtausbau landet ein weiterer.
       *[0] { "" }
    } Mit 3 Barbaren ist ein Feld erobert: Es bringt nichts ein, und daran wird nicht gebaut. Ein Gebäude, das nur erobertes Land berührt, zählt keine Siegpunkte und verliert seinen Hafen.
about-guide-knights-barbarian_attack =
    Ritter stehen auf Wegen und { $knights ->
        [1] werden inaktiv an der Burg angeworben. Am Ende deines Zugs darf jeder 3 Wege weit ziehen. War er schon vor diesem Zug aktiv, zieht er 5 Wege oder vertreibt binnen 3 einen schwächeren. Wer zieht, ist danach inaktiv.
       *[0] kommen durch Entwicklungskarten. Am Ende deines Zugs darf jeder 3 Wege weit ziehen, für ein Getreide 5.
    } Ein Ritter an der Burg muss sie verlassen.
guide-battles = Kämpfe
about-guide-battles =
    Nach jedem Zug wird ein Küstenfeld befreit, wenn { $knights ->
        [1] die aktiven Ritter an seinen Seiten stärker sind als seine Barbaren
       *[0] mehr Ritter an seinen Seiten stehen als Barbaren darauf
    }. Ihre Besitzer teilen sich die Gefangenen, und je { $prisoners } Gefangene zählen einen Siegpunkt. Dann bestimmt ein Würfel zwei Seiten des Feldes, deren Ritter { $knights ->
        [1] eine Stufe verlieren
       *[0] verloren gehen
    }, für je 3 Gold.
about-guide-development-barbarian_attack = Eine Karte wirkt, sobald du sie kaufst, und du darfst pro Zug beliebig viele kaufen. Die meisten bringen einen Ritter.
