ruleset-seafarers-forgotten-tribe = Seafarers: The Forgotten Tribe

guide-islands-forgotten_tribe = The tribe's gifts
about-guide-islands-forgotten_tribe = Nobody settles on the small islands, but gifts lie at their coasts. The first ship on a gift's edge takes it: a point, a development card or a harbour. You place a harbour at one of your buildings on the coast, as soon as you have one with room.
tally-special_points-forgotten_tribe = Gift points
about-tally-special_points-forgotten_tribe = Points that your ships have fetched from the tribe.
feature-point_gift = Gift: a point
about-feature-point_gift = The first ship on this edge scores a point.
feature-card_gift = Gift: a card
about-feature-card_gift = The first ship on this edge gets a development card.
feature-harbor_gift = Gift: a harbour
about-feature-harbor_gift = The first ship on this edge gets this harbour.

log-gift_taken = { $seat }'s ship reached a gift of the tribe.
log-gift_point = { $seat } got a point as a gift.
