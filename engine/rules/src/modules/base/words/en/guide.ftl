ruleset-base = Catan

guide-goal = The goal
about-guide-goal = Be the first to have { $target } points in a turn of your own. Buildings score, and so do some awards and cards.
guide-setup = Setting up
about-guide-setup = In turn order, everyone places a settlement on a corner and a road beside it; then again in reverse order. Your second settlement brings you one resource for each hex that it touches. Numbers near 7 are rolled most often.
guide-turn = Your turn
about-guide-turn = Roll the dice. Every hex with that number pays everyone who has a building at it: one card for a settlement, two for a city. Then trade and build as much as you can afford, and end your turn.
guide-building = Building
about-guide-building = A road continues one of your roads or starts at one of your buildings. A settlement needs a road of yours, and must be at least two edges from every other building. Your pieces are limited: a settlement that you upgrade returns to your supply.
guide-seven = Rolling a 7
about-guide-seven = Nothing is produced. Everyone who holds more than { $handLimit } cards discards half of them. You then move the robber to another hex, which yields nothing while it stands there, and steal a card from a player with a building there.
guide-trade = Trading
about-guide-trade = After your roll you may swap cards with other players on any terms that both accept. The bank gives one card for { $bankRate } of a kind, and a building at a harbour gets you a better rate. { $separateTradeBuild ->
    [true] Your first purchase ends your trading for the turn.
   *[false] { "" }
    }
guide-development = Development cards
about-guide-development = You buy them unseen. In each turn you may play one, before or after your roll, but not one that you bought in that turn. Victory Point cards are never played: they count from your hand.
