access-title = Access and data
access-forgotten = Locked out?
access-download = Download my data
access-once = This is shown only now. Keep it somewhere safe.
access-codes = Recovery codes
access-codes-hint = Each lets you set a new password once. New codes replace your old ones.
access-make-codes = Make new codes
access-code = Recovery code
access-given = Sites and scripts with access
access-personal = A token for a script
access-label = Label
access-create = Create the token
access-revoke = Revoke
access-scope = { $scope ->
    [READ] Read your games, but no hand of a running one
    [PLAY] See your hands, and play as you
   *[CHAT] Read chat, and write as you
    }
access-asks = This site asks for access to { $name }. It wants to:
access-asks-visitor = This site asks for access to your player. It wants to:
access-warning = Hexhall does not vouch for it. You can take this back from your account.
access-allow = Allow
access-deny = Refuse
access-log-in-first = Log in first
