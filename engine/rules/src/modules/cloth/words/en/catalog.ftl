ruleset-seafarers-cloth = Seafarers: Cloth for Catan

about-guide-setup-cloth = Everyone places three settlements, each with a road or a ship: in turn order, in reverse, and in turn order again. Only the third brings resources. Nobody settles on the small islands, and there is no Longest Road.
guide-villages = Villages
about-guide-villages = When your ships join one of your buildings to a village, you become its trader and take a cloth. You take another whenever its number is rolled, while it has any. Every 2 cloth score a point. Only a trader may move the pirate, and may then take a cloth in place of a card.
guide-cloth_end = When the cloth runs out
about-guide-cloth_end = The game also ends once at most 3 villages have cloth. The most points win, and on a tie the most cloth.

action-movePirateForCloth = Move the pirate for cloth
about-action-movePirateForCloth = Put the pirate on another sea hex, and take a cloth from a player with a ship there.
feature-cloth_village = Village
about-feature-cloth_village = On its number, each of its traders takes a cloth.
tally-bolts = Cloth
about-tally-bolts = Every 2 score a point.
tally-bolt_reserve = Cloth in reserve
about-tally-bolt_reserve = It makes up for what a village lacks when it pays its last.
refusal-PLACE_CLOSED-no_trader = Only a village's trader may move the pirate.

log-village_joined = { $seat } began to trade with a village.
log-village_emptied = A village handed out its last cloth.
log-tally-bolts = { $seat } now has { $value } cloth.
log-tally-bolt_reserve = The reserve now has { $value } cloth.
log-play_ended-cloth_exhausted = Too few villages have cloth left, so the game ended.
