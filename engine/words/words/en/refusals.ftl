## Any call

refusal-RATE_LIMITED = That was too much at once. Wait a moment.
refusal-TOO_MANY_STREAMS = You have too many games open. Close some of their windows.
refusal-INTERNAL = The server failed.
refusal-DATABASE_UNAVAILABLE = The server cannot answer just now. Try again.
refusal-COMMAND_UNAVAILABLE = The server cannot take moves just now. Try again.
refusal-OVERLOADED = The server is overloaded. Try again.
refusal-TIMED_OUT = That took too long, and may have happened all the same.
refusal-GAME_ROLLED_BACK = The server has lost the last moves of this game. Load it again.

## Accounts

refusal-MISSING_TOKEN = Log in first.
refusal-INVALID_TOKEN = Your login is no longer valid. Log in again.
refusal-TOKEN_EXPIRED = Your login has run out. Log in again.
refusal-WRONG_CREDENTIALS = The username or the password is wrong.
refusal-WRONG_PASSWORD = That is not your present password.
refusal-BANNED = You are banned.
refusal-CHAT_MUTED = You may not write in the chat at present.
refusal-RANKED_BANNED = You may not play ranked games at present.
refusal-QUEUE_CLOSED = This queue is closed.
refusal-NAME_LOCKED = Your name is locked.
refusal-WRONG_RECOVERY_CODE = The username or the code is wrong, or the code is spent.
refusal-TOO_MANY_GRANTS = You have given out too many tokens. Revoke one first.
refusal-ALREADY_LINKED = That account is linked already.
refusal-INVALID_ID_TOKEN = The sign-in did not work. Try again.
refusal-INVALID_NAME = That name is too short or too long, or has characters that are not allowed.
refusal-INVALID_PASSWORD = That password is too short or too long.
refusal-NAME_TAKEN = That name is taken.
refusal-NOT_A_GUEST = You have an account already.
refusal-NO_PASSWORD = You have no password to change.
refusal-NOT_ANOTHER_PLAYER = Choose somebody other than yourself.
refusal-NOT_IN_GAME = That player had no part in this game.
refusal-LIST_FULL = That list is full. Take somebody off it first.
refusal-TOO_MANY_REPORTS = You have made too many reports today.
refusal-PLAYER_NOT_FOUND = There is no such player.

## Lobbies

refusal-CONFLICTING_OPTIONS = Those options do not go together, or not with so many players.
refusal-INVALID_PLAYER_COUNT = This ruleset is not for that many players.
refusal-TOO_MANY_SEATS = There are more bots and players than seats.
refusal-TOO_FEW_PLAYERS = Too few seats are taken. Wait for more players, or add bots.
refusal-GAME_FULL = Every seat is taken.
refusal-GAME_STARTED = The game has started already.
refusal-PEOPLE_SEATED = A game in which people have seats cannot be stopped.
refusal-GAME_NOT_OVER = The game has not ended yet.
refusal-OWN_SEAT = To give up your own seat, leave the game.
refusal-LOBBY_LIMIT_REACHED = This lobby has changed too often. Open a new one.
refusal-CHAT_LIMIT_REACHED = You have written all the messages that one game allows.
refusal-FORK_TOO_LONG = The game is too long to go on from there. Choose an earlier move.
refusal-INVITE_REQUIRED = You need this game's present invite code.
refusal-INVITE_NOT_FOUND = No game has this invite code. The host may have changed it.
refusal-NOT_PRIVATE = This game is public, and has no invite code.
refusal-BLOCKED = A block stands between you and a player of this game.
refusal-REMOVED_BY_HOST = The host removed you from this game.
refusal-NOT_HOST = Only the host can do that.
refusal-NOT_SEATED = You have no seat in this game.
refusal-NOT_YOUR_SEAT = That seat is not yours.
refusal-HANDS_HIDDEN = Hands are opened only once the game has ended.
refusal-GAME_NOT_FOUND = There is no such game, or it is private.
refusal-COLOR_TAKEN = Another seat has that colour.
refusal-SEAT_TAKEN = That seat is taken.
refusal-TOO_MANY_GAMES = A player has too many games going. One must end first.
refusal-TOO_MANY_SANDBOXES = You have too many sandboxes open. Stop one first.

## Ranked play

refusal-TICKET_MATCHED = A game has been found for you already.
refusal-GUESTS_NOT_ALLOWED = This queue needs an account.
refusal-BOTS_NOT_ALLOWED = This queue is not for bots.
refusal-OTHER_APPS_QUEUE = This queue belongs to another app.
refusal-QUEUE_NOT_FOUND = There is no such queue.
refusal-SEASON_NOT_FOUND = There is no such season.
refusal-NOT_RANKED = That player is not on this leaderboard.
refusal-ALREADY_PLAYING = You are playing a game of this queue already.
refusal-LEAVER_COOLDOWN = You have left too many games, and must wait before you queue again.

## At the table

refusal-GAME_NOT_STARTED = The game has not started yet.
refusal-GAME_OVER = The game has ended.
refusal-GAME_BUSY = This game is busy. Try again.
refusal-GAME_RELOADING = The server is loading this game. Try again.
refusal-SEAT_LOST = A bot has taken your seat.
refusal-GAME_PAUSED = The game is paused.
refusal-NO_TAKEBACK = That move cannot be taken back.
refusal-CHALLENGE_REFUSED = That player is not taking challenges from you just now.
refusal-TOURNAMENT_NOT_FOUND = There is no such tournament, or it is private.
refusal-TOURNAMENT_FULL = The tournament is full.
refusal-TOURNAMENT_CLOSED = The tournament is past that.
refusal-TOO_FEW_ENTRANTS = A championship needs at least 3 players.
refusal-TOO_MANY_ANALYSES = You have asked for too many analyses. Try again later.
refusal-GAME_TOO_LONG = This game is too long to analyse.
refusal-TOO_MANY_TOURNAMENTS = You have too many tournaments open. Cancel one first.
refusal-NOT_ORGANIZER = Only the organiser can do that.
refusal-DISQUALIFIED = The organiser removed you from this tournament.
refusal-NOT_LAST_PLAYER = Other people are still playing.
refusal-STALE_VERSION = The game has moved on. Look again before you move.
refusal-DECISION_CLOSED = That has been decided already.
refusal-IMPOSSIBLE_OUTCOME = Chance could not give that outcome here.
