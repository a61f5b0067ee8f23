prompt-special_build = Build with the cards in your hand, or pass.
prompt-paired_act = Trade with the bank, build, or end your turn.
