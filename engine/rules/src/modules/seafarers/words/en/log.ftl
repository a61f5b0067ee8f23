log-discovered =
    { $number ->
        [0] { $seat } discovered { NAME($terrain, "a") }.
       *[other] { $seat } discovered { NAME($terrain, "a") } with the number { $number }.
    }
log-goods-discovery = { $to } got { $goods } for the discovery.
log-goods-gold = { $to } took { $goods } for a gold field.
log-settled_island = { $seat } earned special points for settling a new island.
log-settled_region = { $seat } earned special points for settling a new region.
log-tally-special_points =
    { $seat } has { $value } special { $value ->
        [one] point
       *[other] points
    } for settling foreign land.
