ruleset-seafarers-new-shores = Seafarers: Heading for New Shores
ruleset-seafarers-four-islands = Seafarers: The Four Islands
ruleset-seafarers-fog-islands = Seafarers: The Fog Islands
ruleset-seafarers-through-the-desert = Seafarers: Through the Desert
ruleset-cities-knights_seafarers-new-shores = Cities & Knights with Heading for New Shores
ruleset-cities-knights_seafarers-through-the-desert = Cities & Knights with Through the Desert

guide-ships = Ships and the pirate
about-guide-ships = Ships are roads on water: a line of them starts at your building, and lets you settle where it reaches land. In setup you may take a ship in place of a road. Once in a turn you may move a ship from the open end of a line, unless it is new. Whenever you could move the robber, you may move the pirate instead.
guide-islands = Foreign shores
about-guide-islands = Your first settlement on each island or stretch of land where you did not start scores extra, whoever else is there already: { $bonus }, unless the map says otherwise.
guide-fog = The fog
about-guide-fog = A road or a ship that reaches a corner of a face-down hex turns it up. If it is land, it gets a number, and you take one of its resource; for a gold field, one of your choice.
