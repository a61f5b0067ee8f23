prompt-setup_settlement = Setze eine Startsiedlung.
prompt-setup_road = Setze eine Straße an das Gebäude, das du gerade gesetzt hast.
prompt-roll = Würfle.
prompt-act = Handle, baue oder beende deinen Zug.
prompt-bargain = Du darfst Angebote machen und beantworten.
prompt-discard = Wirf { $count } deiner Karten ab.
prompt-move_robber = Versetze den Räuber.
prompt-free_road =
    { $optional ->
        [yes] Setze eine zweite kostenlose Straße oder passe.
       *[no] Setze eine kostenlose Straße.
    }
prompt-steal = Wähle, wem du eine Karte stiehlst.
prompt-rob = Wähle, wem du eine Karte stiehlst.
