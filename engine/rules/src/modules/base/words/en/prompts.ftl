prompt-setup_settlement = Place a starting settlement.
prompt-setup_road = Place a road at the building that you have just placed.
prompt-roll = Roll the dice.
prompt-act = Trade, build, or end your turn.
prompt-bargain = You may make and answer trade offers.
prompt-discard = Discard { $count } of your cards.
prompt-move_robber = Move the robber.
prompt-free_road =
    { $optional ->
        [yes] Place a second free road, or pass.
       *[no] Place a free road.
    }
prompt-steal = Choose a player to steal a card from.
prompt-rob = Choose a player to steal a card from.
