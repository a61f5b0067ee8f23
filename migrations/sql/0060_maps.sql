CREATE TABLE maps (
    id          uuid PRIMARY KEY,
    author_id   uuid NOT NULL REFERENCES players,
    name        text NOT NULL,
    ruleset     text NOT NULL,
    -- A MapDesign without its name. It outlasts the map's deletion, for the games and queues that name it.
    design      bytea NOT NULL,
    min_players integer NOT NULL,
    max_players integer NOT NULL,
    listed      boolean NOT NULL,
    -- A moderator has unlisted it, which its author cannot undo.
    barred      boolean NOT NULL DEFAULT false,
    deleted     boolean NOT NULL DEFAULT false,
    request_key bytea UNIQUE,
    create_time timestamptz NOT NULL DEFAULT now()
);

CREATE INDEX maps_by_author ON maps (author_id, id);
CREATE INDEX listed_maps ON maps (id) WHERE listed;

ALTER TABLE reports ADD COLUMN map_id uuid;
