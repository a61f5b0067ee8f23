-- The first four states hold the player's one place in a queue. The others are final.
CREATE TYPE ticket_state AS ENUM (
    'waiting',
    'paired',     -- it has a game's id, and the game may not exist yet
    'confirming',
    'playing',
    'finished',   -- its game ended with standings
    'released',   -- its player left a game that went on, or a moderator called that off
    'missed',
    'cancelled',
    'expired'
);

CREATE TABLE tickets (
    id          uuid         PRIMARY KEY,
    player_id   uuid         NOT NULL,
    game_id     uuid,
    follows     uuid,                  -- a game that has just changed the player's rating
    create_time timestamptz  NOT NULL DEFAULT now(),
    update_time timestamptz  NOT NULL DEFAULT now(), -- of the state
    expire_time timestamptz  NOT NULL,
    lifetime    interval     NOT NULL, -- what a renewal gives
    state       ticket_state NOT NULL DEFAULT 'waiting',
    at_fault    boolean      NOT NULL DEFAULT false, -- it counts towards a cooldown
    queue       text         NOT NULL,
    request_key bytea        UNIQUE
) WITH (fillfactor = 80);

CREATE UNIQUE INDEX tickets_held ON tickets (player_id, queue) WHERE state <= 'playing';
CREATE INDEX tickets_waiting ON tickets (queue, create_time) WHERE state = 'waiting';
CREATE INDEX tickets_by_player ON tickets (player_id, queue, update_time);
CREATE INDEX tickets_by_game ON tickets (game_id) WHERE game_id IS NOT NULL;

-- A game that tickets were paired into, until it has ended. Any node can create it from this row.
CREATE TABLE matches (
    game_id    uuid        PRIMARY KEY,
    check_time timestamptz NOT NULL DEFAULT now(), -- when to look at the game again
    command    bytea       NOT NULL                -- an encoded CreateCommand
);

CREATE INDEX matches_by_time ON matches (check_time);
