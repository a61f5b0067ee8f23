refusal-CARD_NOT_HELD-boot = Du hast den alten Schuh nicht.
refusal-CARD_NOT_HELD-fish = Diese Fischplättchen hast du nicht.
refusal-WRONG_PAYMENT-fish =
    Das kostet { $number } { $number ->
        [one] Fisch
       *[other] Fische
    }.
refusal-WRONG_PAYMENT-spare_fish =
    Das kostet { $number } { $number ->
        [one] Fisch
       *[other] Fische
    }: Behalte das überzählige Plättchen.
