# Sentences name a seat by its colour, and a client may put the player in its place. So a colour has one form.

color-red = Red
color-blue = Blue
color-white = White
color-orange = Orange
color-green = Green
color-brown = Brown
color-purple = Purple
color-black = Black
color-neutral = Neutral
