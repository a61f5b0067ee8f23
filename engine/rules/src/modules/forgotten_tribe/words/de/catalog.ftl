ruleset-seafarers-forgotten-tribe = Seefahrer: Der vergessene Stamm

guide-islands-forgotten_tribe = Die Geschenke des Stammes
about-guide-islands-forgotten_tribe = Auf den kleinen Inseln siedelt niemand, doch an ihren Küsten liegen Geschenke. Das erste Schiff auf dem Weg eines Geschenks erhält es: einen Siegpunkt, eine Entwicklungskarte oder einen Hafen. Einen Hafen legst du an eines deiner Gebäude an der Küste, sobald dort Platz ist.
tally-special_points-forgotten_tribe = Geschenkte Siegpunkte
about-tally-special_points-forgotten_tribe = Siegpunkte, die deine Schiffe vom Stamm geholt haben.
feature-point_gift = Geschenk: Siegpunkt
about-feature-point_gift = Das erste Schiff auf diesem Weg bringt einen Siegpunkt.
feature-card_gift = Geschenk: Karte
about-feature-card_gift = Das erste Schiff auf diesem Weg bringt eine Entwicklungskarte.
feature-harbor_gift = Geschenk: Hafen
about-feature-harbor_gift = Das erste Schiff auf diesem Weg bringt diesen Hafen.

log-gift_taken = Ein Schiff von { $seat } erreicht ein Geschenk des Stammes.
log-gift_point = { $seat } bekommt einen Siegpunkt geschenkt.
