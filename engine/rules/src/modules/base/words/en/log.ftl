## Turns

log-hex_laid = A hex was laid: { $hex }.
log-harbor_laid = A 3:1 harbour was laid.
log-harbor_laid-special = A 2:1 harbour for { NAME($good, "bare") } was laid.
log-turn-setup = It is { $seat }'s turn in the setup.
log-turn-regular = { $seat } began turn { $number }.
log-rolled = { $seat } rolled { $sum } ({ $red } and { $yellow }).
log-rolled-void = { $seat } rolled { $sum } ({ $red } and { $yellow }), and had to roll again.
log-play_ended-victory = The points to win were reached.
log-play_ended-turn_limit = Play reached the turn limit.
log-play_ended-stopped = Play was stopped.

## Goods, by their cause

log-goods-staged = { $to } started with { $goods }.
log-goods-setup = { $to } started with { $goods }.
log-goods-production = { $to } collected { $goods }.
log-goods-purchase = { $from } paid { $goods }.
log-goods-discard = { $from } discarded { $goods }.
log-goods-theft =
    { $count ->
        [0] { $to } found nothing to steal from { $from }.
       *[other] { $to } stole { $goods } from { $from }.
    }
log-goods-bank_trade =
    { $way ->
        [out] { $from } gave the bank { $goods } in a trade.
       *[in] { $to } got { $goods } from the bank in a trade.
    }
log-goods-player_trade = { $from } gave { $to } { $goods } in a trade.
log-goods-year_of_plenty = { $to } took { $goods } from the bank.
log-goods-monopoly = { $to } took { $goods } from { $from }.

## Trade

log-traded = { $seat } traded { $given } to { $other } for { $goods }.
log-traded-bank = { $seat } traded { $given } to the bank for { $goods }.
log-offered = { $seat } offered { $give } for { $take } to { $others }.
log-countered = { $seat } made { $others } a counter-offer: { $give } for { $take }.
log-offer_declined = { $seat } declined an offer.
log-offer_closed-accepted = An offer was accepted.
log-offer_closed-declined = An offer was declined by all.
log-offer_closed-withdrawn = An offer was withdrawn.
log-offer_closed-lapsed = An offer lapsed.

## Cards of a deck. A `back` is one whose face the reader did not see.

log-card-drawn = { $to } drew the { NAME($card) } card.
log-card-drawn_openly = { $to } laid the { NAME($card) } card face up.
log-card-played = { $from } played the { NAME($card) } card.
log-card-revealed =
    { $seat } revealed { $count ->
        [one] a { NAME($card) } card
       *[other] { $count } { NAME($card) } cards
    }.
log-card-taken = { $to } took the { NAME($card) } card from { $from }.
log-card-discarded = { $from } discarded the { NAME($card) } card.
log-card-returned = The { NAME($card) } card was put away.
log-back-drawn = { $to } drew { NAME($deck, "a") }.
log-back-taken = { $to } took { NAME($deck, "a") } from { $from }.
log-back-discarded = { $from } discarded { NAME($deck, "a") }.
log-back-returned = The game put away { NAME($deck, "a") }.
log-named = { $seat } named { NAME($good, "bare") }.
log-chose = { $seat } chose { $other }.

## Pieces

log-built = { $seat } built { NAME($piece, "a") }.
log-built-at = { $seat } built { NAME($piece, "a") } at { $land }.
log-placed = { $seat } placed { NAME($piece, "a") }.
log-placed-at = { $seat } placed { NAME($piece, "a") } at { $land }.
log-got = { $seat } got { NAME($piece, "a") }.
log-moved = { $seat } moved { NAME($piece, "a") }.
log-moved-to = { $seat } moved { NAME($piece, "a") } to { $land }.
log-removed = { $seat } removed { NAME($piece, "a") } of { $other }'s.
log-gave_up = { $seat } gave up { NAME($piece, "a") }.
log-marker_set = { NAME($piece, "subject") } was put on a hex.
log-marker_left = { NAME($piece, "subject") } left the board.
log-mark-new =
    { $on ->
        [yes] A piece must wait for the next turn.
       *[no] A piece need wait no longer.
    }

## Awards

log-tally-route_length = { $seat }'s longest route now has length { $value }.
log-award-won = { $seat } took { NAME($award, "the") }.
log-award-taken = { $seat } took { NAME($award, "the") } from { $other }.
log-award-lost = { $other } lost { NAME($award, "the") }, which nobody holds now.
log-award-vacant = Nobody holds { NAME($award, "the") } now.
log-feature_set = The map shows something new: { NAME($feature) }.
log-feature_cleared = Something left the map: { NAME($feature) }.
log-dice_thrown = { $seat } threw { $sum } ($red and { $yellow }).
