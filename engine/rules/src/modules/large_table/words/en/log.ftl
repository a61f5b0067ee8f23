log-turn-special_build = { $seat } may build between turns.
log-turn-paired = { $seat } began a turn as the second of the pair.
