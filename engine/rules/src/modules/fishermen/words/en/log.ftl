log-fishing_ground = A fishing ground with the number { $number } was laid.
log-fish_drawn =
    { $seat } drew { $count ->
        [one] a fish token
       *[other] { $count } fish tokens
    }.
log-fish_caught = { $seat } drew a token with { $fish } fish.
log-fish_swapped = { $seat } put back a token with { $fish } fish, to draw another.
log-fish_spent = { $seat } spent { $fish } fish.
log-fish_token_spent = { $seat } laid down a token with { $fish } fish.
log-fish_returned = A token with { $fish } fish was shuffled in again.
log-boot_caught = { $seat } fished up the old boot, and needs one more point to win.
log-boot_passed = { $seat } passed the old boot to { $other }, who now needs one more point to win.
log-goods-fish = { $to } took { $goods } for the fish.
