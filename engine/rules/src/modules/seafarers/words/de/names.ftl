piece-ship = Schiff
    .a = ein Schiff
piece-pirate = Seeräuber
    .a = den Seeräuber
    .subject = der Seeräuber

terrain-sea = Meer
    .bare = Meer
    .a = offenes Meer
terrain-gold = Goldfluss
    .bare = Goldfluss
    .a = einen Goldfluss
    .at = einem Goldfluss
terrain-unexplored = Unentdecktes Feld
    .bare = Unentdecktes Feld
    .a = ein unentdecktes Feld
