field-name = Your name
field-guest = Guest
field-rules = Rules
field-bots = Bots
field-bot =
    { $bot ->
        [random] Random
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [expert] Expert
       *[other] { $bot }
    }
lobby-private = Private
lobby-start-without = Start, with bots for the absent
lobby-fill = Fill with bots and start
lobby-start = Start
lobby-public = Public
lobby-leave = Leave
lobby-unconfirmed = has yet to confirm
lobby-host = host
lobby-color = Your colour
lobby-any-color = Any colour
lobby-add-bot = Add a bot
lobby-add-bot-menu = Add a bot…
lobby-remove = Remove
lobby-take-seat = Take a seat
lobby-link-copied = The link is copied.
lobby-link = Invite link
lobby-copy = Copy
lobby-closed-to-you = This table is closed to you
lobby-removed = The host removed you from this game.
lobby-expires = Time left to start: { $time }. After that, the game is called off.
lobby-change-link = New link
lobby-link-changed = There is a new link. The old one no longer works.
lobby-last-game = Back to the last game
rematch-waits = A rematch is waiting for you.
rematch-join = Join the rematch
rematch-ask = Rematch
lobby-option-off = { $name }: off
lobby-delay = Spectators are { $time } behind
lobby-open-hands = Spectators see every hand, { $time } behind
lobby-starts = In { $time } it starts, with a bot for whoever is missing.
lobby-position = Turn position (the higher rank chooses first)
