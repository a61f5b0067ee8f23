-- One row for each game whose analysis has been asked for. Those without a result are the queue.
CREATE TABLE analyses (
    game_id     uuid        PRIMARY KEY,
    requester   uuid        NOT NULL,
    create_time timestamptz NOT NULL DEFAULT now(),
    place       bigint      NOT NULL, -- how many of its requester's were waiting before it
    attempts    integer     NOT NULL DEFAULT 0,
    lease_until timestamptz NOT NULL DEFAULT '-infinity',
    progress    float8      NOT NULL DEFAULT 0,
    method      integer,              -- unset too if it failed
    result      bytea
);
CREATE INDEX analyses_waiting ON analyses (place, create_time) WHERE result IS NULL;
CREATE INDEX analyses_by_requester ON analyses (requester, create_time);

-- What each analysis says of each person, for moderators.
CREATE TABLE accuracies (
    player_id uuid        NOT NULL,
    end_time  timestamptz NOT NULL,
    game_id   uuid        NOT NULL,
    ruleset   text        NOT NULL,
    method    integer     NOT NULL,
    accuracy  float8      NOT NULL,
    decisions integer     NOT NULL,
    PRIMARY KEY (player_id, end_time, game_id)
);
