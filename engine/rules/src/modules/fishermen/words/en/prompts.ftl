prompt-swap_fish = You hold as many fish tokens as you may: swap one for a new one, or pass.
prompt-fish_road = Place the road that your fish paid for.
prompt-take_resources-fish =
    Take { $count ->
        [one] a resource
       *[other] { $count } resources
    } of your choice for your fish.
