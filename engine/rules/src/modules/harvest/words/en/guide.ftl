ruleset-harvest = Hex Harvests
ruleset-harvest_fishermen = Hex Harvests with the Fishermen

about-guide-seven-harvest = Nothing is harvested. Everyone who holds more than { $handLimit } cards, plus 2 for each wall that raises the limit, discards half of them; tokens are not counted. Once the barbarians have attacked, you also move a villain.
guide-harvest = Cards, tokens and favors
about-guide-harvest = Part of a larger building's harvest may be wooden tokens. They pay like cards, but are never stolen or discarded. Set your preference once, or have the game ask you each time. A harvest that brings you nothing earns you a favor, and favors buy cards from the bank.
guide-roofs = Buildings
about-guide-roofs = A settlement, here also called a community, harvests one card from a hex, and a city, or village, two. A city can grow once more: into a commercial city, with two resources and a commodity, or an industrial city, with one resource and two commodities. Hills and fields give their resource in place of a commodity. An outpost claims a corner on the coast cheaply, and a storehouse adds to a harvest.
guide-villains = Villains
about-guide-villains = Each villain stops its hex from producing. Whoever moves one may steal a card there; with the robber or the storm they may take that hex's resource from the bank instead, as a card or a token. { $wallsStopTheft ->
    [true] A building with a wall does not expose you to theft.
   *[false] { "" }
    }
guide-storage = Storing tokens
about-guide-storage = Tokens lie in the buildings that earn them: a city has room for { $storageTown }, and a storehouse for { $storageStorehouse } more. To spend them, you carry them along your roads to the building site or the harbour. Each step of each token uses a transport point, and in a turn you have { $transportPoints }.
guide-spice = { good-spice }
about-guide-spice = Your first road after setup to reach the desert or the lake discovers spice: you take one, and draw a trade option. From then on, its two resources buy you one spice in each turn. You turn spice into points at { $spicePerVp } for 1, up to { $spiceVpMax }.
