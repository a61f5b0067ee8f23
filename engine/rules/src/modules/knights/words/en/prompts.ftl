prompt-setup_city = Place a starting city.
prompt-starting_knight = Place your starting knight.
prompt-act-over_limit = You hold more progress cards than you may keep. You can trade and build, but must play or discard the excess before your turn can end.
prompt-paired_act-over_limit = { prompt-act-over_limit }
prompt-defend = The barbarians attack: send a knight against them, or pass.
prompt-pillage = The barbarians have won: choose the city that they pillage.
prompt-choose_deck = Draw a progress card from a deck of your choice.
prompt-discard_progress = You hold too many progress cards: discard one.
prompt-metropolis = Choose the city for { NAME($piece, "a") }.
prompt-retreat = Move the displaced knight to a free corner along its own roads.
prompt-chase_robber = Chase the robber to a hex with a number.
prompt-take_resources-aqueduct =
    The roll paid you nothing: take { $count ->
        [one] a resource
       *[other] { $count } resources
    } with your Aqueduct, or pass.
prompt-smith = Promote a second knight for free, or pass.
prompt-desert = { $other } played the Deserter: choose the knight that you lose.
prompt-recruit = Place { NAME($piece, "a") } for the deserter, or pass.
prompt-replace_road = Place your road somewhere else, or pass.
prompt-spy = Take one of { $other }'s progress cards, or pass.
prompt-plunder =
    Take { $count ->
        [one] a card
       *[other] { $count } cards
    } of your choice from { $other }'s hand.
prompt-give_cards-wedding =
    Give { $other } { $count ->
        [one] a card
       *[other] { $count } cards
    } of your choice as a wedding gift.
prompt-return_commodity = Give { $other } a commodity in return for a resource.
