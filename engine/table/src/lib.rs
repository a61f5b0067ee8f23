//! One Hexhall game as its log tells it: seats, clocks, chance and the chain.
