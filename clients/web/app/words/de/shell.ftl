shell-leaderboards = Ranglisten
shell-language = Sprache
shell-logged-out = Du wurdest abgemeldet.
shell-log-in-again = Wieder anmelden
shell-not-now = Nicht jetzt
shell-loading = Wird geladen …
shell-no-such-page = Diese Seite gibt es nicht.
shell-try-again = Noch einmal versuchen
shell-home = Startseite
shell-failed = Das hat nicht geklappt
shell-problem = Problem
shell-notice = { $kind ->
    [WARNING] Die Moderation verwarnt dich
    [CHAT_MUTED] Du darfst nicht im Chat schreiben
    [RANKED_BANNED] Du darfst keine gewerteten Partien spielen
    [REPORT_UPHELD] Die Moderation hat auf deine Meldung hin gehandelt
   *[other] Die Moderation hat deine Meldung geprüft
    }
shell-until = bis { $time }
shell-understood = Verstanden
