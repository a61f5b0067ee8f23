# A value is a heading. An attribute is a form for sentences, and is their object unless it says otherwise.

good-brick = Brick
    .bare = brick
    .count = { $count } brick
good-lumber = Lumber
    .bare = lumber
    .count = { $count } lumber
good-wool = Wool
    .bare = wool
    .count = { $count } wool
good-grain = Grain
    .bare = grain
    .count = { $count } grain
good-ore = Ore
    .bare = ore
    .count = { $count } ore

piece-road = Road
    .a = a road
piece-settlement = Settlement
    .a = a settlement
piece-city = City
    .a = a city
piece-robber = Robber
    .a = the robber
    .subject = the robber

terrain-hills = Hills
    .bare = hills
    .a = hills
terrain-forest = Forest
    .bare = forest
    .a = a forest
terrain-pasture = Pasture
    .bare = pasture
    .a = a pasture
terrain-fields = Fields
    .bare = fields
    .a = fields
terrain-mountains = Mountains
    .bare = mountains
    .a = mountains
terrain-desert = Desert
    .bare = desert
    .a = the desert

deck-development = Development cards
    .a = a development card
card-knight = Knight
card-victory_point = Victory Point
card-road_building = Road Building
card-year_of_plenty = Year of Plenty
card-monopoly = Monopoly

award-longest_road = Longest Road
    .the = the Longest Road
award-largest_army = Largest Army
    .the = the Largest Army
