about-piece-road = It leads to new places for settlements. An opponent's building on a corner cuts the way there.
about-piece-settlement = It collects one resource from each hex at it when that hex's number comes up.
about-piece-city = It replaces a settlement, and collects two resources where that collects one.
about-piece-robber = The hex on which it stands produces nothing.

about-good-brick = A resource, from the hills.
about-good-lumber = A resource, from the forest.
about-good-wool = A resource, from the pasture.
about-good-grain = A resource, from the fields.
about-good-ore = A resource, from the mountains.

about-terrain-hills = They produce brick.
about-terrain-forest = It produces lumber.
about-terrain-pasture = It produces wool.
about-terrain-fields = They produce grain.
about-terrain-mountains = They produce ore.
about-terrain-desert = It produces nothing.

about-deck-development = Cards that you buy unseen, and play in a later turn.

about-card-knight = Move the robber and steal a card. Played Knights count for the Largest Army. { $knightDiscards ->
    [true] First, everyone with more than { $handLimit } cards discards half.
   *[false] { "" }
    }
about-card-victory_point = A point that nobody else sees until the game ends.
about-card-road_building = Place two roads for free.
about-card-year_of_plenty = Take any two resources from the bank.
about-card-monopoly = Name a resource. Every opponent gives you all that they hold of it.

about-award-longest_road = For the longest unbroken line of at least 5 roads. It changes hands only to a longer one.
about-award-largest_army = For the most played Knights, at least 3. It changes hands only to a larger army.

tally-route_length = Longest route
about-tally-route_length = The length of a player's longest unbroken line.

harbor-generic = 3:1 harbour
about-harbor-generic = With a building here, any 3 equal cards buy one from the bank.
harbor-special = 2:1 harbour
about-harbor-special = With a building here, 2 cards of the resource shown buy one from the bank.

turn-setup = Setup
about-turn-setup = The players place their starting pieces.
turn-regular = Turn
about-turn-regular = One player rolls, trades and builds.

cause-staged = Staged
about-cause-staged = Dealt by a sandbox's position.
cause-setup = Starting goods
about-cause-setup = Given in setup.
cause-production = Production
about-cause-production = Collected from the hexes that produce.
cause-purchase = Purchase
about-cause-purchase = Paid to the bank for something.
cause-discard = Discard
about-cause-discard = Returned to the bank for nothing.
cause-theft = Theft
about-cause-theft = Drawn at random from a hand. Only the thief and the victim see the card.
cause-bank_trade = Trade with the bank
about-cause-bank_trade = Given to the bank or taken from it in a trade.
cause-player_trade = Trade
about-cause-player_trade = Swapped between two players.
cause-year_of_plenty = { card-year_of_plenty }
about-cause-year_of_plenty = Taken from the bank with that card.
cause-monopoly = { card-monopoly }
about-cause-monopoly = Handed over because of a monopoly card.
feature-start = Start area
about-feature-start = The starting buildings must touch a hex of it.
