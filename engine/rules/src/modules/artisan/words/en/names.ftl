award-largest_network = Largest Network
    .the = the Largest Network
award-master_crafter = Master Crafter
    .the = the title of Master Crafter
award-robber_master = Robber Master
    .the = the title of Robber Master
award-first_player = First-player marker
    .the = the first-player marker
