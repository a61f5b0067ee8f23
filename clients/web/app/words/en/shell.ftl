shell-leaderboards = Leaderboards
shell-language = Language
shell-logged-out = You have been logged out.
shell-log-in-again = Log in again
shell-not-now = Not now
shell-loading = Loading…
shell-no-such-page = There is no such page.
shell-try-again = Try again
shell-home = Home
shell-failed = That did not work
shell-problem = Problem
shell-notice = { $kind ->
    [WARNING] A moderator warns you
    [CHAT_MUTED] You may not write in the chat
    [RANKED_BANNED] You may not play ranked games
    [REPORT_UPHELD] A moderator has acted on your report
   *[other] A moderator has looked at your report
    }
shell-until = until { $time }
shell-understood = Understood
