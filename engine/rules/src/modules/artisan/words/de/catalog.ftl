site-factory = Manufaktur
about-site-factory = Sie wird in jeder Runde aus dem Beutel gefüllt. Nimmt jemand eine Farbe, kommt der Rest in die Mitte.
site-center = Mitte
about-site-center = Was von den Manufakturen übrig bleibt. Wer in einer Runde zuerst hier nimmt, erhält die Startspielermarke.

row-row = Reihe
about-row-row = Eine Reihe ist voll, wenn so viele Plättchen einer Farbe darin liegen, wie ihre Zahl angibt. Dann wird sie geleert, und ab der nächsten Runde erhalten deine Gebäude in jeder Runde Ertrag von den Feldern mit dieser Zahl{ $productionMatch ->
    [number] { "" }
   *[colour] { " " }und dieser Farbe
    }. { $pivot ->
    [off] Eine begonnene Reihe behält ihre Farbe.
    [penalised] Legst du eine andere Farbe in eine Reihe, fliegen ihre Plättchen hinaus und zählen als Überlauf.
   *[free] Legst du eine andere Farbe in eine Reihe, fliegen ihre Plättchen hinaus.
    }
row-7 = Die Räuberreihe
about-row-7 = Sie nimmt beliebige Farben auf und bringt keinen Ertrag. { $row7 ->
    [control_only] { "" }
   *[other] Hast du sie einmal vollendet, blockiert dich der Räuber nicht mehr.
    } { $row7 ->
    [immunity_only] { "" }
   *[other] Wer sie zuletzt vollendet hat, darf zu Beginn jeder Runde den Räuber versetzen.
    }

action-draftTiles = Plättchen nehmen
about-action-draftTiles = Du nimmst alle Plättchen einer Farbe von einer Manufaktur oder aus der Mitte, in eine Reihe und auf die Hand.
question-draftTiles-row = Wähle eine Reihe dafür oder deine Hand.
question-draftTiles-count = Wie viele in die Reihe?
about-action-buildSettlement-artisan = Du setzt eine Siedlung auf eine freie Kreuzung. Sie braucht keine Straße.
about-action-moveRobber-artisan = Du stellst den Räuber auf ein anderes Feld. Gestohlen wird nichts.
about-action-discard-artisan = Du legst Plättchen deiner Wahl in den Beutel zurück, bis du noch { $handLimit } hast.

decision-move_or_leave_robber = Räuber versetzen
about-decision-move_or_leave_robber = Ob der Räubermeister vor dem Ertrag den Räuber versetzt.
decision-draft = Plättchen nehmen
about-decision-draft = Welche Plättchen genommen werden und wohin sie kommen.
decision-build = Bauen
about-decision-build = Was mit den Plättchen auf der Hand gebaut wird, wenn alle verteilt sind.

about-piece-settlement-artisan = Sie erhält in jeder Runde ein Plättchen von jedem angrenzenden Feld, dessen Reihe du vollendet hast. { $yieldByDots ->
    [true] Das wird mit den Punkten unter der Zahl des Feldes malgenommen.
   *[false] { "" }
    }
about-piece-city-artisan = Sie ersetzt eine Siedlung und erhält { $cityYield } für jedes Plättchen, das eine Siedlung bekäme.

about-award-largest_network = Für die meisten zusammenhängenden Gebäude, jedes höchstens zwei Wege vom nächsten entfernt; mindestens { $networkMin }. Nur ein größeres Netz nimmt es dir ab.
about-award-master_crafter = Für den Ersten, der { $crafterRows ->
    [one] eine Reihe
   *[other] { $crafterRows } verschiedene Reihen
    } vollendet. Der Titel geht nie verloren.
about-award-robber_master = Für den, der Reihe 7 zuletzt vollendet hat. Er darf zu Beginn jeder Runde den Räuber versetzen.
about-award-first_player = Für den, der in einer Runde zuerst aus der Mitte nimmt. Er baut zuerst und nimmt in der nächsten Runde zuerst Plättchen.

tally-overflow = Überlauf
about-tally-overflow = Die Plättchen, die ein Spieler über den Platz in seiner Reihe hinaus genommen hat. Jedes zieht ihm { $overflowPenalty } von den Siegpunkten ab.
tally-round = Runde
about-tally-round = Die laufende Runde. Die Partie endet spätestens mit Runde { $rounds }.
tally-marker_round = Marke genommen in Runde
about-tally-marker_round = Die letzte Runde, in der jemand die Startspielermarke genommen hat.

turn-round = { tally-round }
about-turn-round = Ein Spieler ist in einer Runde an der Reihe.
