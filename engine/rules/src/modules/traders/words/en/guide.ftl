ruleset-traders-barbarians = Traders & Barbarians
ruleset-cities-knights_traders-barbarians = Cities & Knights with Traders & Barbarians

about-guide-setup-traders = In turn order, everyone places a settlement and a road; then, in reverse order, a city and a road. Your city brings you one resource for each hex that it touches, and your wagon starts there. Everyone has 5 gold.
about-guide-seven-traders =
    Nothing is produced. Everyone who holds more than { $handLimit } cards{ $knights ->
        [1] , plus 2 for each city wall, discards half of them. Once the barbarian ship has attacked, you also
       *[0] { " " }discards half of them. You then
    } move a barbarian to another path, and steal a card if an opponent's road is there. A 2 or a 12 is rolled again.
about-guide-friendly_robber-traders = A barbarian robs nobody with { $friendlyMaxVp } public points or fewer.
guide-deliveries = Deliveries
about-guide-deliveries = An empty wagon gets a good on the plaza of any trade hex. The castle takes glass and marble, the quarry tools, and the glassworks sand. Each delivery scores a point and pays gold, and the wagon is loaded anew. There is no Longest Road.
guide-wagon = The wagon
about-guide-wagon = It moves when you end your turn. A path takes 1 movement point with a road and 2 without, and an opponent's road also costs 1 gold. Once in a move, a grain buys 2 more points. A plaza ends the move. Higher levels go further and earn more.
guide-highwaymen = Barbarians on the paths
about-guide-highwaymen = A path with a barbarian takes 2 more movement points. From level 2, a wagon next to one may roll a die to drive it off, once in a turn for each.
