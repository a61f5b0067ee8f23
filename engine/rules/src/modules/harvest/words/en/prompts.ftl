prompt-declare_harvest = Choose the cards and tokens that you harvest.
prompt-revise_harvest = The bank is short of tokens: you may ask for cards instead.
prompt-pay = Choose the cards and tokens that pay for your purchase.
prompt-store_token = Choose the building that stores { $goods }.
prompt-wall_mode = Choose whether the wall raises your hand limit or yields tokens.
prompt-chase_villain = Chase { NAME($piece, "a") } to a hex with a number.
# The villains that are in the game.
prompt-villains =
    { $villains ->
        [storm] the robber or the storm
        [privateer] the robber or the privateer
        [all] the robber, the storm or the privateer
       *[robber] the robber
    }
prompt-move_robber-villain = Move { prompt-villains }.
prompt-bishop = The Bishop: move { prompt-villains }, and rob everyone there or take from the bank.
