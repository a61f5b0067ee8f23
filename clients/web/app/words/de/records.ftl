profile-wins = Siege
profile-mean-place = Rang im Mittel
profile-mean-points = Punkte im Mittel
profile-trades = Tauschgeschäfte
profile-leaves = Verlassen
profile-rank = Rang { $rank }
profile-game-count =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
profile-bot = Bot
profile-games = Partien
profile-no-games = Noch keine beendete Partie.
profile-earlier = Frühere Partien
profile-rating-chart = Wertung nach jeder Partie
profile-rating = Wertung
profile-provisional = vorläufig
ladder-season-named = Saison { $id }
ladder-legend =
    { $count ->
        [one] { $count } Person.
       *[other] { $count } Personen.
    } Ein Fragezeichen heißt, dass die Wertung noch vorläufig ist.
ladder-no-queues = Dieser Server hat keine gewerteten Warteschlangen.
ladder-season = Saison
ladder-all-time = Gesamt
ladder-rank = Rang
ladder-player = Name
ladder-higher = Höher
ladder-lower = Tiefer
ladder-around-me = In meiner Nähe
ladder-queues = Warteschlangen
ladder-empty = Hier hat noch niemand eine Wertung. Mach den Anfang.
ladder-bot = Bot
chart-bar = { $label }: { $value }, erwartet waren { $expected }
