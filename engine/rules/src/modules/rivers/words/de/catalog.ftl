ruleset-rivers = Die Flüsse von Catan
ruleset-cities-knights_rivers = Städte & Ritter mit den Flüssen

guide-rivers = Flüsse und Brücken
about-guide-rivers = Jede Straße und jede Siedlung an einem Flussfeld bringt dir 1 Gold, auch in der Gründungsphase. Über einen Fluss führt keine Straße, sondern nur eine Brücke: Sie zählt als Straße und bringt 3 Gold.
guide-wealth = Arm und Reich
about-guide-wealth = Wer allein das meiste Gold hat, erhält 1 Siegpunkt. Alle mit dem wenigsten verlieren 2, selbst wenn alle gleich viel haben. Das wird nach jeder Bewegung von Gold neu gezählt.

action-buildBridge = Brücke bauen
about-action-buildBridge = Du setzt eine Brücke auf einen freien Brückenbauplatz, an dein Gebäude oder ans Ende deiner Straße. Sie bringt 3 Gold.
action-payRansom = Barbaren auszahlen
about-action-payRansom = Du zahlst 5 Gold und behältst deine Stadt.

piece-bridge = Brücke
    .a = eine Brücke
about-piece-bridge = Sie führt über einen Fluss und zählt als Straße.
terrain-swamp = Sumpf
    .bare = Sumpf
    .a = einen Sumpf
    .at = einem Sumpf
about-terrain-swamp = Hier mündet ein Fluss. Er bringt nichts ein.
feature-bridge_site = Brückenbauplatz
about-feature-bridge_site = Ein Fluss kreuzt diesen Weg, darum passt hier nur eine Brücke.
feature-second_number = Zweite Zahl
about-feature-second_number = Dieses Feld bringt bei beiden Zahlen Ertrag.
tally-wealthiest = Reichster Siedler
about-tally-wealthiest = Für das meiste Gold, ohne Gleichstand.
tally-poorest = Armer Siedler
about-tally-poorest = Für das wenigste Gold, auch bei Gleichstand.
cause-river = Fluss
about-cause-river = Verdient durch Bauen am Fluss oder gezahlt, um dort eine Straße zu entfernen.
cause-ransom = Lösegeld
about-cause-ransom = Für eine Stadt an die Barbaren gezahlt.
about-card-diplomat-rivers = Entferne eine Straße mit offenem Ende; am Fluss kostet das 1 Gold. Gehört sie dir, darfst du sie woanders setzen.
