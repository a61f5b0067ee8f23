refusal-NO_SUCH_TILES = Dort liegt kein Plättchen dieser Farbe.
refusal-INVALID_ROW = Diese Plättchen passen nicht in diese Reihe.
refusal-INVALID_ROW-full = Reihe { $number } ist voll.
refusal-INVALID_ROW-active = Reihe { $number } ist für diese Farbe schon aktiv.
refusal-INVALID_ROW-other_color = In Reihe { $number } liegt eine andere Farbe.
refusal-AT_MAXIMUM-builds = In einer Runde darfst du { $number }-mal bauen.
