ruleset-seafarers-cloth = Seefahrer: Stoffe für Catan

about-guide-setup-cloth = Jeder setzt drei Siedlungen mit je einer Straße oder einem Schiff: reihum, rückwärts und wieder reihum. Nur die dritte bringt Rohstoffe. Auf den kleinen Inseln siedelt niemand, und eine Längste Handelsstraße gibt es nicht.
guide-villages = Dörfer
about-guide-villages = Verbinden deine Schiffe eines deiner Gebäude mit einem Dorf, handelst du mit ihm und nimmst einen Stoff. Fällt seine Zahl, nimmst du einen weiteren, solange es welchen hat. Je 2 Stoffe zählen einen Siegpunkt. Nur wer mit einem Dorf handelt, darf den Seeräuber versetzen und dann statt einer Karte einen Stoff nehmen.
guide-cloth_end = Wenn der Stoff ausgeht
about-guide-cloth_end = Das Spiel endet auch, sobald höchstens 3 Dörfer noch Stoff haben. Die meisten Siegpunkte gewinnen, bei Gleichstand der meiste Stoff.

action-movePirateForCloth = Seeräuber versetzen und Stoff nehmen
about-action-movePirateForCloth = Du stellst den Seeräuber auf ein anderes Meerfeld und nimmst jemandem mit einem Schiff dort einen Stoff ab.
feature-cloth_village = Dorf
about-feature-cloth_village = Bei seiner Zahl nimmt jeder, der mit ihm handelt, einen Stoff.
tally-bolts = Stoff
about-tally-bolts = Je 2 zählen einen Siegpunkt.
tally-bolt_reserve = Stoff im Vorrat
about-tally-bolt_reserve = Er ergänzt, was einem Dorf bei seiner letzten Ausgabe fehlt.
refusal-PLACE_CLOSED-no_trader = Nur wer mit einem Dorf handelt, darf den Seeräuber versetzen.

log-village_joined = { $seat } beginnt den Handel mit einem Dorf.
log-village_emptied = Ein Dorf gibt seinen letzten Stoff aus.
log-tally-bolts =
    { $seat } hat jetzt { $value } { $value ->
        [one] Stoff
       *[other] Stoffe
    }.
log-tally-bolt_reserve =
    Der Vorrat hat jetzt { $value } { $value ->
        [one] Stoff
       *[other] Stoffe
    }.
log-play_ended-cloth_exhausted = Zu wenige Dörfer haben noch Stoff, darum endet das Spiel.
