prompt-move_or_leave_robber = Versetze als Räubermeister den Räuber oder passe.
prompt-draft = Nimm alle Plättchen einer Farbe aus einer Manufaktur oder der Mitte.
prompt-build = Baue mit den Plättchen auf deiner Hand oder passe.
prompt-discard-tiles = Die Runde ist vorbei: Wirf { $count } deiner Plättchen von der Hand ab.
