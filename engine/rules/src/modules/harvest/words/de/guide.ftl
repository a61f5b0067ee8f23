ruleset-harvest = Hex Harvests
ruleset-harvest_fishermen = Hex Harvests mit den Fischern

about-guide-seven-harvest = Es wird nichts geerntet. Wer mehr als { $handLimit } Karten hält, plus 2 für jede Mauer, die das Limit erhöht, wirft die Hälfte ab; Marken zählen nicht mit. Haben die Barbaren schon einmal angegriffen, versetzt du außerdem einen Schurken.
guide-harvest = Karten, Marken und Gunst
about-guide-harvest = Ein Teil der Ernte größerer Gebäude darf aus Holzmarken bestehen. Mit ihnen zahlst du wie mit Karten, doch sie werden nie gestohlen oder abgeworfen. Lege deine Vorliebe einmal fest oder lass dich jedes Mal fragen. Eine Ernte, die dir nichts bringt, bringt dir eine Gunst, und mit Gunst kaufst du Karten von der Bank.
guide-roofs = Gebäude
about-guide-roofs = Eine Siedlung, hier auch Gemeinde genannt, erntet von einem Feld eine Karte, eine Stadt, hier auch Dorf, zwei. Eine Stadt kann noch einmal wachsen: zur Handelsstadt mit zwei Rohstoffen und einer Handelsware oder zur Industriestadt mit einem Rohstoff und zwei Handelswaren. Hügelland und Ackerland geben statt einer Handelsware ihren Rohstoff. Ein Außenposten sichert dir günstig eine Kreuzung an der Küste, und ein Lagerhaus vergrößert die Ernte.
guide-villains = Schurken
about-guide-villains = Jeder Schurke verhindert die Ernte auf seinem Feld. Wer einen versetzt, darf dort eine Karte stehlen; mit dem Räuber oder dem Sturm darf er stattdessen den Rohstoff des Feldes aus der Bank nehmen, als Karte oder Marke. { $wallsStopTheft ->
    [true] An einem Gebäude mit Mauer kannst du nicht bestohlen werden.
   *[false] { "" }
    }
guide-storage = Marken lagern
about-guide-storage = Marken liegen in den Gebäuden, die sie ernten: Eine Stadt hat Platz für { $storageTown }, ein Lagerhaus für { $storageStorehouse } weitere. Zum Ausgeben trägst du sie über deine Straßen zum Bauplatz oder Hafen. Jeder Schritt jeder Marke kostet einen Transportpunkt, und pro Zug hast du { $transportPoints }.
guide-spice = { good-spice }
about-guide-spice = Deine erste Straße nach der Gründungsphase, die die Wüste oder den See erreicht, entdeckt Gewürz: Du nimmst eines und ziehst eine Handelsoption. Von da an kaufst du mit ihren zwei Rohstoffen in jedem Zug ein Gewürz. Gewürz tauschst du { $spicePerVp } zu 1 in Siegpunkte, bis zu { $spiceVpMax }.
