ruleset-artisan = Catan Artisan

about-guide-goal-artisan = Erreiche { $target } Siegpunkte oder habe am Ende von Runde { $rounds } die meisten. Punkte gibt es für Gebäude und für zwei Auszeichnungen. { $overflowPenalty ->
    [0] { "" }
   *[other] Jedes Plättchen, das überläuft, zieht dir { $overflowPenalty } ab.
    } Es gibt keine Würfel, keine Straßen und keinen Handel.
about-guide-setup-artisan = Reihum setzt jeder eine Siedlung, dann in umgekehrter Reihenfolge eine zweite. Niedrige Zahlen bringst du am leichtesten zum Ertrag. { $startingTiles ->
    [true] Deine zweite Siedlung bringt dir für jedes angrenzende Feld ein Plättchen.
   *[false] { "" }
    }
guide-turn-artisan = Eine Runde
about-guide-turn-artisan = Zuerst bringen deine vollendeten Reihen Ertrag. Dann erhalten { $factories } Manufakturen je 4 Plättchen, und alle nehmen reihum, bis kein Plättchen mehr übrig ist. Volle Reihen werden vollendet, und alle bauen reihum. Am Ende der Runde wirfst du bis auf { $handLimit } Plättchen ab.
about-guide-building-artisan = Du zahlst mit den Plättchen auf deiner Hand. Eine Siedlung braucht keine Straße und darf auf jede freie Kreuzung{ $distanceRule ->
    [true] , die mindestens zwei Wege von jedem anderen Gebäude entfernt ist
   *[false] { "" }
    }. Eine Stadt ersetzt eine deiner Siedlungen. { $maxBuilds ->
    [unlimited] { "" }
   *[other] Pro Runde darfst du höchstens { $maxBuilds }-mal bauen.
    }
guide-draft = Plättchen nehmen
about-guide-draft = Nimm alle Plättchen einer Farbe von einer Manufaktur, deren übrige Plättchen in die Mitte wandern, oder aus der Mitte. Lege einige in eine Reihe; der Rest kommt auf deine Hand. { $overflowRule ->
    [strict] Nutzt du eine Reihe und hast mehr Plättchen genommen, als dort Platz haben, läuft der Überschuss über und ist verloren.
   *[lenient] { "" }
    } Wer zuerst aus der Mitte nimmt, beginnt beim Bauen und in der nächsten Runde.
guide-rows = Reihen
about-guide-rows = { about-row-row } { $row7 ->
    [off] { "" }
   *[other] Reihe 7 ist anders. { about-row-7 }
    }
guide-awards = Auszeichnungen
about-guide-awards = { award-largest_network }: { about-award-largest_network } { award-master_crafter }: { about-award-master_crafter }
guide-last_round = Das Ende
about-guide-last_round = { $winCheck ->
    [round_end] Die Partie endet nach einer Runde, in der jemand das Ziel erreicht hat, und die höchste Punktzahl gewinnt.
   *[immediate] Wer das Ziel erreicht, gewinnt sofort.
    } { $penaltyTiming ->
    [round_limit_only] Überlauf zählt dabei nicht, sondern erst in der Schlusswertung.
   *[always] { "" }
    } Sonst ist Runde { $rounds } die letzte, und die höchste Punktzahl gewinnt: Reihen, die du in ihr vollendest, bringen keinen Ertrag mehr. Bei Gleichstand entscheiden die meisten verschiedenen vollendeten Reihen, dann der geringste Überlauf.
