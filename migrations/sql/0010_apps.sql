CREATE TABLE apps (
    id          uuid PRIMARY KEY,
    name        text NOT NULL UNIQUE,
    create_time timestamptz NOT NULL DEFAULT now()
);

-- A key with no app is the operator's.
CREATE TABLE api_keys (
    id          uuid PRIMARY KEY,
    app_id      uuid REFERENCES apps,
    hash        bytea NOT NULL UNIQUE,
    name        text NOT NULL,
    scopes      integer[] NOT NULL,
    request_key bytea UNIQUE,
    create_time timestamptz NOT NULL DEFAULT now(),
    expire_time timestamptz
);

CREATE INDEX api_keys_by_app ON api_keys (app_id, id);
