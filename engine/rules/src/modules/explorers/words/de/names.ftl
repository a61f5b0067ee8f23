
piece-harbor_settlement = Hafensiedlung
    .a = eine Hafensiedlung

terrain-shoal = Fischgrund
    .bare = Fischgrund
    .a = einen Fischgrund
terrain-spice = Gewürzinsel
    .bare = Gewürzinsel
    .a = eine Gewürzinsel
    .at = einer Gewürzinsel
terrain-council = Catanischer Rat
    .bare = Catanischer Rat
    .a = den Catanischen Rat
    .at = dem Catanischen Rat

piece-settler = Siedler
    .a = einen Siedler
piece-crew = Einheit
    .a = eine Einheit
piece-fish = Fischschwarm
    .a = einen Fischschwarm
piece-spice = Gewürzsack
    .a = einen Gewürzsack

village-swift_voyage = Schnelle Fahrt
village-pirate_bonus = Piratenbonus
village-fast_gold = Gutes Gold

award-lairs_leader = Führung bei den Piratenlagern
    .the = die Führung in der Mission Piratenlager
award-fish_leader = Führung bei den Fischen
    .the = die Führung in der Mission Fische
award-spice_leader = Führung bei den Gewürzen
    .the = die Führung in der Mission Gewürze
