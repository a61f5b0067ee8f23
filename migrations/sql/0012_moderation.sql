CREATE TABLE relations (
    player_id uuid NOT NULL REFERENCES players,
    kind      text NOT NULL CHECK (kind IN ('mute', 'block')),
    other_id  uuid NOT NULL REFERENCES players,
    PRIMARY KEY (player_id, kind, other_id)
);

CREATE TABLE reports (
    id          uuid PRIMARY KEY,
    reporter_id uuid NOT NULL REFERENCES players,
    player_id   uuid NOT NULL REFERENCES players,
    -- The app of both players. Reports that cross apps have none, and go to the operator alone.
    app_id      uuid REFERENCES apps,
    game_id     uuid,
    reason      integer NOT NULL,
    comment     text NOT NULL,
    request_key bytea UNIQUE,
    create_time timestamptz NOT NULL DEFAULT now(),
    close_time  timestamptz
);

CREATE INDEX reports_by_reporter ON reports (reporter_id, create_time);
CREATE INDEX reports_by_player ON reports (player_id, id);
CREATE INDEX reports_by_app ON reports (app_id, id);

CREATE TABLE bans (
    player_id   uuid PRIMARY KEY REFERENCES players,
    reason      text NOT NULL,
    by_operator boolean NOT NULL,
    expire_time timestamptz
);

CREATE VIEW active_bans AS
SELECT * FROM bans WHERE expire_time IS NULL OR expire_time > now();

CREATE TABLE moderation_acts (
    id          uuid PRIMARY KEY,
    kind        integer NOT NULL,
    subject_id  uuid NOT NULL,
    reason      text NOT NULL,
    key_id      uuid,
    app_id      uuid REFERENCES apps,
    create_time timestamptz NOT NULL DEFAULT now(),
    expire_time timestamptz
);

CREATE INDEX moderation_acts_by_app ON moderation_acts (app_id, id);
CREATE INDEX moderation_acts_by_subject ON moderation_acts (subject_id, id);
