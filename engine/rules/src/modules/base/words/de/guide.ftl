ruleset-base = Catan

guide-goal = Das Ziel
about-guide-goal = Erreiche in deinem eigenen Zug als Erster { $target } Siegpunkte. Punkte gibt es für Gebäude und für manche Auszeichnungen und Karten.
guide-setup = Die Gründungsphase
about-guide-setup = Reihum setzt jeder eine Siedlung auf eine Kreuzung und eine Straße daneben, dann noch einmal in umgekehrter Reihenfolge. Deine zweite Siedlung bringt dir für jedes angrenzende Feld einen Rohstoff. Zahlen nahe der 7 fallen am häufigsten.
guide-turn = Dein Zug
about-guide-turn = Würfle. Jedes Feld mit dieser Zahl bringt allen, die dort ein Gebäude haben, Ertrag: eine Karte für eine Siedlung, zwei für eine Stadt. Danach handelst und baust du, so viel du bezahlen kannst, und beendest deinen Zug.
guide-building = Bauen
about-guide-building = Eine Straße schließt an eine deiner Straßen oder eines deiner Gebäude an. Eine Siedlung braucht eine eigene Straße und mindestens zwei Wege Abstand zu jedem anderen Gebäude. Deine Figuren sind begrenzt: Eine Siedlung, die du ausbaust, kommt in deinen Vorrat zurück.
guide-seven = Eine 7 fällt
about-guide-seven = Es gibt keinen Ertrag. Wer mehr als { $handLimit } Karten hält, wirft die Hälfte ab. Dann versetzt du den Räuber auf ein anderes Feld, das nichts mehr abwirft, solange er dort steht, und stiehlst jemandem mit einem Gebäude dort eine Karte.
guide-trade = Handeln
about-guide-trade = Nach dem Würfeln darfst du mit den anderen Karten tauschen, wie immer ihr euch einigt. Die Bank gibt eine Karte für { $bankRate } gleiche, und ein Gebäude an einem Hafen bringt dir einen besseren Kurs. { $separateTradeBuild ->
    [true] Mit deinem ersten Kauf endet der Handel für diesen Zug.
   *[false] { "" }
    }
guide-development = Entwicklungskarten
about-guide-development = Du kaufst sie verdeckt. In jedem Zug darfst du eine ausspielen, vor oder nach dem Würfeln, aber keine, die du in diesem Zug gekauft hast. Siegpunktkarten werden nie ausgespielt: Sie zählen von der Hand aus.
