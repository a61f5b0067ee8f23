prompt-setup_harbor = Place a harbour settlement on the island's east coast.
prompt-home_road = Place a road at your other starting building, not at the harbour settlement.
prompt-setup_ship = Place a ship with a settler at your harbour settlement.
prompt-act-then_sail = Trade and build, then set sail. If you end your turn now, your ships do not move.
prompt-sail = Move your ships, load and land their cargo, or end your turn.
prompt-place_pirate = Place your pirate ship.
prompt-bishop-pirate = The Bishop: place your pirate ship.
