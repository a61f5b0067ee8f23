guide-large_table = Zu fünft und zu sechst
about-guide-large_table = Die Insel ist größer, und die Bank hat mehr Karten. { $pairedPlayers ->
    [true] Nach jedem Zug darf, wer drei Plätze weiter sitzt, ohne zu würfeln mit der Bank handeln, bauen und Karten ausspielen.
   *[false] Nach jedem Zug dürfen alle anderen reihum mit ihren Handkarten bauen, aber weder handeln noch Karten ausspielen.
    }

decision-special_build = Sonderbauphase
about-decision-special_build = Was zwischen zwei Zügen gebaut wird, ohne zu handeln.
decision-paired_act = Partnerzug
about-decision-paired_act = Was der zweite Spieler eines Paares mit der Bank tauscht, baut und ausspielt.

turn-special_build = { decision-special_build }
about-turn-special_build = Ein Spieler darf zwischen den Zügen der anderen bauen.
turn-paired = { decision-paired_act }
about-turn-paired = Der zweite Spieler eines Paares ist an der Reihe, ohne zu würfeln.

option-pairedPlayers = Partnerzüge
about-option-pairedPlayers = Zu fünft oder zu sechst kommt in jedem Zug ein zweiter Spieler an die Reihe, statt der Sonderbauphase.
