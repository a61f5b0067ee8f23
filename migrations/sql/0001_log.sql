-- The event log: one row per accepted command.
CREATE TABLE records (
    game_id    uuid     NOT NULL,
    actor      uuid     NOT NULL, -- a player, or the nil UUID for the server
    version    integer  NOT NULL, -- from 1, without gaps
    format     smallint NOT NULL, -- how `body` is encoded
    link       bytea    NOT NULL, -- the chain's link over `body` and all before it
    command_id bytea,
    seed       bytea,             -- the game's secret, on its first record only
    body       bytea    NOT NULL,
    PRIMARY KEY (game_id, version)
);

CREATE UNIQUE INDEX records_by_command ON records (game_id, actor, command_id)
    WHERE command_id IS NOT NULL;

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END $$;

CREATE TRIGGER records_are_final BEFORE UPDATE OR DELETE OR TRUNCATE ON records
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- One row for each record that the projection has yet to see. Rows live for about a second.
CREATE TABLE outbox (
    game_id     uuid        NOT NULL,
    create_time timestamptz NOT NULL DEFAULT now(),
    milestone   boolean     NOT NULL, -- project at once
    traceparent text                  -- the append's span, if it was exported
) WITH (
    autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000, vacuum_index_cleanup = on,
    vacuum_truncate = off -- its lock would stall the appends
);

-- The table stays as large as its largest backlog, so the few live rows are found from here.
CREATE INDEX outbox_in_order ON outbox (milestone DESC, create_time);

-- Appends at most one record to each of many games, and returns the games that took theirs.
-- A record goes in only on top of the link it was built on. Rows are inserted in game order,
-- so that two batches cannot deadlock. The settings keep a plan made for a young, small table
-- from outliving it.
CREATE FUNCTION append_records(
    body_format smallint, games uuid[], versions integer[], actors uuid[], command_ids bytea[],
    seeds bytea[], previous_links bytea[], links bytea[], bodies bytea[], milestones uuid[],
    traceparents text[]
) RETURNS SETOF uuid LANGUAGE plpgsql
SET enable_seqscan = off SET plan_cache_mode = force_generic_plan SET jit = off AS $$
BEGIN
    RETURN QUERY
    WITH stored AS (
        INSERT INTO records (game_id, version, format, actor, command_id, seed, link, body)
        SELECT n.game_id, n.version, body_format, n.actor, n.command_id, n.seed, n.link, n.body
        FROM unnest(games, versions, actors, command_ids, seeds, previous_links, links, bodies)
            AS n (game_id, version, actor, command_id, seed, previous_link, link, body)
        WHERE n.version = 1 OR n.previous_link = (
            SELECT p.link FROM records p WHERE p.game_id = n.game_id AND p.version = n.version - 1)
        ORDER BY n.game_id
        ON CONFLICT DO NOTHING
        RETURNING game_id
    )
    INSERT INTO outbox (game_id, milestone, traceparent)
    SELECT game_id, game_id = ANY (milestones),
        CASE WHEN traceparents IS NOT NULL THEN traceparents[array_position(games, game_id)] END
    FROM stored
    RETURNING game_id;
END $$;

-- Deletes and returns outbox rows that no other worker holds: milestones first, then the oldest.
-- Only a plain index scan remembers which entries are dead, and so passes over them the next time.
CREATE FUNCTION claim_outbox(milestones_only boolean, most integer) RETURNS SETOF outbox LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
BEGIN
    RETURN QUERY
    DELETE FROM outbox WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM outbox WHERE milestone >= milestones_only ORDER BY milestone DESC, create_time
        LIMIT most FOR UPDATE SKIP LOCKED))
    RETURNING *;
END $$;
