action-buildShip = Build a ship
about-action-buildShip = Place a ship on a free edge with water beside it, at your building or at the end of your ships.
action-moveShip = Move a ship
about-action-moveShip = Take a ship from the open end of a line, and put it where you could build one. A ship built in this turn stays.
action-movePirate = Move the pirate
about-action-movePirate = Put the pirate on another sea hex or on the frame, and steal a random card from a player with a ship there.
action-chasePirate = Chase the pirate
about-action-chasePirate = An active knight at the pirate's hex lets you move the pirate and steal. It becomes inactive.

decision-move_robber-seafarers = Moving the robber or the pirate
about-decision-move_robber-seafarers = Where the robber or the pirate goes, and who is robbed.
decision-replace_ship = Moving a ship
about-decision-replace_ship = Where the ship goes that the Diplomat has lifted.
decision-chase_pirate = Chasing the pirate
about-decision-chase_pirate = Where the chased pirate goes, and who is robbed.

about-piece-ship = A road on water. Ships and roads join only at your own buildings.
about-piece-pirate = No ship can be built on the edges of its hex, or moved to or from them.

about-terrain-sea = Nothing is built on it.
about-terrain-sea-seafarers = Ships travel along its edges.
about-terrain-sea-explorers = { about-terrain-sea-seafarers }
about-terrain-gold = It pays resources of your choice: one for a settlement, two for a city.
about-terrain-unexplored = It is turned up when a road or a ship reaches one of its corners.

about-card-knight-seafarers = Move the robber or the pirate, and steal a card. Played Knights count for the Largest Army. { $knightDiscards ->
    [true] First, everyone with more than { $handLimit } cards discards half.
   *[false] { "" }
    }
about-card-road_building-seafarers = Place two roads or ships for free, in any mix.
about-card-science_road_building-seafarers = { about-card-road_building-seafarers }
about-card-diplomat-seafarers = Remove a road or a ship that has an open end. If it is yours, you may place it somewhere else.

about-award-longest_road-seafarers = For the longest unbroken line of at least 5 roads and ships, which join only at your buildings. It changes hands only to a longer one.

tally-special_points = Island points
about-tally-special_points = You score { $bonus } for your first settlement in each area where you did not start.

cause-gold = { terrain-gold }
about-cause-gold = Chosen for a building at a gold field.
cause-discovery = Discovery
about-cause-discovery = The reward for turning up a hex.

about-option-board-seafarers = The scenario's printed map, or a shuffled one.
form-board-fixed = As printed
form-board-variable = Shuffled
feature-bonus = Island bonus
about-feature-bonus = A player's first settlement in this area scores this many extra points.
