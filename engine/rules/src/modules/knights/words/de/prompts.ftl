prompt-setup_city = Setze eine Startstadt.
prompt-starting_knight = Setze deinen Startritter.
prompt-act-over_limit = Du hast mehr Fortschrittskarten, als du behalten darfst. Du kannst handeln und bauen, musst aber vor dem Zugende die überzähligen ausspielen oder abwerfen.
prompt-paired_act-over_limit = { prompt-act-over_limit }
prompt-defend = Die Barbaren greifen an: Schicke ihnen einen Ritter entgegen oder passe.
prompt-pillage = Die Barbaren haben gesiegt: Wähle die Stadt, die sie plündern.
prompt-choose_deck = Ziehe eine Fortschrittskarte von einem Stapel deiner Wahl.
prompt-discard_progress = Du hast zu viele Fortschrittskarten: Wirf eine ab.
prompt-metropolis = Wähle die Stadt für { NAME($piece, "a") }.
prompt-retreat = Ziehe den vertriebenen Ritter entlang seiner Straßen auf eine freie Kreuzung.
prompt-chase_robber = Vertreibe den Räuber auf ein Feld mit einer Zahl.
prompt-take_resources-aqueduct =
    Der Wurf hat dir nichts gebracht: Nimm { $count ->
        [one] einen Rohstoff
       *[other] { $count } Rohstoffe
    } durch dein Aquädukt oder passe.
prompt-smith = Werte einen zweiten Ritter kostenlos auf oder passe.
prompt-desert = { $other } hat den Deserteur gespielt: Wähle den Ritter, den du verlierst.
prompt-recruit = Setze für den Überläufer { NAME($piece, "a") } oder passe.
prompt-replace_road = Setze deine Straße an eine andere Stelle oder passe.
prompt-spy = Nimm eine Fortschrittskarte von { $other } oder passe.
prompt-plunder =
    Nimm { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    } deiner Wahl aus der Hand von { $other }.
prompt-give_cards-wedding =
    Schenke { $other } { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    } deiner Wahl zur Hochzeit.
prompt-return_commodity = Gib { $other } eine Handelsware im Tausch gegen einen Rohstoff.
