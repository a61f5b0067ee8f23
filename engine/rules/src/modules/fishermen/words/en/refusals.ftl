refusal-CARD_NOT_HELD-boot = You don't hold the old boot.
refusal-CARD_NOT_HELD-fish = You don't hold those fish tokens.
refusal-WRONG_PAYMENT-fish = That costs { $number } fish.
refusal-WRONG_PAYMENT-spare_fish = That costs { $number } fish: keep the token to spare.
