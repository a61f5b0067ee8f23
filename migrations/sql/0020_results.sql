-- Every game that ended with standings, but for sandboxes.
CREATE TABLE ended_games (
    game_id uuid  PRIMARY KEY,
    summary bytea NOT NULL -- an encoded GameSummary
);

-- How each person did in such a game. Ratings and statistics are sums over these rows.
CREATE TABLE results (
    game_id        uuid        NOT NULL,
    player_id      uuid        NOT NULL,
    start_time     timestamptz NOT NULL,
    end_time       timestamptz NOT NULL,
    seat           integer     NOT NULL,
    place          integer     NOT NULL,
    points         integer     NOT NULL,
    rating_change  integer,              -- in hundredths; null unless the game moved the rating
    cards_produced integer     NOT NULL,
    trades         integer     NOT NULL,
    cards_stolen   integer     NOT NULL,
    cards_lost     integer     NOT NULL,
    won            boolean     NOT NULL,
    left_early     boolean     NOT NULL,
    finished       boolean     NOT NULL,
    voided         boolean     NOT NULL,
    private        boolean     NOT NULL,
    ruleset        text        NOT NULL,
    queue          text        NOT NULL, -- empty for a casual game
    season         text        NOT NULL,
    PRIMARY KEY (game_id, player_id)
);

CREATE INDEX results_by_player ON results (player_id, end_time, game_id);
CREATE INDEX results_by_rating ON results (player_id, queue, start_time, game_id)
    INCLUDE (rating_change, season) WHERE rating_change IS NOT NULL;

-- What one person did to another in one game. Each pair has a row in each direction.
CREATE TABLE dealings (
    player_id    uuid    NOT NULL,
    other_id     uuid    NOT NULL,
    game_id      uuid    NOT NULL,
    trades       integer NOT NULL,
    cards_given  integer NOT NULL,
    cards_stolen integer NOT NULL,
    PRIMARY KEY (player_id, other_id, game_id)
);

CREATE TABLE player_statistics (
    player_id      uuid    NOT NULL,
    games          bigint  NOT NULL,
    wins           bigint  NOT NULL,
    leaves         bigint  NOT NULL,
    places         bigint  NOT NULL,
    points         bigint  NOT NULL,
    cards_produced bigint  NOT NULL,
    trades         bigint  NOT NULL,
    cards_stolen   bigint  NOT NULL,
    cards_lost     bigint  NOT NULL,
    private        boolean NOT NULL,
    ruleset        text    NOT NULL,
    queue          text    NOT NULL,
    PRIMARY KEY (player_id, ruleset, queue, private)
);
