-- A row says that a player wants the other as a friend. Two rows make a friendship.
CREATE TABLE friend_wishes (
    player_id   uuid NOT NULL REFERENCES players,
    other_id    uuid NOT NULL REFERENCES players,
    create_time timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player_id, other_id)
);

CREATE INDEX friend_wishes_received ON friend_wishes (other_id, create_time);

-- Only players who have chosen something, or have been online with a friend to tell, have a row.
CREATE TABLE presence (
    player_id    uuid    PRIMARY KEY REFERENCES players,
    shown        integer NOT NULL DEFAULT 1, -- a Presence
    challengers  integer NOT NULL DEFAULT 1, -- a Challengers
    online_until timestamptz
) WITH (fillfactor = 70);
