ruleset-seafarers-new-world = Seafarers: New World

about-guide-setup-new_world = The whole map is shuffled. First the players take turns to turn up a harbour and put it on a coast. Then everyone places a settlement with a road or a ship, anywhere; then again in reverse order. Your second settlement brings you one resource for each hex that it touches. Robber and pirate start off the board.
