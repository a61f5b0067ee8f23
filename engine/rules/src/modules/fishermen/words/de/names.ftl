good-fish = Fisch
    .count =
        { $count } { $count ->
            [one] Fisch
           *[other] Fische
        }

terrain-lake = See
    .bare = See
    .a = den See
    .at = dem See

deck-fish = Fischplättchen
    .a = ein Fischplättchen
card-one_fish = 1 Fisch
card-two_fish = 2 Fische
card-three_fish = 3 Fische
card-old_boot = Alter Schuh
