prompt-roll-event_card = Turn up the next event card.
prompt-second_roll = Roll the dice a second time.
prompt-second_roll-event_card = Turn up a second event card.
prompt-take_resources-event_card =
    The event card gives you { $count ->
        [one] a resource
       *[other] { $count } resources
    } of your choice.
prompt-damage_road = An earthquake: choose the road of yours that it damages.
prompt-give_left = Good neighbours: choose a card for the next player.
prompt-assist = Neighbourly assistance: give a card to a player with fewer points.
prompt-neutral = Place { NAME($piece, "a") } for a neutral colour.
prompt-neutral-promotion = Promote a basic knight of a neutral colour.
prompt-give_back =
    Give { $other } two { $commodities ->
        [yes] cards
       *[no] resources
    } in return.
