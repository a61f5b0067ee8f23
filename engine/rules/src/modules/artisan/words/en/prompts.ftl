prompt-move_or_leave_robber = As Robber Master, move the robber, or pass.
prompt-draft = Take all tiles of one colour from a factory or the centre.
prompt-build = Build with the tiles in your hand, or pass.
prompt-discard-tiles = The round is over: discard { $count } of the tiles in your hand.
