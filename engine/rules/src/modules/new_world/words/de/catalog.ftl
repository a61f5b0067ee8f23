ruleset-seafarers-new-world = Seefahrer: Neue Welt

about-guide-setup-new_world = Der ganze Plan wird gemischt. Zuerst deckt reihum jeder einen Hafen auf und legt ihn an eine Küste. Dann setzt jeder irgendwo eine Siedlung mit Straße oder Schiff, danach noch einmal in umgekehrter Reihenfolge. Deine zweite Siedlung bringt dir einen Rohstoff je angrenzendem Feld. Räuber und Seeräuber beginnen neben dem Spielfeld.
