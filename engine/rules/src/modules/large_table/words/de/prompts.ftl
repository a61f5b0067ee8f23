prompt-special_build = Baue mit den Karten auf deiner Hand oder passe.
prompt-paired_act = Handle mit der Bank, baue oder beende deinen Zug.
