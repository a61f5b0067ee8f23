-- Everything here follows from the log, and `hexhall rebuild` writes it anew.

-- How far each game has been projected.
CREATE TABLE checkpoints (
    game_id uuid    PRIMARY KEY,
    version integer NOT NULL DEFAULT 0,
    failure text    -- why it is set aside, if it is
) WITH (fillfactor = 80);

CREATE INDEX checkpoints_set_aside ON checkpoints (game_id) WHERE failure IS NOT NULL;

-- A game's line in the lists. A move changes no indexed column.
CREATE TABLE games (
    game_id     uuid        PRIMARY KEY,
    app_id      uuid        NOT NULL, -- the nil UUID for none
    create_time timestamptz NOT NULL,
    end_time    timestamptz,          -- null for a sandbox
    status      integer     NOT NULL, -- a GameStatus
    private     boolean     NOT NULL,
    listing     text        CHECK (listing IN ('open', 'live')),
    ruleset     text        NOT NULL,
    invite_code text,                 -- while it waits
    summary     bytea       NOT NULL  -- a GameSummary
) WITH (fillfactor = 80);

CREATE INDEX games_listed ON games (listing, app_id, create_time, game_id) WHERE listing IS NOT NULL;
CREATE INDEX games_by_app ON games (app_id, create_time, game_id);
CREATE INDEX games_by_end ON games (app_id, end_time, game_id) WHERE end_time IS NOT NULL;
CREATE INDEX games_by_invite ON games (invite_code) WHERE invite_code IS NOT NULL;

-- Each game's host and players.
CREATE TABLE members (
    game_id       uuid        NOT NULL,
    player_id     uuid        NOT NULL,
    create_time   timestamptz NOT NULL,
    end_time      timestamptz,
    status        integer     NOT NULL, -- a GameStatus
    awaited_since integer,              -- the version since which it has been their turn
    sandbox       boolean     NOT NULL,
    invited       boolean     NOT NULL, -- they have yet to join
    departed      boolean     NOT NULL,
    PRIMARY KEY (game_id, player_id)
) WITH (fillfactor = 80);

CREATE INDEX members_by_creation ON members (player_id, create_time, game_id);
CREATE INDEX members_by_end ON members (player_id, end_time, game_id) WHERE NOT sandbox;

-- The map and its pieces, which are the same for every viewer. Rows stay inline: rewriting
-- TOASTed ones costs several times as much.
CREATE TABLE boards (
    game_id uuid  PRIMARY KEY,
    board   bytea NOT NULL -- a Board
) WITH (toast_tuple_target = 8160);

-- The rest of a game: all of it as spectators see it, and for each member what they see besides.
CREATE TABLE hands (
    game_id uuid    NOT NULL,
    viewer  uuid    NOT NULL, -- a player, or the nil UUID for spectators
    version integer NOT NULL,
    view    bytea   NOT NULL, -- those fields of a Game
    PRIMARY KEY (game_id, viewer)
) WITH (toast_tuple_target = 8160, fillfactor = 80);
