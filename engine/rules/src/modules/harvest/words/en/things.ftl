about-piece-settlement-harvest = Also called a community. It harvests one resource card from each hex at it.
about-piece-city-harvest = Also called a village. From each hex it harvests a resource and a commodity, or at hills and fields two resources.
about-piece-outpost = It holds a corner on the coast, but harvests nothing and uses no harbour. It can become a settlement.
about-piece-commercial_city = It replaces a city. From each hex it harvests two resources, of which one may be a token, and a commodity.
about-piece-industrial_city = It replaces a city. From each hex it harvests one resource and two commodities.
about-piece-storehouse = Its building harvests { $storehouseYield } more of the resource from each hex, as cards or tokens. { $tokenStorage ->
    [board] It has room for { $storageStorehouse } more in store.
   *[player] { "" }
    }
about-piece-wall-harvest = It lets you hold 2 more cards on a 7, unless you make it a token wall as you build it. { $wallsStopTheft ->
    [true] Its building does not expose you to theft.
   *[false] { "" }
    }
about-piece-token_wall = A wall that does not raise your hand limit. { $wallToken ->
    [replace] From each hex, one more of its building's resources may be a token.
   *[extra] Its building harvests one more of the resource from each hex, which may be a token.
    }
about-piece-robber-harvest = A villain: its hex produces nothing. Whoever moves it steals there, or takes that hex's resource from the bank.
about-piece-storm = { about-piece-robber-harvest }
about-piece-privateer = A villain that keeps to the hexes on the coast: its hex produces nothing. Whoever moves it steals there.

about-card-bishop-harvest = Move a villain, and steal a card from everyone there, or with the robber or the storm take from the bank. It must wait until the barbarians have attacked once.
about-card-medicine-harvest = Build a city, or make a city commercial or industrial, for 2 ore and 1 grain.

about-good-brick_token = It pays like a card of its resource, and is never stolen or discarded.
about-good-lumber_token = { about-good-brick_token }
about-good-wool_token = { about-good-brick_token }
about-good-grain_token = { about-good-brick_token }
about-good-ore_token = { about-good-brick_token }
about-good-favor = You earn one for a harvest that brings you nothing. Favors buy cards from the bank.
about-good-spice = A card that buys points, at { $spicePerVp } for 1. It can be stolen, and traded between players.

about-deck-trade_option = You draw one when you discover spice. It says what spice costs you.

about-card-brick_lumber = Once in a turn, these two resources buy you one spice.
about-card-brick_wool = { about-card-brick_lumber }
about-card-brick_grain = { about-card-brick_lumber }
about-card-brick_ore = { about-card-brick_lumber }
about-card-lumber_wool = { about-card-brick_lumber }
about-card-lumber_grain = { about-card-brick_lumber }
about-card-lumber_ore = { about-card-brick_lumber }
about-card-wool_grain = { about-card-brick_lumber }
about-card-wool_ore = { about-card-brick_lumber }
about-card-grain_ore = { about-card-brick_lumber }

tally-asks_at_harvest = Asked at each harvest
about-tally-asks_at_harvest = 1 if the player decides each harvest and payment.
tally-prefers_tokens = Prefers tokens
about-tally-prefers_tokens = 1 if the player harvests tokens where they can.
tally-swaps_commodities = Prefers resources
about-tally-swaps_commodities = 1 if the player harvests resources in place of commodities where they can.
tally-spice_points = Spice points
about-tally-spice_points = The points that a player has bought with spice.

cause-favor = { good-favor }
about-cause-favor = A favor earned or spent, or the card that favors bought.
cause-villain = Villain
about-cause-villain = Taken by whoever moved a villain, in place of a theft.
cause-spoilage = Spoilage
about-cause-spoilage = Tokens that no longer fit into a pillaged building.
cause-spice = { good-spice }
about-cause-spice = Spice that was discovered, bought or turned into a point.
