about-piece-settlement-harvest = Auch Gemeinde genannt. Sie erntet von jedem angrenzenden Feld eine Rohstoffkarte.
about-piece-city-harvest = Auch Dorf genannt. Sie erntet von jedem Feld einen Rohstoff und eine Handelsware, an Hügelland und Ackerland zwei Rohstoffe.
about-piece-outpost = Er hält eine Kreuzung an der Küste besetzt, erntet aber nichts und nutzt keinen Hafen. Er kann zur Siedlung werden.
about-piece-commercial_city = Sie ersetzt eine Stadt. Von jedem Feld erntet sie zwei Rohstoffe, von denen einer eine Marke sein darf, und eine Handelsware.
about-piece-industrial_city = Sie ersetzt eine Stadt. Von jedem Feld erntet sie einen Rohstoff und zwei Handelswaren.
about-piece-storehouse = Sein Gebäude erntet von jedem Feld { $storehouseYield } mehr vom Rohstoff, als Karte oder Marke. { $tokenStorage ->
    [board] Im Lager ist Platz für { $storageStorehouse } mehr.
   *[player] { "" }
    }
about-piece-wall-harvest = Mit ihr darfst du bei einer 7 zwei Karten mehr halten, sofern du sie beim Bau nicht zur Markenmauer machst. { $wallsStopTheft ->
    [true] An ihrem Gebäude kannst du nicht bestohlen werden.
   *[false] { "" }
    }
about-piece-token_wall = Eine Mauer, die dein Handlimit nicht erhöht. { $wallToken ->
    [replace] Von jedem Feld darf ein weiterer Rohstoff ihres Gebäudes eine Marke sein.
   *[extra] Ihr Gebäude erntet von jedem Feld einen Rohstoff mehr, der eine Marke sein darf.
    }
about-piece-robber-harvest = Ein Schurke: Sein Feld bringt keine Ernte. Wer ihn versetzt, stiehlt dort oder nimmt den Rohstoff des Feldes aus der Bank.
about-piece-storm = { about-piece-robber-harvest }
about-piece-privateer = Ein Schurke, der auf den Feldern an der Küste bleibt: Sein Feld bringt keine Ernte. Wer ihn versetzt, stiehlt dort.

about-card-bishop-harvest = Versetze einen Schurken und stiehl dort jedem eine Karte, oder nimm mit Räuber oder Sturm aus der Bank. Das geht erst, wenn die Barbaren einmal angegriffen haben.
about-card-medicine-harvest = Baue für 2 Erz und 1 Getreide eine Stadt oder mache eine Stadt zur Handels- oder Industriestadt.

about-good-brick_token = Mit ihr zahlst du wie mit einer Karte ihres Rohstoffs, doch sie wird nie gestohlen oder abgeworfen.
about-good-lumber_token = { about-good-brick_token }
about-good-wool_token = { about-good-brick_token }
about-good-grain_token = { about-good-brick_token }
about-good-ore_token = { about-good-brick_token }
about-good-favor = Du erhältst eine für eine Ernte, die dir nichts bringt. Mit Gunst kaufst du Karten von der Bank.
about-good-spice = Eine Karte, die du { $spicePerVp } zu 1 in Siegpunkte tauschst. Sie kann gestohlen und unter Spielern getauscht werden.

about-deck-trade_option = Du ziehst eine, wenn du Gewürz entdeckst. Sie gibt an, was dich Gewürz kostet.

about-card-brick_lumber = Einmal pro Zug kaufst du mit diesen zwei Rohstoffen ein Gewürz.
about-card-brick_wool = { about-card-brick_lumber }
about-card-brick_grain = { about-card-brick_lumber }
about-card-brick_ore = { about-card-brick_lumber }
about-card-lumber_wool = { about-card-brick_lumber }
about-card-lumber_grain = { about-card-brick_lumber }
about-card-lumber_ore = { about-card-brick_lumber }
about-card-wool_grain = { about-card-brick_lumber }
about-card-wool_ore = { about-card-brick_lumber }
about-card-grain_ore = { about-card-brick_lumber }

tally-asks_at_harvest = Wird bei jeder Ernte gefragt
about-tally-asks_at_harvest = 1, wenn der Spieler über jede Ernte und Zahlung selbst entscheidet.
tally-prefers_tokens = Bevorzugt Marken
about-tally-prefers_tokens = 1, wenn der Spieler Marken erntet, wo es geht.
tally-swaps_commodities = Bevorzugt Rohstoffe
about-tally-swaps_commodities = 1, wenn der Spieler Rohstoffe statt Handelswaren erntet, wo es geht.
tally-spice_points = Gewürzpunkte
about-tally-spice_points = Die Siegpunkte, die ein Spieler mit Gewürz gekauft hat.

cause-favor = { good-favor }
about-cause-favor = Erhaltene oder eingelöste Gunst oder die Karte, die es dafür gab.
cause-villain = Schurke
about-cause-villain = Statt eines Diebstahls von dem genommen, der einen Schurken versetzt hat.
cause-spoilage = Verderb
about-cause-spoilage = Marken, die in ein geplündertes Gebäude nicht mehr passen.
cause-spice = { good-spice }
about-cause-spice = Gewürz, das entdeckt, gekauft oder in einen Siegpunkt getauscht wurde.
