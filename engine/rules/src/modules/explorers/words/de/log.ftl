## Gold

log-goods-gold_field = { $to } schürft { $goods }.
log-goods-compensation = { $to } erhält { $goods } als Ausgleich für den fehlenden Ertrag.

## Ships and cargo

log-ship_launched = { $seat } lässt ein Schiff zu Wasser.
log-ship_sailed = { $seat } segelt mit einem Schiff.
log-ship_left = { $seat } nimmt ein Schiff vom Spielfeld.
log-ship_boosted = { $seat } zahlt { $goods }, um weiter zu segeln.
log-cargo_loaded = { $seat } nimmt { NAME($piece, "a") } an Bord.
log-cargo_unloaded = { $seat } lädt { NAME($piece, "a") } in einer Hafensiedlung ab.
log-cargo_laid = Das Spiel legt { NAME($piece, "a") } aus.
log-cargo_shifted = Das Spiel versetzt { NAME($piece, "a") }.
log-settler_landed = { $seat } bringt einen Siedler an Land und baut so eine Siedlung an { $land }.
log-crew_landed = { $seat } setzt eine Einheit an Land.
log-site = Ein Feld zeigt die Zahl { $face }.
log-die = { $seat } würfelt mit einem Würfel eine { $face }.
log-die-fish = { $seat } würfelt um Fische: eine { $face }.
log-die-vain = { $seat } versucht das Würfelglück, doch die { $face } bringt nichts.

## The pirate ship

log-pirate_ship_placed = { $seat } schickt das Piratenschiff aus.
log-pirate_ship_left = Das Piratenschiff von { $seat } verlässt das Spielfeld.
log-die-chased = { $seat } würfelt eine { $face } und vertreibt das Piratenschiff.
log-gold_robbed = { $seat } stiehlt { $goods } von { $other }.
log-goods-tribute = { $from } zahlt { $goods } Tribut, um am Piratenschiff vorbeizukommen.

## Missions

log-lair_found = { $seat } entdeckt ein Piratenlager.
log-crew_landed-lair = { $seat } setzt eine Einheit an einem Piratenlager ab.
log-goods-lair = { $to } erhält { $goods } für die Eroberung des Piratenlagers.
log-die-battle = { $seat } würfelt im Kampf um das Piratenlager eine { $face }.
log-lair_hero = { $seat } geht als Held aus dem Kampf hervor und verliert dabei eine Einheit.
log-lair_fell = Das Piratenlager ist jetzt ein Goldfluss mit der Zahl { $number }.
log-shoal = Zu diesem Fischgrund kommen Fische, wenn der Würfel eine { $face } zeigt.
log-haul_appeared = Auf einem Fischgrund taucht ein Fischschwarm auf.
log-haul_scattered = Das Piratenschiff verscheucht einen Fischschwarm.
log-village =
    { $face ->
        [0] Ein Dorf bietet dort den Vorteil „{ NAME($village) }“.
       *[other] Ein Dorf bietet dort den Vorteil „{ NAME($village) }“ bei einer { $face }.
    }
log-crew_landed-village = { $seat } lässt eine Einheit in einem Dorf und schließt dort Freundschaft.
log-cargo_delivered = { $seat } liefert { NAME($piece, "a") } beim Catanischen Rat ab.
log-tally-lairs_mission = { $seat } erreicht Feld { $value } der Mission Piratenlager.
log-tally-fish_mission = { $seat } erreicht Feld { $value } der Mission Fische.
log-tally-spice_mission = { $seat } erreicht Feld { $value } der Mission Gewürze.
