prompt-setup_road-or_ship = Place a road or a ship at the building that you have just placed.
prompt-free_road-or_ship =
    { $optional ->
        [yes] Place a second free road or ship, or pass.
       *[no] Place a free road or ship.
    }
prompt-move_robber-or_pirate = Move the robber or the pirate.
prompt-chase_pirate = Chase the pirate to another sea hex.
prompt-replace_ship = Place your ship somewhere else, or pass.
prompt-take_resources-gold =
    A gold field pays: take { $count ->
        [one] a resource
       *[other] { $count } resources
    } of your choice.
prompt-take_resources-setup =
    You start at a gold field: take { $count ->
        [one] a resource
       *[other] { $count } resources
    } of your choice.
prompt-take_resources-discovery =
    You have discovered a gold field: take { $count ->
        [one] a resource
       *[other] { $count } resources
    } of your choice.
