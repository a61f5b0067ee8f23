ruleset-seafarers-new-shores = Seefahrer: Zu neuen Ufern
ruleset-seafarers-four-islands = Seefahrer: Die vier Inseln
ruleset-seafarers-fog-islands = Seefahrer: Die Nebelinseln
ruleset-seafarers-through-the-desert = Seefahrer: Durch die Wüste
ruleset-cities-knights_seafarers-new-shores = Städte & Ritter mit Zu neuen Ufern
ruleset-cities-knights_seafarers-through-the-desert = Städte & Ritter mit Durch die Wüste

guide-ships = Schiffe und Seeräuber
about-guide-ships = Schiffe sind Straßen auf dem Wasser: Eine Linie beginnt an deinem Gebäude, und wo sie Land erreicht, darfst du siedeln. In der Gründungsphase darfst du statt einer Straße ein Schiff setzen. Einmal pro Zug darfst du ein Schiff vom offenen Ende einer Linie versetzen, sofern es nicht neu ist. Wann immer du den Räuber versetzen dürftest, kannst du stattdessen den Seeräuber versetzen.
guide-islands = Fremde Ufer
about-guide-islands = Deine erste Siedlung auf jeder Insel und in jedem Landstrich, wo du nicht begonnen hast, bringt zusätzliche Siegpunkte, auch wenn dort schon andere siedeln: { $bonus }, sofern der Plan nichts anderes sagt.
guide-fog = Der Nebel
about-guide-fog = Erreicht eine Straße oder ein Schiff die Ecke eines verdeckten Feldes, wird es aufgedeckt. Ist es Land, erhält es eine Zahl, und du nimmst einen seiner Rohstoffe; bei einem Goldfluss einen deiner Wahl.
