-- The id of the latest trade offer that the player has yet to answer.
ALTER TABLE members ADD COLUMN offer integer;

-- A private game now keeps its invite code after the start. Those that have lost theirs get it
-- back from their seed, as `Seed::invite_code` derives it. Postgres has SHA-256, but no HMAC.
CREATE FUNCTION padded_key(seed bytea, pad integer) RETURNS bytea LANGUAGE sql IMMUTABLE AS $$
    SELECT string_agg(set_byte('\x00', 0, CASE WHEN i < 32 THEN get_byte(seed, i) # pad ELSE pad END), '' ORDER BY i)
    FROM generate_series(0, 63) AS i
$$;

WITH digests AS MATERIALIZED (
    SELECT game_id, sha256(padded_key(seed, 92) || sha256(padded_key(seed, 54) || 'hexhall invite v1')) AS digest
    FROM games JOIN records USING (game_id)
    WHERE private AND invite_code IS NULL AND version = 1
)
UPDATE games SET invite_code = (
    SELECT overlay(
        string_agg(substr('0123456789ABCDEFGHJKMNPQRSTVWXYZ', get_byte(digest, i) % 32 + 1, 1), '' ORDER BY i)
        PLACING '-' FROM 6 FOR 0)
    FROM generate_series(0, 9) AS i)
FROM digests WHERE games.game_id = digests.game_id;

DROP FUNCTION padded_key;
