ruleset-caravans = The Caravans
ruleset-cities-knights_caravans = Cities & Knights with the Caravans

guide-caravans = The caravans
about-guide-caravans = Three caravans leave the oasis, a camel at a time. A building between two camels scores an extra point, and a road beside a camel counts twice for the Longest Road. The robber starts off the board, and never enters the oasis.
guide-vote = Voting on a camel
about-guide-vote =
    After a turn in which a settlement or a city was built, everyone may bid { $knights ->
        [1] brick and lumber
       *[0] wool and grain
    }, a vote for each card. Whoever has more than half of the votes places the camel. Otherwise each bidder names a place, and one with more than half of the votes wins. Failing that, the one highest bidder decides, or else the player whose turn it is.

action-bidForCamel = Bid
about-action-bidForCamel = Each card is a vote on where the camel goes. The bank keeps them, whoever wins.
action-placeCamel = Choose the camel's place
about-action-placeCamel = It goes on from the head of a caravan, or starts one at the oasis.
form-placeCamel-true = Heading north
form-placeCamel-false = Heading south
decision-bid = Bidding
about-decision-bid = How many cards to bid for a say in the camel's place.
decision-propose_camel = Naming a place
about-decision-propose_camel = Which place gets a bidder's votes.
decision-place_camel = Placing the camel
about-decision-place_camel = Where the camel goes.

piece-camel = Camel
    .a = a camel
about-piece-camel = A building between two camels scores an extra point. A road beside one counts twice.
terrain-oasis = Oasis
    .bare = oasis
    .a = the oasis
about-terrain-oasis = The caravans start here. It produces nothing.
mark-northward = Heading north
about-mark-northward = The camel faces the northern end of its edge.
feature-proposal = Named place
about-feature-proposal = These players want the camel here.
tally-votes = Votes
about-tally-votes = What a player has bid for this camel.
cause-bid = Bid
about-cause-bid = Paid for votes on a camel.
