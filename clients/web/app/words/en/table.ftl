## Dialogs and drawers

table-close = Close
table-zoom = Zoom
table-home = Home
table-drawer-build = Build
table-drawer-cards = Cards
table-more-moves = More
table-drawer-chat = Chat
table-drawer-log = Log
table-drawer-menu = Menu
table-chat = { table-drawer-chat }
    .message = Message
    .placeholder = Say something
    .send = Send
board-name = The board
board-store = { $goods }, of room for { $capacity }
board-moves-left = { $count ->
    [one] { $count } move left
   *[other] { $count } moves left
    }

## The connection

table-no-answer = The server does not answer.
table-slow-move = The server has not answered yet. Still sending your move…
table-reconnecting = The connection is lost. Reconnecting…
table-rolled-back = The server has lost the latest moves. This is the game as it stands.

## Seats, bank and hand

table-your-move = Your move
table-time-left = Time left
table-score = { $name }: { $points } of { $goal } points
table-bank = Bank
table-bag = Bag
table-turn-number = turn { $number }
table-dock = Your hand and moves
table-your-hand = Your hand
table-hand-of = The hand of { $name }
table-cards-and-moves = Cards and other moves
table-new-card = new
table-seats = Players, in turn order
table-you = you
table-departure = { $departure ->
    [timed_out] timed out
    [no_show] did not come
    [removed] removed
    [resigned] resigned
   *[other] left
    }, bot plays
table-income = From the last roll
table-cards-in-hand = Cards in hand
table-last-roll = Last roll: { $sum }
table-track = { $name }: { $value } of { $length }
table-attack = Attack { $strength }
table-defence = Defence { $strength }

## Trade

table-trade = Trade
table-offer = Trade offer
table-counter-offer = Counter-offer
table-offer-terms = gives { $give } for { $take }
table-accept = Accept
table-counter = Counter
table-decline = Decline
table-withdraw = Withdraw
table-you-give = You give
table-you-get = You get
table-of-count = of { $count }
table-offer-it-to = Offer it to
table-trade-with-bank = Trade with the bank
table-make-offer = Make the offer
table-offer-closed = That offer is closed.
table-trade-later = You cannot trade just now. Your draft is kept.
table-trade-cards-gone = You no longer hold those cards.
table-trade-both-sides = Choose at least one card on each side.
table-trade-not-at-rate = The bank trades only at the rates shown.
table-trade-to-nobody = Choose at least one player.

## The menu

table-pace = Pace of others' moves
table-pace-slow = Slow moves
table-pace-normal = Normal moves
table-pace-fast = Fast moves
table-pace-instant = Instant moves
table-resign = Resign
table-resign-question = Leave this game?
table-resign-bot = A bot takes your seat for good, and you finish last.
table-resign-ends = No other person is playing, so the game ends, and you finish last.
table-resign-calls-off = Setup is not over, so the game is called off for everyone.
table-resign-rated = Your rating falls as for a last place.
table-keep-playing = Keep playing
table-auto-pass = Auto-pass
table-auto-pass-question = Pass for me in the special build phase
table-auto-pass-never = Never
    .tells = You are asked after every turn.
table-auto-pass-forced = When I can build nothing
    .tells = The others can guess from the speed that your hand buys nothing.
table-auto-pass-always = Always
    .tells = You build only in your own turn. This tells nothing about your hand.
table-stop-sandbox = Put away
    .question = Put this sandbox away?
    .effect = It takes no more moves. You can still replay it, and play on from any move in a new sandbox.
    .keep = Keep it
table-stop-bots = Stop
    .question = Stop this game?
    .effect = It ends with no winner. You can still replay it.
    .keep = Keep watching

## The seat

table-play-as = Sandbox. Play as
table-paused = Paused
table-paused-detail = The game waits for its player to come back.
table-paused-until = Your time ran out. The game waits until { $day }.
table-bot-played = A bot has been playing for you.
table-reclaim = Take my seat back
table-all-left = Everyone else has left.
table-claim = Claim the win
table-replay = Replay and report
table-take-back = Take back
table-paused-by-organiser = The organiser has stopped the clocks.
table-delayed = You are watching { $time } behind the game.
table-show-hands = Show the hands
table-hide-hands = Hide the hands
