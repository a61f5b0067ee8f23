-- Each game belongs to a lane, and no statement of a move or of the projection spans two lanes. A
-- database begins with one. `hexhall distribute` makes more, and has Citus keep each in a shard.
-- No table is rewritten here, and nodes of the first release can keep running.
CREATE TABLE lanes (lane integer PRIMARY KEY);
INSERT INTO lanes VALUES (0);

-- It may depend only on the id's last byte, since nodes ask for those 256 answers once.
CREATE FUNCTION lane_of(game uuid) RETURNS integer LANGUAGE sql IMMUTABLE PARALLEL SAFE AS 'SELECT 0';

ALTER TABLE records     ADD COLUMN lane integer NOT NULL DEFAULT 0;
ALTER TABLE outbox      ADD COLUMN lane integer NOT NULL DEFAULT 0;
ALTER TABLE checkpoints ADD COLUMN lane integer NOT NULL DEFAULT 0;
ALTER TABLE boards      ADD COLUMN lane integer NOT NULL DEFAULT 0;
ALTER TABLE hands       ADD COLUMN lane integer NOT NULL DEFAULT 0;
ALTER TABLE alarms      ADD COLUMN lane integer NOT NULL DEFAULT 0;

-- The version that a game's line shows. It is 0 until a release that knows this column has written it.
ALTER TABLE games ADD COLUMN version integer NOT NULL DEFAULT 0;

-- Always empty. Citus commits in two phases only if it sees two places written, and does not see the
-- coordinator's own tables. So a transaction that writes to those and to a lane deletes from this one.
CREATE TABLE coordinator_writes (nothing boolean);

-- Appends at most one record to each of many games, and returns the games that took theirs. A record goes in
-- only on top of the link it was built on. Rows are inserted in game order, so that two batches cannot deadlock.
-- Citus sends an INSERT whole to one shard only if its lane is read from a table, and named for every table. The
-- settings keep a plan made for a young, small table from outliving it.
CREATE FUNCTION append_to_lane(
    the_lane integer, body_format smallint, games uuid[], versions integer[], actors uuid[], command_ids bytea[],
    seeds bytea[], previous_links bytea[], links bytea[], bodies bytea[], milestones uuid[], traceparents text[]
) RETURNS uuid[] LANGUAGE plpgsql
SET enable_seqscan = off SET plan_cache_mode = force_generic_plan SET jit = off AS $$
DECLARE
    game   uuid;
    stored uuid[] := '{}';
BEGIN
    FOR game IN
        INSERT INTO records (lane, game_id, version, format, actor, command_id, seed, link, body)
        SELECT l.lane, n.game_id, n.version, body_format, n.actor, n.command_id, n.seed, n.link, n.body
        FROM lanes l, unnest(games, versions, actors, command_ids, seeds, previous_links, links, bodies)
            AS n (game_id, version, actor, command_id, seed, previous_link, link, body)
        WHERE l.lane = the_lane AND (n.version = 1 OR n.previous_link = (
            SELECT p.link FROM records p
            WHERE p.lane = l.lane AND p.lane = the_lane AND p.game_id = n.game_id AND p.version = n.version - 1))
        ORDER BY n.game_id
        ON CONFLICT DO NOTHING
        RETURNING game_id
    LOOP
        stored := stored || game;
    END LOOP;
    INSERT INTO outbox (lane, game_id, milestone, traceparent)
    SELECT lane, id, id = ANY (milestones), traceparents[array_position(games, id)]
    FROM lanes, unnest(stored) AS id WHERE lane = the_lane;
    RETURN stored;
END $$;

-- Deletes and returns outbox rows that no other worker holds: milestones first, then the oldest.
-- Only a plain index scan remembers which entries are dead, and so passes over them the next time.
CREATE FUNCTION claim_from_lane(the_lane integer, milestones_only boolean, most integer)
RETURNS TABLE (game_id uuid, traceparent text) LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
BEGIN
    RETURN QUERY
    DELETE FROM outbox o WHERE lane = the_lane AND ctid = ANY (ARRAY(
        SELECT ctid FROM outbox WHERE lane = the_lane AND milestone >= milestones_only
        ORDER BY milestone DESC, create_time LIMIT most FOR UPDATE SKIP LOCKED))
    RETURNING o.game_id, o.traceparent;
END $$;

-- The records of some games of one lane from a version on, game by game, until there are `most`. The record at
-- that version comes without its body, and so does one that is larger than `largest`.
CREATE FUNCTION read_tails(games uuid[], versions integer[], largest integer, most integer)
RETURNS TABLE (place integer, version integer, format smallint, body bytea, link bytea, seed bytea)
LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET enable_sort = off SET plan_cache_mode = force_generic_plan SET jit = off AS $$
DECLARE
    the_lane integer := lane_of(games[1]);
BEGIN
    RETURN QUERY
    SELECT c.place::integer, tail.* FROM unnest(games, versions) WITH ORDINALITY AS c (game, version, place), LATERAL (
        SELECT r.version, r.format, CASE WHEN r.version > c.version AND octet_length(r.body) <= largest THEN r.body END,
            r.link, r.seed
        FROM records r WHERE r.lane = the_lane AND r.game_id = c.game AND r.version >= c.version
        ORDER BY r.version LIMIT most) AS tail
    ORDER BY c.place LIMIT most;
END $$;

-- Each lane has its own downtime, so that one worker's fault stops no other's games.
ALTER TABLE heartbeat DROP COLUMN singleton, ADD COLUMN lane integer PRIMARY KEY DEFAULT 0;
ALTER TABLE outages DROP CONSTRAINT outages_pkey, ADD COLUMN lane integer NOT NULL DEFAULT 0, ADD PRIMARY KEY (end_time, lane);

-- A node's beat, with the lanes in which its own appends have been failing, and for how long. One such
-- node holds a lane's heartbeat for all, since an idle one would not notice a full disk.
CREATE FUNCTION beat_or_hold(longest_gap interval, stalled integer[], seconds float8[]) RETURNS void LANGUAGE plpgsql
SET lock_timeout = '500ms' AS $$
DECLARE
    present timestamptz;
BEGIN
    PERFORM FROM heartbeat ORDER BY lane FOR UPDATE;
    present := clock_timestamp();
    UPDATE heartbeat h SET held_until = present + longest_gap, time = greatest(
        least(time, present - make_interval(secs => stall.length)), (SELECT max(end_time) FROM outages o WHERE o.lane = h.lane))
    FROM unnest(stalled, seconds) AS stall (lane, length) WHERE h.lane = stall.lane;

    INSERT INTO outages (lane, start_time, end_time)
    SELECT lane, time, present FROM heartbeat WHERE (held_until < present) IS NOT FALSE AND present - time > longest_gap;
    -- Losing a beat in a crash only lengthens the outage, and a hold must get through even if commits wait for a replica.
    IF NOT FOUND OR cardinality(stalled) > 0 THEN
        SET LOCAL synchronous_commit = off;
    END IF;
    UPDATE heartbeat SET time = greatest(time, present) WHERE (held_until < present) IS NOT FALSE;
END $$;
