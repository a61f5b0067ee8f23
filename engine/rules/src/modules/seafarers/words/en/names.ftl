piece-ship = Ship
    .a = a ship
piece-pirate = Pirate
    .a = the pirate
    .subject = the pirate

terrain-sea = Sea
    .bare = sea
    .a = open sea
terrain-gold = Gold field
    .bare = gold field
    .a = a gold field
terrain-unexplored = Unexplored hex
    .bare = unexplored hex
    .a = an unexplored hex
