log-tally-round = Round { $value } began.
log-tally-marker_round = The first-player marker is gone for round { $value }.
log-turn-round = It is { $seat }'s turn in round { $number }.
log-play_ended-round_limit = The last round was played.
log-factory_filled = Factory { $factory } was filled with { $goods }.
log-tiles_to_center = The centre got { $goods }.
log-tiles_to_row =
    { $seat } took { $goods } from { $factory ->
        [0] the centre
       *[other] factory { $factory }
    } for row { $row }.
log-tiles_to_hand =
    { $seat } took { $goods } from { $factory ->
        [0] the centre
       *[other] factory { $factory }
    } to keep in hand.
log-tiles_overflowed = There was no room in the row for { $goods }.
log-tally-overflow =
    { $seat } has let { $value } { $value ->
        [one] tile
       *[other] tiles
    } overflow in all.
log-row_staged = { $seat } started with { $goods } in row { $row }.
log-row_dumped = { $seat } threw { $goods } out of row { $row }.
log-row_emptied = { $seat } returned { $goods } from row { $row } to the bag.
log-row_completed = { $seat } completed row { $row } with { NAME($good, "bare") }.
log-row_completed-robber = { $seat } completed row { $row }, the robber's row.
