award-largest_network = Größtes Netz
    .the = das Größte Netz
award-master_crafter = Handwerksmeister
    .the = den Titel Handwerksmeister
award-robber_master = Räubermeister
    .the = den Titel Räubermeister
award-first_player = Startspielermarke
    .the = die Startspielermarke
