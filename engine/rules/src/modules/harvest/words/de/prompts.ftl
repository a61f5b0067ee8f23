prompt-declare_harvest = Wähle die Karten und Marken, die du erntest.
prompt-revise_harvest = Der Bank fehlen Marken: Du darfst stattdessen Karten verlangen.
prompt-pay = Wähle die Karten und Marken, mit denen du deinen Kauf bezahlst.
prompt-store_token = Wähle das Gebäude, das { $goods } lagert.
prompt-wall_mode = Wähle, ob die Mauer dein Handkartenlimit erhöht oder Marken einbringt.
prompt-chase_villain = Vertreibe { NAME($piece, "a") } auf ein Feld mit einer Zahl.
prompt-villains =
    { $villains ->
        [storm] den Räuber oder den Sturm
        [privateer] den Räuber oder den Freibeuter
        [all] den Räuber, den Sturm oder den Freibeuter
       *[robber] den Räuber
    }
prompt-move_robber-villain = Versetze { prompt-villains }.
prompt-bishop = Der Bischof: Versetze { prompt-villains } und bestiehl alle dort oder nimm aus der Bank.
