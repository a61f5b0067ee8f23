guide-friendly_robber = The friendly robber
about-guide-friendly_robber = While a player's points in the open are at most { $friendlyMaxVp }, the robber stays off the hexes at their buildings, and cannot rob them.
guide-event_cards = Event cards
about-guide-event_cards = A deck of 36 cards takes the place of the two dice, so each number comes up as often as the odds say. { $newYear ->
    [true] It is shuffled when 5 cards are left.
   *[false] It is shuffled when it runs out.
    }
about-guide-event_cards-events = { about-guide-event_cards } Many cards also show an event, which happens before the number produces.
guide-two_players = Two players
about-guide-two_players = You roll twice in each turn. Two neutral colours take up room: whenever you build a road or a settlement, you also build one for either of them, for free. They collect nothing, but can hold the Longest Road.
about-guide-two_players-trade_tokens = { about-guide-two_players } Trade tokens buy you a forced trade, or send the robber to the desert.
