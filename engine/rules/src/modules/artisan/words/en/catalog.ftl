site-factory = Factory
about-site-factory = It is filled from the bag in each round. When somebody takes one colour from it, the rest go to the centre.
site-center = Centre
about-site-center = What is left over from the factories. Whoever first takes from here in a round gets the first-player marker.

row-row = Row
about-row-row = A row is full with as many tiles of one colour as its number. It is then emptied, and from the next round on your buildings collect in every round from the hexes with that number{ $productionMatch ->
    [number] { "" }
   *[colour] { " " }and that colour
    }. { $pivot ->
    [off] A row that is begun keeps its colour.
    [penalised] Putting another colour into a row throws out its tiles, which count as overflow.
   *[free] Putting another colour into a row throws out its tiles.
    }
row-7 = The robber's row
about-row-7 = It takes any mix of colours and produces nothing. { $row7 ->
    [control_only] { "" }
   *[other] Once you have completed it, the robber no longer blocks you.
    } { $row7 ->
    [immunity_only] { "" }
   *[other] Whoever completed it last may move the robber at the start of each round.
    }

action-draftTiles = Take tiles
about-action-draftTiles = Take all tiles of one colour from a factory or the centre, into one row and your hand.
question-draftTiles-row = Choose a row for them, or your hand.
question-draftTiles-count = How many into the row?
about-action-buildSettlement-artisan = Place a settlement on a free corner. It needs no road.
about-action-moveRobber-artisan = Put the robber on another hex. Nothing is stolen.
about-action-discard-artisan = Return tiles of your choice to the bag, down to { $handLimit }.

decision-move_or_leave_robber = Moving the robber
about-decision-move_or_leave_robber = Whether the Robber Master moves the robber before production.
decision-draft = Drafting
about-decision-draft = Which tiles to take, and where they go.
decision-build = Building
about-decision-build = What to build with the tiles in hand, once the draft is over.

about-piece-settlement-artisan = In every round it collects a tile from each hex at it whose row you have completed. { $yieldByDots ->
    [true] That is multiplied by the dots of the hex's number.
   *[false] { "" }
    }
about-piece-city-artisan = It replaces a settlement, and collects { $cityYield } for each tile that a settlement would.

about-award-largest_network = For the most buildings that are linked, each at most two edges from the next; at least { $networkMin }. It changes hands only to a larger network.
about-award-master_crafter = For the first to complete { $crafterRows ->
    [one] a row
   *[other] { $crafterRows } different rows
    }. It is never lost.
about-award-robber_master = For whoever last completed row 7. They may move the robber at the start of each round.
about-award-first_player = For whoever first takes from the centre in a round. They build first, and draft first in the next round.

tally-overflow = Overflow
about-tally-overflow = The tiles that a player took beyond the room in their row. Each takes { $overflowPenalty } off their score.
tally-round = Round
about-tally-round = The round in progress. The game ends with round { $rounds } at the latest.
tally-marker_round = Marker taken in round
about-tally-marker_round = The latest round in which somebody took the first-player marker.

turn-round = { tally-round }
about-turn-round = A player takes their part in a round.
