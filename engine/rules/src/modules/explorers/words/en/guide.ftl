ruleset-explorers-1 = Explorers & Pirates: Land Ho!
ruleset-explorers-2 = Explorers & Pirates: Pirate Lairs
ruleset-explorers-3 = Explorers & Pirates: Fish for Catan
ruleset-explorers-4 = Explorers & Pirates: Spices for Catan
ruleset-explorers-5 = Explorers & Pirates: All Three Missions
ruleset-cities-knights_explorers-2 = Cities & Knights with { ruleset-explorers-2 }
ruleset-cities-knights_explorers-3 = Cities & Knights with { ruleset-explorers-3 }
ruleset-cities-knights_explorers-4 = Cities & Knights with { ruleset-explorers-4 }
ruleset-cities-knights_explorers-5 = Cities & Knights with { ruleset-explorers-5 }

about-guide-goal-explorers = Be the first to have { $target } points in a turn of your own. The starting island is small, so sail out and settle what you find. { $missions ->
    [0] { "" }
   *[other] Each mission scores by your step on its track, and whoever is furthest gets a point more.
    }
about-guide-setup-explorers = You start with a harbour settlement on the east coast, { $cities ->
    [1] a city
   *[0] a settlement
    } with a road, a ship that carries a settler, and 2 gold. { $cities ->
    [1] The city
   *[0] The settlement
    } brings you one resource for each hex that it touches. { $players ->
    [2] Two neutral colours take up room on the island.
   *[other] { "" }
    }
about-guide-turn-explorers = Roll. { $cities ->
    [1] The event die comes first: it moves the barbarians or hands out progress cards.
   *[0] { "" }
    } Every hex with the number pays everyone who has a building at it, and whoever gets no card takes 1 gold. Then trade and build. Last, set sail and move your ships: if you end your turn without that, they stay where they are.
about-guide-seven-explorers = Nothing is produced. Everyone who holds more than { $handLimit } cards{ $cities ->
    [1] , plus 2 for each city wall,
   *[0] { "" }
    } discards half of them; gold is not counted. There is no robber. { $missions ->
    [0] { "" }
   *[other] Instead you place your pirate ship, once it is in play.
    }
about-guide-trade-explorers = After your roll you may swap cards and gold with other players. The bank gives one card or 1 gold for { $bankRate } of a kind, and twice in a turn a resource for 2 gold. { $separateTradeBuild ->
    [true] Your first purchase ends your trading for the turn.
   *[false] { "" }
    }
guide-sailing = Ships and cargo
about-guide-sailing = Ships and their cargo are built at harbour settlements. A ship sails 4 edges in a turn, or 2 more for a wool; once you move another, its move is over. It has room for one large piece or two small ones. A settler founds a settlement at a corner that its ship touches, with no road, and the ship is used up.
guide-exploring = Exploring
about-guide-exploring = A ship that touches a face-down hex turns it up, and stops. You take one of the hex's resource, or 2 gold if it has none. Nobody builds beside a face-down hex.
guide-pirates = The pirate ship
about-guide-pirates = On a 7 you put your pirate ship on a sea hex, in place of any other, and may rob a player with a ship there. Others pay 1 gold for each ship that sails along that hex in a turn. A ship that touches it and has not moved may roll to chase it away. { $cities ->
    [1] { $pirateSleeps ->
        [true] It comes into play once the barbarians have attacked.
       *[false] { "" }
        }
   *[0] { "" }
    }
guide-lairs_mission = Mission: pirate lairs
about-guide-lairs_mission = Every gold field is held by a lair. When three crews, of any players, have landed on it, it falls at the end of that turn. Everyone who took part gets 2 gold and a step on the track. The highest die plus crews makes a hero, who gets another step and loses a crew. The field then gets a number and can be settled.
guide-fish_mission = Mission: fish
about-guide-fish_mission = Once while you sail you may roll a die: a haul appears on the shoal with that number, if it has been found. Load it into an empty ship and take it to the north or south corner of the Council, for a step on the track.
guide-spice_mission = Mission: spices
about-guide-spice_mission = Land a crew on a spice island, once on each. The crew stays; you get a sack of spice, the village's lasting help, and the right to build there. Each sack that you take to the north or south corner of the Council is a step on the track.
