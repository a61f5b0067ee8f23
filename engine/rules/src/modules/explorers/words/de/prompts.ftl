prompt-setup_harbor = Setze eine Hafensiedlung an die Ostküste der Insel.
prompt-home_road = Setze eine Straße an dein anderes Startgebäude, nicht an die Hafensiedlung.
prompt-setup_ship = Setze ein Schiff mit einem Siedler an deine Hafensiedlung.
prompt-act-then_sail = Handle und baue, dann setze die Segel. Beendest du deinen Zug jetzt, fahren deine Schiffe nicht.
prompt-sail = Bewege deine Schiffe, nimm Ladung auf oder setze sie ab, oder beende deinen Zug.
prompt-place_pirate = Setze dein Piratenschiff.
prompt-bishop-pirate = Der Bischof: Setze dein Piratenschiff.
