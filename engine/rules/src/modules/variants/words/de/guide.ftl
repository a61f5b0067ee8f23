guide-friendly_robber = Der freundliche Räuber
about-guide-friendly_robber = Solange die offenen Siegpunkte eines Spielers höchstens { $friendlyMaxVp } betragen, meidet der Räuber die Felder an seinen Gebäuden und kann ihn nicht bestehlen.
guide-event_cards = Ereigniskarten
about-guide-event_cards = Ein Stapel aus 36 Karten ersetzt die beiden Würfel, sodass jede Zahl so oft kommt, wie es ihrer Wahrscheinlichkeit entspricht. { $newYear ->
    [true] Er wird gemischt, wenn noch 5 Karten übrig sind.
   *[false] Er wird gemischt, wenn er aufgebraucht ist.
    }
about-guide-event_cards-events = { about-guide-event_cards } Viele Karten zeigen außerdem ein Ereignis, das vor dem Ertrag eintritt.
guide-two_players = Zu zweit
about-guide-two_players = Du würfelst in jedem Zug zweimal. Zwei neutrale Farben machen es eng: Wann immer du eine Straße oder Siedlung baust, baust du kostenlos auch eine für eine von ihnen. Sie erhalten keinen Ertrag, können aber die Längste Handelsstraße halten.
about-guide-two_players-trade_tokens = { about-guide-two_players } Mit Handelschips erzwingst du einen Tausch oder schickst den Räuber in die Wüste.
