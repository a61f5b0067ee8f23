ruleset-cities-knights = Städte & Ritter

about-guide-setup-knights = Reihum setzt jeder eine Siedlung und eine Straße, dann in umgekehrter Reihenfolge eine Stadt und eine Straße. Deine Stadt bringt dir für jedes angrenzende Feld einen Rohstoff. { $startingKnight ->
    [true] Danach setzt jeder einen aktiven Ritter.
   *[false] { "" }
    }
about-guide-turn-knights = Würfle. Zuerst gilt der Ereigniswürfel: Er bewegt die Barbaren oder verteilt Fortschrittskarten. Dann bringt jedes Feld mit der Zahl allen Ertrag, die dort ein Gebäude haben; eine Stadt an Wald, Weideland oder Gebirge erhält statt des zweiten Rohstoffs eine Handelsware. Danach handelst und baust du, setzt deine Ritter ein und spielst Fortschrittskarten.
about-guide-seven-knights = Es gibt keinen Ertrag. Wer mehr als { $handLimit } Karten hält, plus 2 je Stadtmauer, wirft die Hälfte ab. Haben die Barbaren schon einmal angegriffen, versetzt du außerdem den Räuber, dessen Feld nichts abwirft, und stiehlst jemandem mit einem Gebäude dort eine Karte.
guide-improvements = Stadtausbau
about-guide-improvements = Solange du eine Stadt hast, kaufst du mit Handelswaren Stufen auf drei Leisten: mit Papier Wissenschaft, mit Tuch Handel, mit Münzen Politik. Jede Stufe kostet so viele, wie ihre Zahl angibt. Stufe 3 bringt eine dauerhafte Fähigkeit. Wer zuerst Stufe 4 erreicht, erhält die Metropole der Leiste und behält sie, wenn niemand vor ihm Stufe 5 erreicht.
guide-progress = Fortschrittskarten
about-guide-progress = Zeigt der Ereigniswürfel das Tor einer Leiste, ziehst du von ihrem Stapel, wenn du dort eine Stufe hast und der rote Würfel höchstens deine Stufe plus 1 zeigt. Nach dem Würfeln darfst du beliebig viele ausspielen. Behalten darfst du 4; Siegpunkte werden sofort aufgedeckt und zählen nicht mit.
guide-knights = Ritter
about-guide-knights = Ein Ritter steht auf einer Kreuzung an deinen Straßen und sperrt sie für andere. Anfangs ist er inaktiv. Aktiviert verteidigt er gegen die Barbaren und kann ab deinem nächsten Zug handeln: an deinen Straßen entlangziehen, einen schwächeren Ritter vertreiben oder verjagen, was ein Feld an seiner Kreuzung blockiert. Danach ist er wieder inaktiv.
guide-barbarians = Die Barbaren
about-guide-barbarians = Jedes Schiff auf dem Ereigniswürfel bringt sie einen Schritt näher, und beim siebten greifen sie an, so stark wie alle Städte zusammen. Sind die aktiven Ritter schwächer, verliert eine Stadt, wer am wenigsten beigetragen hat; Metropolen sind sicher. Sonst erhält einen Siegpunkt, wer am meisten beigetragen hat; bei Gleichstand zieht jeder von ihnen eine Fortschrittskarte. Danach sind die Ritter, die gekämpft haben, inaktiv.
