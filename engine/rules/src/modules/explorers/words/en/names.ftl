
piece-harbor_settlement = Harbour settlement
    .a = a harbour settlement

terrain-shoal = Shoal
    .bare = shoal
    .a = a shoal
terrain-spice = Spice island
    .bare = spice island
    .a = a spice island
terrain-council = Council of Catan
    .bare = Council of Catan
    .a = the Council of Catan

piece-settler = Settler
    .a = a settler
piece-crew = Crew
    .a = a crew
piece-fish = Fish haul
    .a = a haul of fish
piece-spice = Sack of spice
    .a = a sack of spice

village-swift_voyage = Swift Voyage
village-pirate_bonus = Pirate Bonus
village-fast_gold = Fast Gold

award-lairs_leader = Leader of the lairs mission
    .the = the lead in the lairs mission
award-fish_leader = Leader of the fish mission
    .the = the lead in the fish mission
award-spice_leader = Leader of the spice mission
    .the = the lead in the spice mission
