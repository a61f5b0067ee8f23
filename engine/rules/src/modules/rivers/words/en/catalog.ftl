ruleset-rivers = The Rivers of Catan
ruleset-cities-knights_rivers = Cities & Knights with the Rivers

guide-rivers = Rivers and bridges
about-guide-rivers = Each road and each settlement that you build at a river's hex earns 1 gold, in setup too. No road can cross a river: that takes a bridge, which counts as a road and earns 3 gold.
guide-wealth = Rich and poor
about-guide-wealth = Whoever alone has the most gold scores 1 point. Everyone who has the least loses 2, even if all have as much. This is counted anew whenever gold moves.

action-buildBridge = Build a bridge
about-action-buildBridge = Place a bridge on a free bridge site, at your building or at the end of your road. It earns 3 gold.
action-payRansom = Pay the barbarians off
about-action-payRansom = Pay 5 gold, and keep your city.

piece-bridge = Bridge
    .a = a bridge
about-piece-bridge = It crosses a river, and counts as a road.
terrain-swamp = Swamp
    .bare = swamp
    .a = a swamp
about-terrain-swamp = A river ends here. It produces nothing.
feature-bridge_site = Bridge site
about-feature-bridge_site = A river crosses this edge, so only a bridge can be built on it.
feature-second_number = Second number
about-feature-second_number = This hex produces on both of its numbers.
tally-wealthiest = Wealthiest settler
about-tally-wealthiest = For alone having the most gold.
tally-poorest = Poor settler
about-tally-poorest = For having the least gold, alone or with others.
cause-river = River
about-cause-river = Earned by building at a river, or paid for removing a road there.
cause-ransom = Ransom
about-cause-ransom = Paid to the barbarians for a city.
about-card-diplomat-rivers = Remove a road that has an open end; at a river that costs 1 gold. If it is yours, you may place it somewhere else.
