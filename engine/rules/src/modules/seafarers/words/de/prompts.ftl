prompt-setup_road-or_ship = Setze eine Straße oder ein Schiff an das Gebäude, das du gerade gesetzt hast.
prompt-free_road-or_ship =
    { $optional ->
        [yes] Setze kostenlos noch eine Straße oder ein Schiff oder passe.
       *[no] Setze kostenlos eine Straße oder ein Schiff.
    }
prompt-move_robber-or_pirate = Versetze den Räuber oder den Seeräuber.
prompt-chase_pirate = Vertreibe den Seeräuber auf ein anderes Meerfeld.
prompt-replace_ship = Setze dein Schiff an eine andere Stelle oder passe.
prompt-take_resources-gold =
    Ein Goldfluss bringt Ertrag: Nimm { $count ->
        [one] einen Rohstoff
       *[other] { $count } Rohstoffe
    } deiner Wahl.
prompt-take_resources-setup =
    Du beginnst an einem Goldfluss: Nimm { $count ->
        [one] einen Rohstoff
       *[other] { $count } Rohstoffe
    } deiner Wahl.
prompt-take_resources-discovery =
    Du hast einen Goldfluss entdeckt: Nimm { $count ->
        [one] einen Rohstoff
       *[other] { $count } Rohstoffe
    } deiner Wahl.
