log-turn-special_build = { $seat } darf zwischen den Zügen bauen.
log-turn-paired = { $seat } ist als zweite Person des Paars am Zug.
