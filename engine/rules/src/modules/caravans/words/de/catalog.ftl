ruleset-caravans = Der Zug der Karawanen
ruleset-cities-knights_caravans = Städte & Ritter mit den Karawanen

guide-caravans = Die Karawanen
about-guide-caravans = Drei Karawanen ziehen von der Oase los, Kamel für Kamel. Ein Gebäude zwischen zwei Kamelen bringt einen Siegpunkt mehr, und eine Straße neben einem Kamel zählt für die Längste Handelsstraße doppelt. Der Räuber beginnt neben dem Spielfeld und betritt die Oase nie.
guide-vote = Abstimmung über ein Kamel
about-guide-vote =
    Nach einem Zug, in dem eine Siedlung oder Stadt gebaut wurde, darf jeder { $knights ->
        [1] Lehm und Holz
       *[0] Wolle und Getreide
    } bieten, eine Stimme je Karte. Wer mehr als die Hälfte der Stimmen hat, setzt das Kamel. Sonst nennt jeder Bieter einen Platz, und einer mit mehr als der Hälfte der Stimmen gewinnt. Gibt es keinen, entscheidet das alleinige Höchstgebot oder sonst, wer am Zug ist.

action-bidForCamel = Bieten
about-action-bidForCamel = Jede Karte ist eine Stimme für den Platz des Kamels. Die Bank behält sie in jedem Fall.
action-placeCamel = Platz des Kamels wählen
about-action-placeCamel = Es schließt vorn an eine Karawane an oder beginnt eine an der Oase.
form-placeCamel-true = Nach Norden
form-placeCamel-false = Nach Süden
decision-bid = Bieten
about-decision-bid = Wie viele Karten für den Platz des Kamels geboten werden.
decision-propose_camel = Platz nennen
about-decision-propose_camel = Welcher Platz die Stimmen eines Bieters erhält.
decision-place_camel = Kamel setzen
about-decision-place_camel = Wohin das Kamel kommt.

piece-camel = Kamel
    .a = ein Kamel
about-piece-camel = Ein Gebäude zwischen zwei Kamelen bringt einen Siegpunkt mehr. Eine Straße daneben zählt doppelt.
terrain-oasis = Oase
    .bare = Oase
    .a = die Oase
    .at = der Oase
about-terrain-oasis = Hier beginnen die Karawanen. Sie bringt nichts ein.
mark-northward = Nach Norden
about-mark-northward = Das Kamel blickt zum nördlichen Ende seines Weges.
feature-proposal = Genannter Platz
about-feature-proposal = Diese Spieler wollen das Kamel hier haben.
tally-votes = Stimmen
about-tally-votes = Was ein Spieler für dieses Kamel geboten hat.
cause-bid = Gebot
about-cause-bid = Für Stimmen über ein Kamel gezahlt.
