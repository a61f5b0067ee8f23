ruleset-cities-knights = Cities & Knights

about-guide-setup-knights = In turn order, everyone places a settlement and a road; then, in reverse order, a city and a road. Your city brings you one resource for each hex that it touches. { $startingKnight ->
    [true] Everyone then places an active knight.
   *[false] { "" }
    }
about-guide-turn-knights = Roll. The event die comes first: it moves the barbarians or hands out progress cards. Then every hex with the number pays everyone who has a building at it; a city at a forest, a pasture or mountains takes a commodity in place of its second resource. Then trade, build, use your knights and play progress cards.
about-guide-seven-knights = Nothing is produced. Everyone who holds more than { $handLimit } cards, plus 2 for each city wall, discards half of them. Once the barbarians have attacked, you also move the robber, whose hex yields nothing, and steal a card from a player with a building there.
guide-improvements = City improvements
about-guide-improvements = While you have a city, commodities buy levels on three tracks: paper for science, cloth for trade and coin for politics. Each level costs as many as its number. Level 3 gives a lasting ability. The first to reach level 4 gets that track's metropolis, and keeps it unless somebody else reaches level 5 first.
guide-progress = Progress cards
about-guide-progress = When the event die shows a track's gate, you draw from its deck if you have a level there and the red die shows at most your level plus 1. After your roll you may play any number of them. You may keep 4; points are laid down at once and do not count towards that.
guide-knights = Knights
about-guide-knights = A knight stands on a corner of your roads and blocks it for others. It starts inactive. Once active, it defends against the barbarians, and from your next turn on it can act: move along your roads, displace a weaker knight, or chase away what blocks a hex at its corner. Acting makes it inactive again.
guide-barbarians = The barbarians
about-guide-barbarians = Each ship on the event die brings them a step closer, and at the seventh they attack, as strong as all cities together. If the active knights are weaker, those who gave the least lose a city; a metropolis is safe. Otherwise whoever gave the most scores a point, or on a tie each of them draws a progress card. Then the knights that fought become inactive.
