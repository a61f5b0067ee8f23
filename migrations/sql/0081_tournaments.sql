-- Whoever changes a tournament, its entrants or its tables holds the lock on this row.
CREATE TABLE tournaments (
    id              uuid    PRIMARY KEY,
    app_id          uuid    NOT NULL, -- the nil UUID for none
    organiser_id    uuid,             -- a player, or null for the app
    request_key     bytea   UNIQUE,
    name            text    NOT NULL,
    invite_code     text,             -- if it is private
    seed            bytea   NOT NULL,
    plan            bytea   NOT NULL, -- those fields of a Tournament that never change
    command         bytea   NOT NULL, -- its games' CreateCommand, with nobody seated
    status          integer NOT NULL, -- a TournamentStatus
    round           integer NOT NULL DEFAULT 0,
    revision        bigint  NOT NULL DEFAULT 0, -- rises with each change
    create_time     timestamptz NOT NULL DEFAULT now(),
    start_time      timestamptz,
    next_round_time timestamptz,
    end_time        timestamptz,
    check_time      timestamptz       -- when a worker must look at it
);

CREATE INDEX tournaments_by_app ON tournaments (app_id, id);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id, id);
CREATE INDEX tournaments_due ON tournaments (check_time) WHERE check_time IS NOT NULL;

CREATE TABLE entrants (
    tournament_id uuid    NOT NULL REFERENCES tournaments,
    player_id     uuid    NOT NULL,
    status        integer NOT NULL, -- an EntryStatus
    free_time     timestamptz NOT NULL DEFAULT now(), -- when they last joined, or their last game ended
    PRIMARY KEY (tournament_id, player_id)
);

CREATE INDEX entrants_by_player ON entrants (player_id, tournament_id);

-- A table is committed here before its game is created, so any node can finish what another began.
CREATE TABLE tournament_tables (
    tournament_id uuid    NOT NULL REFERENCES tournaments,
    round         integer NOT NULL,
    number        integer NOT NULL,
    stage         integer NOT NULL, -- a Stage
    game_id       uuid    NOT NULL,
    players       uuid[]  NOT NULL,
    create_time   timestamptz NOT NULL DEFAULT now(),
    invite_code   text,             -- null until its game exists, and empty for a public one
    settled       boolean NOT NULL DEFAULT false, -- a worker has seen its result
    PRIMARY KEY (tournament_id, round, number)
);

CREATE INDEX tournament_tables_in_play ON tournament_tables (tournament_id) WHERE NOT settled;

CREATE TABLE tournament_acts (
    tournament_id uuid    NOT NULL REFERENCES tournaments,
    id            uuid    NOT NULL,
    request_key   bytea,
    kind          text    NOT NULL,
    text          text    NOT NULL,
    player_id     uuid,
    game_id       uuid,
    seconds       integer NOT NULL,
    create_time   timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (tournament_id, id),
    UNIQUE (tournament_id, request_key)
);

-- A read model: how each table ended. The arrays are empty for a game that was called off or voided.
CREATE TABLE tournament_results (
    game_id uuid      PRIMARY KEY,
    players uuid[]    NOT NULL, -- those who played to the end
    places  integer[] NOT NULL,
    points  integer[] NOT NULL,
    shares  integer[] NOT NULL,
    absent  uuid[]    NOT NULL, -- those who failed to join, or timed out
    counts  boolean   NOT NULL
);

-- How the projection calls a worker without waiting for a tournament's lock.
CREATE TABLE tournament_wakeups (tournament_id uuid NOT NULL);

ALTER TABLE webhook_deliveries ADD COLUMN tournament_id uuid, ADD COLUMN round integer;
