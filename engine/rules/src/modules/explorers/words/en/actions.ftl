action-placeHarborSettlement = Place a harbour settlement
about-action-placeHarborSettlement = Choose a corner on the island's east coast for your first one.
about-action-upgradeBuilding-explorers = Replace one of your settlements at the sea by a harbour settlement.
about-action-tradeWithBank-explorers = Give the bank { $bankRate } cards of one kind{ $cities ->
    [1] , or fewer at a better rate,
   *[0] { "" }
    } for one card of another.
about-action-endTurn-explorers = Hand over to the next player. If you have not set sail, your ships stay where they are.
ware-harbor_settlement = Harbour
action-launchShip = Build a ship
about-action-launchShip = Place a ship at one of your harbour settlements. If all three are at sea, one is scrapped with its cargo.
question-launchShip-scrap = Choose the ship to give up.
action-buildCargo = Build cargo
about-action-buildCargo = Put a new settler{ $missions ->
    [0] { "" }
   *[other] { " " }or crew
    } into one of your harbour settlements, or into a ship that lies at one.
action-jettisonCargo = Throw cargo away
about-action-jettisonCargo = Return a piece of cargo to the stock, to make room. You get nothing for it.
about-action-buyGold-explorers = Give the bank 3 cards of one kind for 1 gold.
action-sellForGold = Sell for gold
about-action-sellForGold = Give the bank one card for 1 gold, once in a turn for each Fast Gold village that you have befriended.
action-setSail = Set sail
about-action-setSail = Stop trading and building, and start to move your ships.
action-sailShip = Sail
about-action-sailShip = Move a ship along the sea routes. { $missions ->
    [0] { "" }
   *[other] It avoids an opposing pirate ship if it can, and otherwise pays 1 gold.
    }
action-boostShip = Sail further
about-action-boostShip = One ship may sail 2 more edges, once in this turn.
action-transferCargo = Load or unload
about-action-transferCargo = Move cargo between a ship and your harbour settlement that it touches.
question-transferCargo-hold = What should the ship carry?
action-landSettler = Land a settler
about-action-landSettler = Found a settlement at a corner that the ship touches. The settler and the ship return to your supply.
action-landCrew = Land a crew
about-action-landCrew = Put a crew on a pirate lair or a spice island that the ship touches.
action-loadCargo = Take on board
about-action-loadCargo = Load a fish haul, or a crew of yours from a captured lair, from a hex that the ship touches.
action-deliverCargo = Deliver
about-action-deliverCargo = Hand over a ship's fish or spice at the north or south corner of the Council. Each piece is a step on its mission's track.
action-rollForFish = Roll for fish
about-action-rollForFish = A haul appears on the shoal with the number rolled. It ends the move of a ship that is under way.
action-chasePirateShip = Chase the pirate ship
about-action-chasePirateShip = Roll for a ship that touches the opposing pirate's hex and has not moved. On a 6, you place your own pirate ship instead.
action-placePirateShip = Place the pirate ship
about-action-placePirateShip = Put it on a sea hex or a shoal away from the starting island. You may steal a card from a player with a ship there, or 1 gold if they hold no card.

decision-setup_harbor = Starting harbour
about-decision-setup_harbor = Where the first harbour settlement goes.
decision-home_road = Starting road
about-decision-home_road = Which edge at the starting building gets its road.
decision-setup_ship = Starting ship
about-decision-setup_ship = Where the first ship lies, with its settler.
decision-sail = Sailing
about-decision-sail = The last part of a turn, in which ships move, load and land.
decision-place_pirate = Placing the pirate ship
about-decision-place_pirate = Where the pirate ship goes, and who is robbed.
