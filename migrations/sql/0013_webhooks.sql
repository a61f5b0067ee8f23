CREATE TABLE webhooks (
    id          uuid PRIMARY KEY,
    app_id      uuid NOT NULL,
    url         text NOT NULL,
    -- Kept in the clear, since every delivery is signed with it.
    secret      bytea NOT NULL,
    events      integer[] NOT NULL,
    request_key bytea UNIQUE,
    create_time timestamptz NOT NULL DEFAULT now()
);

CREATE INDEX webhooks_by_app ON webhooks (app_id, id);

-- The queue and its log. Rows hold ids only: names are looked up when a delivery is sent.
CREATE TABLE webhook_deliveries (
    id                uuid PRIMARY KEY,
    webhook_id        uuid NOT NULL REFERENCES webhooks ON DELETE CASCADE,
    event             integer NOT NULL,
    event_time        timestamptz NOT NULL,
    game_id           uuid,
    -- An encoded GameSummary.
    game              bytea,
    players           uuid[] NOT NULL DEFAULT '{}',
    -- Set on a warning, which is queued ahead of time and withdrawn if the player moves.
    deadline          timestamptz,
    delivered         boolean NOT NULL DEFAULT false,
    attempts          integer NOT NULL DEFAULT 0,
    attempt_time      timestamptz,
    -- Null once delivered or failed. During an attempt, when another node may take over.
    next_attempt_time timestamptz,
    response_status   integer,
    error             text NOT NULL DEFAULT ''
);

CREATE INDEX webhook_log ON webhook_deliveries (webhook_id, id);
CREATE INDEX webhook_queue ON webhook_deliveries (webhook_id, next_attempt_time)
    WHERE next_attempt_time IS NOT NULL;
CREATE INDEX webhook_history ON webhook_deliveries (attempt_time) WHERE next_attempt_time IS NULL;
CREATE UNIQUE INDEX webhook_warnings ON webhook_deliveries (game_id, webhook_id, players, deadline)
    WHERE deadline IS NOT NULL;
