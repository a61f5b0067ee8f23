ALTER TABLE players
    ADD COLUMN name_locked boolean NOT NULL DEFAULT false,
    ADD COLUMN linked boolean NOT NULL DEFAULT false, -- they have a row in `links`
    ADD COLUMN seen_time timestamptz NOT NULL DEFAULT now(), -- of a guest, to the hour
    DROP COLUMN guest;
ALTER TABLE players ADD COLUMN guest boolean NOT NULL GENERATED ALWAYS AS
    (username IS NULL AND app_user_id IS NULL AND NOT linked AND delete_time IS NULL) STORED;

CREATE INDEX players_by_app ON players (app_id, id);
CREATE INDEX players_by_name ON players ((lower(display_name) COLLATE "C"));
CREATE INDEX players_by_user_id ON players (app_user_id) WHERE app_user_id IS NOT NULL;
CREATE INDEX guests_by_use ON players (seen_time) WHERE guest;

CREATE TABLE providers (
    app_id    uuid   NOT NULL REFERENCES apps,
    id        text   NOT NULL,
    issuer    text   NOT NULL,
    audiences text[] NOT NULL,
    PRIMARY KEY (app_id, id)
);

CREATE TABLE links (
    app_id      uuid NOT NULL REFERENCES apps,
    issuer      text NOT NULL,
    subject     text NOT NULL,
    player_id   uuid NOT NULL REFERENCES players,
    provider    text NOT NULL,
    create_time timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (app_id, issuer, subject),
    UNIQUE (player_id, provider)
);

-- The ID tokens that have been taken, until they expire.
CREATE TABLE spent_id_tokens (
    hash        bytea PRIMARY KEY,
    request_key bytea,
    expire_time timestamptz NOT NULL
);

CREATE TABLE recovery_codes (
    player_id uuid  NOT NULL REFERENCES players,
    hash      bytea NOT NULL,
    PRIMARY KEY (player_id, hash)
);

-- Tokens with scopes. They are no sessions, so a node of the first release refuses them.
CREATE TABLE grants (
    id           uuid PRIMARY KEY,
    player_id    uuid NOT NULL REFERENCES players,
    hash         bytea UNIQUE, -- null until its code is exchanged
    name         text NOT NULL,
    origin       text NOT NULL,
    scopes       integer[] NOT NULL,
    code_hash    bytea UNIQUE,
    challenge    text,
    redirect_uri text,
    request_key  bytea UNIQUE,
    create_time  timestamptz NOT NULL DEFAULT now(),
    expire_time  timestamptz NOT NULL -- of the code, and then of the token
);

CREATE INDEX grants_by_player ON grants (player_id, id);
CREATE INDEX grants_by_expiry ON grants (expire_time);
