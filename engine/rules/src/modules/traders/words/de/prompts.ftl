prompt-act-then_drive = Handle und baue, dann beende den Zug, um deinen Wagen zu ziehen.
prompt-drive =
    Ziehe deinen Wagen oder passe. Er hat noch { $count } { $count ->
        [one] Bewegungspunkt
       *[other] Bewegungspunkte
    }.
prompt-move_barbarian = Versetze einen Barbaren auf einen anderen Weg.
prompt-expel = Wähle den neuen Weg des Barbaren.
prompt-bishop-barbarian = Der Bischof: Versetze einen Barbaren auf einen anderen Weg.
