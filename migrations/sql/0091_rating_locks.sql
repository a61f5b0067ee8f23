-- Whoever changes a player's ratings or statistics locks their row here.
CREATE TABLE rating_locks (player_id uuid PRIMARY KEY);

-- A bucket's count is now the sum of its rows. A writer merges those that nobody else holds with its own
-- change, and so waits for no one. Without concurrent writers that leaves one row, as before.
ALTER TABLE rating_counts DROP CONSTRAINT rating_counts_pkey;
CREATE INDEX rating_counts_by_bucket ON rating_counts (shift, queue, season, bucket);

CREATE OR REPLACE FUNCTION count_ratings() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
BEGIN
    WITH own AS (
        SELECT shift, queue, season, rating >> shift AS bucket, TG_ARGV[0]::integer * count(*) AS players
        FROM changed, unnest(ARRAY[0, 6, 12]) AS shift WHERE listed GROUP BY 1, 2, 3, 4
    ), merged AS (
        DELETE FROM rating_counts WHERE ctid = ANY (ARRAY(
            SELECT c.ctid FROM own JOIN rating_counts c USING (shift, queue, season, bucket) FOR UPDATE OF c SKIP LOCKED))
        RETURNING shift, queue, season, bucket, players)
    INSERT INTO rating_counts (shift, queue, season, bucket, players)
    SELECT shift, queue, season, bucket, sum(players) FROM (TABLE own UNION ALL TABLE merged) AS parts
    GROUP BY 1, 2, 3, 4 HAVING sum(players) <> 0;
    RETURN NULL;
END $$;
