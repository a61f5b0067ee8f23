prompt-act-then_drive = Trade and build, then end your turn to move your wagon.
prompt-drive =
    Move your wagon, or pass. It has { $count } movement { $count ->
        [one] point
       *[other] points
    } left.
prompt-move_barbarian = Move a barbarian to another path.
prompt-expel = Choose the barbarian's new path.
prompt-bishop-barbarian = The Bishop: move a barbarian to another path.
