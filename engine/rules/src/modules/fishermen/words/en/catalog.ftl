ruleset-fishermen = The Fishermen of Catan
ruleset-cities-knights_fishermen = Cities & Knights with the Fishermen

guide-fish = Fishing
about-guide-fish = When the number of the lake or of a fishing ground on the coast comes up, each settlement there draws one fish token and each city two. You may hold 7; they are never stolen, traded or discarded. In your turn they buy rewards, and you get no change. Whoever draws the old boot needs a point more to win.

action-spendFish = Spend fish
about-action-spendFish = Pay fish tokens for a reward. Fish beyond its price are lost. { $players ->
    [2] While you have fewer points than your opponent, each reward costs one fish less.
   *[other] { "" }
    }
question-spendFish-tokens = Pay with which tokens?
form-spendFish-robber = Send the robber away
about-form-spendFish-robber = The robber leaves the board until it is next moved.
form-spendFish-theft = Steal a card
about-form-spendFish-theft = Draw a random card from a player of your choice.
form-spendFish-resource = Take a resource
about-form-spendFish-resource = Take any one from the bank.
form-spendFish-road = Build a road
about-form-spendFish-road = Place one for free.
form-spendFish-card = Draw a card
about-form-spendFish-card = Draw a development card.
about-form-spendFish-card-knights = Draw a progress card from the deck of your choice.
action-swapFish = Swap a fish token
about-action-swapFish = At the limit of 7, give up one token and draw another.
action-passBoot = Pass the old boot on
about-action-passBoot = Give it to a player with at least as many points as you.

decision-swap_fish = Swapping a fish token
about-decision-swap_fish = Whether to swap a token, since an eighth cannot be held.
decision-fish_road = Road for fish
about-decision-fish_road = Where the road goes that fish have paid for.

about-good-fish = What fish tokens are worth, and what rewards cost.

about-deck-fish = Tokens with 1 to 3 fish, and one old boot. Spent ones are shuffled in again when it runs out.

about-card-one_fish = A fish token. Fish buy rewards, and give no change.
about-card-two_fish = { about-card-one_fish }
about-card-three_fish = { about-card-one_fish }
about-card-old_boot = You need one point more to win. After your roll you may pass it to a player with at least as many points as you.

site-fishery = Fishing ground
about-site-fishery = On its number, each settlement at it draws one fish token and each city two.

about-terrain-lake = It gives fish tokens on 2, 3, 11 and 12.

cause-fish = Fish
about-cause-fish = Bought with fish tokens.

option-fishBeforeRoll = Fish before the roll
about-option-fishBeforeRoll = Fish may also be spent before the roll.
