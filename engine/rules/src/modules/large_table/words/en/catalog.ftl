guide-large_table = Five and six players
about-guide-large_table = The island is larger, and the bank has more cards. { $pairedPlayers ->
    [true] After each turn, the player three seats on may trade with the bank, build and play cards, without rolling.
   *[false] After each turn, everyone else in turn may build with the cards in their hand, but not trade or play a card.
    }

decision-special_build = Special building
about-decision-special_build = What to build between two turns, without trading.
decision-paired_act = Paired turn
about-decision-paired_act = What the second player of a pair trades with the bank, builds and plays.

turn-special_build = { decision-special_build }
about-turn-special_build = A player may build between other players' turns.
turn-paired = { decision-paired_act }
about-turn-paired = The second player of a pair acts, without a roll.

option-pairedPlayers = Paired players
about-option-pairedPlayers = With five or six players, a second player acts in each turn, in place of the special build phase.
