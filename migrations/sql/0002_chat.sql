-- Table talk. It is kept out of the log, so that it can be erased.
CREATE TABLE chat (
    game_id     uuid        NOT NULL,
    number      integer     NOT NULL, -- from 1 in each game
    player_id   uuid        NOT NULL,
    create_time timestamptz NOT NULL DEFAULT now(),
    request_id  bytea,
    text        text,                 -- null once erased; the row stays, so no number is reused
    PRIMARY KEY (game_id, number)
);

CREATE INDEX chat_by_player ON chat (player_id);
