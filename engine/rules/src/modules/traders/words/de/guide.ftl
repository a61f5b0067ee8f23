ruleset-traders-barbarians = Händler & Barbaren
ruleset-cities-knights_traders-barbarians = Städte & Ritter mit Händler & Barbaren

about-guide-setup-traders = Reihum setzt jeder eine Siedlung und eine Straße, dann in umgekehrter Reihenfolge eine Stadt und eine Straße. Deine Stadt bringt dir einen Rohstoff je angrenzendem Feld, und dort beginnt dein Wagen. Jeder hat 5 Gold.
about-guide-seven-traders =
    Es gibt keinen Ertrag. Wer mehr als { $handLimit } Karten hält{ $knights ->
        [1] , plus 2 je Stadtmauer, wirft die Hälfte ab. Hat das Barbarenschiff schon angegriffen, versetzt du
       *[0] , wirft die Hälfte ab. Dann versetzt du
    } einen Barbaren auf einen anderen Weg und stiehlst eine Karte, wenn dort die Straße eines Gegners liegt. Eine 2 oder 12 wird neu gewürfelt.
about-guide-friendly_robber-traders = Ein Barbar bestiehlt niemanden mit höchstens { $friendlyMaxVp } offenen Siegpunkten.
guide-deliveries = Lieferungen
about-guide-deliveries = Ein leerer Wagen erhält auf dem Platz jedes Handelsfeldes eine Ware. Die Burg nimmt Glas und Marmor, der Steinbruch Werkzeug und die Glashütte Sand. Jede Lieferung bringt einen Siegpunkt und Gold, und der Wagen wird neu beladen. Eine Längste Handelsstraße gibt es nicht.
guide-wagon = Der Wagen
about-guide-wagon = Er zieht, wenn du deinen Zug beendest. Ein Weg kostet mit Straße 1 Bewegungspunkt und ohne 2, und die Straße eines Gegners zusätzlich 1 Gold. Einmal pro Fahrt kauft ein Getreide 2 Punkte dazu. Ein Platz beendet die Fahrt. Höhere Stufen kommen weiter und verdienen mehr.
guide-highwaymen = Barbaren auf den Wegen
about-guide-highwaymen = Ein Weg mit einem Barbaren kostet 2 Bewegungspunkte mehr. Ab Stufe 2 darf ein Wagen daneben würfeln, um ihn zu vertreiben, je Barbar einmal pro Zug.
