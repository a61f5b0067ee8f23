maps-title = Maps
maps-own = Own map
maps-see = See the map
maps-on = On the map { $name }
maps-unnamed = Unnamed map
maps-draw = Draw a map
maps-mine = Your maps
maps-listed = Listed maps
maps-none = There are none yet.
maps-more = Show more
maps-seats = { $fewest } to { $most } seats
maps-author = Its author
maps-share = Copy the link
maps-edit = Edit a copy
maps-download = Download
maps-upload = Upload
maps-list = Show it in the public list
maps-list-hint = Otherwise only those who have the link can find it.
maps-delete = Delete
maps-delete-for-good = Delete this map for good
maps-report = Report this map
maps-name = Name of the map
maps-check = Check
maps-try = Try with bots
maps-save = Save
maps-playable = It can be played, with { $fewest } to { $most } seats.
maps-undo = Undo
maps-more-room = More room
maps-less-room = Less room
maps-clear = Clear
maps-terrains = Terrain
maps-numbers = Numbers
maps-harbors = Harbours
maps-marks = Marks
maps-erase = Erase
maps-number = Number { $value }
maps-no-number = No number
maps-harbor = Harbour: { $kind }
maps-start = Start area
maps-pool = Pool { $value }
maps-bonus = Island bonus { $value }
maps-target = Points to win
maps-island-bonus = Island bonus
maps-fewest = Fewest seats
maps-most = Most seats
maps-shuffle-harbors = Shuffle the harbours
maps-pieces = Pieces for each seat
maps-cards = Cards and bank
maps-stacks = What lies under the fog
maps-not-a-map = This file is not a map. A map is JSON, with a board that lists its hexes.
maps-off-grid = The hex { $hex } is off the grid, or listed twice.
maps-too-large = A map file has at most 1 MiB.
maps-hint = { $kind ->
    [harbor] Click a stretch of coast. A second click takes the harbour away.
    [start] Starting buildings stand at the marked hexes. With none marked, anywhere.
    [pool] The hexes of one pool are shuffled among themselves for each game.
    [bonus] A first settlement on the marked hex's island scores this.
    [robber] Click the land where it starts.
    [pirate] Click the sea where it starts.
   *[other] Click a hex, or drag over several.
    }
