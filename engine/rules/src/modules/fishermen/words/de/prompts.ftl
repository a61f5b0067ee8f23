prompt-swap_fish = Du hast so viele Fischplättchen wie erlaubt: Tausche eines gegen ein neues oder passe.
prompt-fish_road = Setze die Straße, die du mit Fischen bezahlt hast.
prompt-take_resources-fish =
    Nimm { $count ->
        [one] einen Rohstoff
       *[other] { $count } Rohstoffe
    } deiner Wahl für deine Fische.
