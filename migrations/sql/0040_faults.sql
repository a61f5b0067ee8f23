-- While moves cannot be stored the heartbeat is held, so that the time becomes an outage.
ALTER TABLE heartbeat ADD COLUMN held_until timestamptz;

-- A node's beat. `stalled_for` is how long its own appends have been failing, if they are. One such
-- node holds the heartbeat for all, since an idle one would not notice a full disk.
CREATE FUNCTION beat_or_hold(longest_gap interval, stalled_for interval) RETURNS void LANGUAGE plpgsql
SET lock_timeout = '500ms' AS $$
DECLARE
    held timestamptz;
BEGIN
    IF stalled_for IS NULL THEN
        BEGIN
            LOCK TABLE records, outbox IN ROW EXCLUSIVE MODE;
        EXCEPTION WHEN lock_not_available THEN
            stalled_for := current_setting('lock_timeout');
        END;
    END IF;

    SELECT held_until INTO held FROM heartbeat FOR UPDATE;
    IF stalled_for IS NOT NULL THEN
        -- It must get through even if commits are waiting for a replica.
        SET LOCAL synchronous_commit = off;
        UPDATE heartbeat SET held_until = clock_timestamp() + longest_gap,
            time = greatest(least(time, clock_timestamp() - stalled_for), (SELECT max(end_time) FROM outages));
    ELSIF held IS NULL OR held < clock_timestamp() THEN
        PERFORM beat(longest_gap);
    END IF;
END $$;

-- Each game's records from a version on, game by game, until there are `most`. The record at that
-- version comes without its body, and so does one that is larger than `largest`.
CREATE FUNCTION read_tails(games uuid[], versions integer[], largest integer, most integer)
RETURNS TABLE (place integer, version integer, format smallint, body bytea, link bytea, seed bytea)
LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET enable_sort = off SET plan_cache_mode = force_generic_plan SET jit = off AS $$
DECLARE
    taken integer;
BEGIN
    FOR i IN 1..cardinality(games) LOOP
        RETURN QUERY
        SELECT i, r.version, r.format,
            CASE WHEN r.version > versions[i] AND octet_length(r.body) <= largest THEN r.body END, r.link, r.seed
        FROM records r WHERE r.game_id = games[i] AND r.version >= versions[i] ORDER BY r.version LIMIT most;
        GET DIAGNOSTICS taken = ROW_COUNT;
        most := most - taken;
        EXIT WHEN most <= 0;
    END LOOP;
END $$;
