## Gold

log-goods-gold_field = { $to } mined { $goods }.
log-goods-compensation = { $to } got { $goods } for collecting no cards.

## Ships and cargo

log-ship_launched = { $seat } launched a ship.
log-ship_sailed = { $seat } sailed a ship.
log-ship_left = { $seat } took a ship off the board.
log-ship_boosted = { $seat } paid { $goods } to sail further.
log-cargo_loaded = { $seat } took { NAME($piece, "a") } on board.
log-cargo_unloaded = { $seat } unloaded { NAME($piece, "a") } at a harbour settlement.
log-cargo_laid = The game laid out { NAME($piece, "a") }.
log-cargo_shifted = The game moved { NAME($piece, "a") }.
log-settler_landed = { $seat } landed a settler, who founded a settlement at { $land }.
log-crew_landed = { $seat } landed a crew.
log-site = A hex shows the number { $face }.
log-die = { $seat } rolled { $face } with one die.
log-die-fish = { $seat } rolled { $face } for fish.
log-die-vain = { $seat } tried their luck with one die, and rolled { $face } in vain.

## The pirate ship

log-pirate_ship_placed = { $seat } sent out the pirate ship.
log-pirate_ship_left = { $seat }'s pirate ship left the board.
log-die-chased = { $seat } rolled { $face }, and chased the pirate ship away.
log-gold_robbed = { $seat } stole { $goods } from { $other }.
log-goods-tribute = { $from } paid { $goods } in tribute to pass the pirate ship.

## Missions

log-lair_found = { $seat } discovered a pirate lair.
log-crew_landed-lair = { $seat } landed a crew at a pirate lair.
log-goods-lair = { $to } got { $goods } for capturing the pirate lair.
log-die-battle = { $seat } rolled { $face } in the battle for the lair.
log-lair_hero = { $seat } was the hero of the battle, and lost a crew in it.
log-lair_fell = The pirate lair is now a gold field with the number { $number }.
log-shoal = Fish come to this shoal when the die shows { $face }.
log-haul_appeared = A haul of fish appeared on a shoal.
log-haul_scattered = The pirate ship scattered a haul of fish.
log-village =
    { $face ->
        [0] A village there offers the advantage { NAME($village) }.
       *[other] A village there offers the advantage { NAME($village) }, on a roll of { $face }.
    }
log-crew_landed-village = { $seat } left a crew in a village, and befriended it.
log-cargo_delivered = { $seat } delivered { NAME($piece, "a") } to the Council of Catan.
log-tally-lairs_mission = { $seat } reached step { $value } of the lairs mission.
log-tally-fish_mission = { $seat } reached step { $value } of the fish mission.
log-tally-spice_mission = { $seat } reached step { $value } of the spice mission.
