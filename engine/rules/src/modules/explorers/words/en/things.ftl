about-piece-harbor_settlement = It replaces a settlement at the sea, and collects as one does. Ships and cargo are built here, and it stores one large piece or two small ones.
about-piece-ship-explorers = It sails 4 edges in a turn, explores, and carries one large piece or two small ones. Two ships may share an edge.
about-piece-pirate-explorers = Everyone but its owner pays 1 gold in a turn for each ship that sails along its hex. It drives fish from a shoal.
about-piece-settler = A large piece of cargo. Landed from a ship, it founds a settlement that needs no road.
about-piece-crew = A small piece of cargo. It storms a pirate lair, or befriends a spice village.
about-piece-fish = A large piece of cargo, found on a shoal. Delivered to the Council, it is a step on the fish track.
about-piece-spice = A small piece of cargo, from a spice village. Delivered to the Council, it is a step on the spice track.


about-terrain-unexplored-explorers = It is turned up when a ship touches one of its corners. Nobody builds beside it.
about-terrain-gold-explorers = A pirate lair holds it until three crews have landed. Then it pays 2 gold to each settlement at it{ $cities ->
    [1] , and { $cityGold } to each city
   *[0] { "" }
    }.
about-terrain-shoal = A fish haul appears here when somebody rolls its number for fish.
about-terrain-spice = Its village gives a sack of spice and lasting help for a crew. Only its friends may build here.
about-terrain-council = Ships deliver fish and spice at its north and south corners.

about-card-bishop-explorers = Place your pirate ship, and steal a card from { $bishopRobsAll ->
    [false] one player
   *[true] everyone
    } with a ship there. { $pirateSleeps ->
    [true] It must wait until the barbarians have attacked once.
   *[false] { "" }
    }
about-card-medicine-explorers = Build a city for 2 ore and 1 grain, or a harbour settlement for 1 ore and 1 grain.

about-guide-knights-explorers = A knight stands on a corner of your roads and blocks it for others. It starts inactive. Once active, it defends against the barbarians, and from your next turn on it can move along your roads or displace a weaker knight, which makes it inactive again.

about-village-swift_voyage = Each of your ships sails one edge further.
about-village-pirate_bonus = You also chase the pirate ship away with the number that the village shows.
about-village-fast_gold = Once in a turn you may sell one card for 1 gold.

about-award-lairs_leader = For whoever is furthest on this mission's track, or got there first.
about-award-fish_leader = { about-award-lairs_leader }
about-award-spice_leader = { about-award-lairs_leader }

tally-lairs_mission = Lairs mission
about-tally-lairs_mission = A step for each lair that you help to capture, and another as its hero. You score the points of the step that you stand on.
tally-fish_mission = Fish mission
about-tally-fish_mission = A step for each haul that you deliver. You score the points of the step that you stand on.
tally-spice_mission = Spice mission
about-tally-spice_mission = A step for each sack that you deliver. You score the points of the step that you stand on.

cause-gold_field = { terrain-gold }
about-cause-gold_field = Gold from a captured gold field.
cause-compensation = Compensation
about-cause-compensation = Gold for a number that brought no card.
cause-tribute = Tribute
about-cause-tribute = Gold paid to sail past a pirate ship.
cause-lair = Lair
about-cause-lair = Gold for helping to capture a lair.
cause-villain-explorers = Piracy
about-cause-villain-explorers = Gold that a pirate ship takes from a player who holds no card.
