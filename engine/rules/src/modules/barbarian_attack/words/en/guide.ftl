ruleset-barbarian-attack = Barbarian Attack
ruleset-cities-knights_barbarian-attack = Cities & Knights with Barbarian Attack

about-guide-setup-barbarian_attack = In turn order, everyone places a settlement and a road; then, in reverse order, a city and a road. Your city brings you one resource for each hex that it touches.
about-guide-turn-barbarian_attack =
    Roll. { $knights ->
        [1] A ship on the event die lands a barbarian on the coastal hex with the number rolled, and a gate hands out progress cards.
       *[0] { "" }
    } Every hex with the number pays everyone who has a building at it. Then trade and build. When you end your turn you may move your knights, and then all battles are fought.
about-guide-seven-barbarian_attack =
    Nothing is produced. Everyone who holds more than { $handLimit } cards{ $knights ->
        [1] , plus 2 for each city wall,
       *[0] { "" }
    } discards half of them. You then steal a card from a player of your choice. There is no robber.
about-guide-friendly_robber-barbarian_attack = Nobody with { $friendlyMaxVp } public points or fewer is robbed on a 7.
guide-landings = The barbarians land
about-guide-landings =
    Each settlement or city that is built lands barbarians on three coastal hexes, which the dice choose. { $knights ->
        [1] Each city improvement lands one more.
       *[0] { "" }
    } With 3 barbarians a hex is conquered: it produces nothing, and nothing is built at it. A building with only conquered land around it scores nothing and loses its harbour.
about-guide-knights-barbarian_attack =
    Knights stand on paths, and { $knights ->
        [1] are recruited at the castle, inactive. At the end of your turn each may move 3 paths. One that was active before this turn may move 5, or displace a weaker one within 3. Moving makes a knight inactive.
       *[0] come from development cards. At the end of your turn each may move 3 paths, or 5 for a grain.
    } A knight at the castle must leave it.
guide-battles = Battles
about-guide-battles =
    After every turn, a coastal hex is freed if { $knights ->
        [1] the active knights on its sides are stronger than its barbarians
       *[0] more knights stand on its sides than barbarians on it
    }. Their owners share the prisoners, and every { $prisoners } prisoners score a point. A die then picks two sides of the hex, whose knights { $knights ->
        [1] lose a rank
       *[0] are lost
    }, for 3 gold each.
about-guide-development-barbarian_attack = A card takes effect as soon as you buy it, and you may buy any number in a turn. Most of them bring a knight.
