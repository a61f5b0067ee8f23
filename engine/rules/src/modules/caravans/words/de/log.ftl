log-goods-bid = { $from } bietet { $goods } für das Kamel.
log-tally-votes =
    { $seat } hat { $value } { $value ->
        [one] Stimme
       *[other] Stimmen
    }.
log-camel_named = { $seat } nennt einen Platz für das Kamel.
log-camel_seconded = { $seat } schließt sich einem genannten Platz an.
log-camel_placed = { $seat } setzt ein Kamel.
log-camel_joined = Ein Kamel schließt sich einer Karawane an.
log-mark-northward = Ein Kamel dreht sich.
prompt-bid = Biete Karten, um über den Platz des Kamels mitzubestimmen, oder passe.
prompt-propose_camel = Niemand hat die Mehrheit: Nenne deinen Platz für das Kamel.
prompt-place_camel = Setze das Kamel.
