good-fish = Fish
    .count = { $count } fish

terrain-lake = Lake
    .bare = lake
    .a = the lake

deck-fish = Fish tokens
    .a = a fish token
card-one_fish = 1 fish
card-two_fish = 2 fish
card-three_fish = 3 fish
card-old_boot = Old boot
