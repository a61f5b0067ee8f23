-- A deleted player keeps only this row, emptied, so that games still have someone in the seat.
CREATE TABLE players (
    id            uuid PRIMARY KEY,
    app_id        uuid REFERENCES apps,
    app_user_id   text,
    display_name  text NOT NULL,
    username      text,
    -- The username after normalisation and case folding.
    username_key  text UNIQUE,
    password_hash text,
    bot           boolean NOT NULL,
    request_key   bytea UNIQUE,
    create_time   timestamptz NOT NULL DEFAULT now(),
    delete_time   timestamptz,
    guest         boolean NOT NULL GENERATED ALWAYS AS
                  (username IS NULL AND app_user_id IS NULL AND delete_time IS NULL) STORED,
    UNIQUE (app_id, app_user_id)
);

-- An app's id for a deleted user stays for as long as their ban.
CREATE INDEX players_to_forget ON players (id) WHERE delete_time IS NOT NULL AND app_user_id IS NOT NULL;

CREATE TABLE sessions (
    id           uuid PRIMARY KEY,
    player_id    uuid NOT NULL REFERENCES players,
    device       text NOT NULL,
    create_time  timestamptz NOT NULL DEFAULT now(),
    refresh_time timestamptz NOT NULL DEFAULT now(),
    expire_time  timestamptz NOT NULL
);

CREATE INDEX sessions_by_player ON sessions (player_id, id);
CREATE INDEX sessions_by_expiry ON sessions (expire_time);

-- Each refresh adds a pair of the next generation, and removes the generations before the one used.
CREATE TABLE token_pairs (
    access_hash  bytea PRIMARY KEY,
    refresh_hash bytea NOT NULL UNIQUE,
    session_id   uuid NOT NULL REFERENCES sessions ON DELETE CASCADE,
    generation   bigint NOT NULL,
    -- Of the access token. The refresh token lasts as long as the session.
    expire_time  timestamptz NOT NULL
);

CREATE INDEX token_pairs_by_session ON token_pairs (session_id);

CREATE TABLE stream_tokens (
    hash        bytea PRIMARY KEY,
    session_id  uuid NOT NULL REFERENCES sessions ON DELETE CASCADE,
    expire_time timestamptz NOT NULL
);

CREATE INDEX stream_tokens_by_session ON stream_tokens (session_id);

-- Tells every node what to drop from its cache. Rows live for an hour.
CREATE TABLE identity_changes (
    id          uuid PRIMARY KEY,
    -- A player or an API key.
    owner_id    uuid NOT NULL,
    -- The session whose streams must end, or owner_id for all of them.
    revoked_id  uuid,
    create_time timestamptz NOT NULL DEFAULT clock_timestamp()
);

CREATE INDEX identity_changes_by_time ON identity_changes (create_time);
