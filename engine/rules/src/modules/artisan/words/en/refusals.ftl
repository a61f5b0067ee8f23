refusal-NO_SUCH_TILES = No tile of that colour lies there.
refusal-INVALID_ROW = Those tiles cannot go into that row.
refusal-INVALID_ROW-full = Row { $number } is full.
refusal-INVALID_ROW-active = Row { $number } is active for that colour already.
refusal-INVALID_ROW-other_color = Row { $number } holds another colour.
refusal-AT_MAXIMUM-builds = A player may build { $number } times in a round.
