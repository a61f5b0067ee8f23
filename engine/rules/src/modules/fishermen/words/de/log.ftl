log-fishing_ground = Ein Fischgrund mit der Zahl { $number } wird ausgelegt.
log-fish_drawn =
    { $seat } zieht { $count ->
        [one] ein
       *[other] { $count }
    } Fischplättchen.
log-fish_caught =
    { $seat } zieht ein Plättchen mit { $fish } { $fish ->
        [one] Fisch
       *[other] Fischen
    }.
log-fish_swapped =
    { $seat } legt ein Plättchen mit { $fish } { $fish ->
        [one] Fisch
       *[other] Fischen
    } ab, um ein neues zu ziehen.
log-fish_spent =
    { $seat } gibt { $fish } { $fish ->
        [one] Fisch
       *[other] Fische
    } aus.
log-fish_token_spent =
    { $seat } legt ein Plättchen mit { $fish } { $fish ->
        [one] Fisch
       *[other] Fischen
    } ab.
log-fish_returned =
    Ein Plättchen mit { $fish } { $fish ->
        [one] Fisch
       *[other] Fischen
    } wird wieder eingemischt.
log-boot_caught = { $seat } angelt den alten Schuh und braucht zum Sieg einen Punkt mehr.
log-boot_passed = { $seat } gibt den alten Schuh weiter: { $other } braucht zum Sieg jetzt einen Punkt mehr.
log-goods-fish = { $to } nimmt { $goods } für die Fische.
