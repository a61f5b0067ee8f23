-- Queues and seasons that were set through the API. They win over those of `--ladder`.
CREATE TABLE queues (
    id       text   PRIMARY KEY,
    position bigint GENERATED ALWAYS AS IDENTITY,
    entry    bytea  NOT NULL -- a Queue
);

CREATE TABLE seasons (
    id    text  PRIMARY KEY,
    entry bytea NOT NULL -- a Season
);

-- Every season that `--ladder` has named, so that its dates outlast the flag.
CREATE TABLE flagged_seasons (
    id    text  PRIMARY KEY,
    entry bytea NOT NULL -- a Season
);

-- Rows are added under one lock, so the last `number` tells a node whether it is up to date.
CREATE TABLE setting_changes (
    id       uuid   PRIMARY KEY,
    number   bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    app_id   uuid,            -- whose queue or season it is
    queue_id text,
    change   bytea  NOT NULL  -- a SettingChange
);

CREATE INDEX setting_changes_by_app ON setting_changes (app_id, id);

-- A key that had every scope keeps having every scope.
UPDATE api_keys SET scopes = scopes || 6 WHERE scopes @> '{1,2,3,4,5}';

-- A season's pull, in hundredths, as the game's first record names it, and whether `rating_change` includes it.
ALTER TABLE results ADD COLUMN pull integer, ADD COLUMN pulled boolean NOT NULL DEFAULT false;
CREATE INDEX results_with_a_pull ON results (player_id, queue, season) WHERE pull IS NOT NULL;

-- Null for a sandbox. Earlier games get theirs as `outdated_views` is worked off.
ALTER TABLE games ADD COLUMN start_time timestamptz;
CREATE INDEX games_by_start ON games (start_time) WHERE start_time IS NOT NULL;
CREATE INDEX public_games_by_creation ON games (create_time, game_id)
    WHERE NOT private AND start_time IS NOT NULL AND end_time IS NOT NULL;
CREATE INDEX public_games_by_end ON games (end_time, game_id)
    WHERE NOT private AND start_time IS NOT NULL AND end_time IS NOT NULL;

CREATE TABLE queue_waits (
    day             date    NOT NULL,
    app_id          uuid    NOT NULL, -- of the players, or the nil UUID
    tickets         integer NOT NULL,
    seconds         float8  NOT NULL,
    longest_seconds float8  NOT NULL,
    PRIMARY KEY (day, app_id)
);
