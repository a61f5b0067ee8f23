-- What counts against a player's cap on live games, or on sandboxes. A hold is taken before the
-- record that seats them is appended, and dropped only once the log shows that they are out. So
-- every game that a player is in has a hold.
CREATE TABLE holds (
    player_id   uuid    NOT NULL,
    game_id     uuid    NOT NULL,
    attempt     uuid    NOT NULL, -- the request that is seating them, or the nil UUID once one has
    sandbox     boolean NOT NULL,
    version     integer,          -- once seated: a version at which they were in the game
    expire_time timestamptz,      -- until then: when the attempt counts as abandoned
    PRIMARY KEY (player_id, game_id, attempt),
    CHECK ((version IS NULL) <> (expire_time IS NULL))
);

-- Whether a player holds this game already, or fewer than `cap` of its sort. It locks their holds
-- until the transaction ends, and first drops those that the read models show to be spent.
CREATE FUNCTION has_room(player uuid, game uuid, for_sandbox boolean, cap bigint) RETURNS boolean
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(uuid_hash_extended(player, 0));
    DELETE FROM holds h
    WHERE h.player_id = player
        AND h.version <= (SELECT g.version FROM games g WHERE g.game_id = h.game_id)
        AND (SELECT m.end_time IS NULL AND NOT m.departed FROM members m
             WHERE m.game_id = h.game_id AND m.player_id = h.player_id) IS NOT TRUE;
    RETURN (SELECT count(DISTINCT game_id) < cap OR bool_or(game_id = game) IS TRUE
            FROM holds WHERE player_id = player AND sandbox = for_sandbox);
END $$;

-- Takes a hold for each player, or none, and then returns one who has no room. As one statement,
-- it keeps no lock while it waits for a node. Players are locked in order, against deadlocks.
CREATE FUNCTION take_holds(
    players uuid[], game uuid, for_sandbox boolean, cap bigint, new_attempt uuid, lease interval
) RETURNS uuid LANGUAGE plpgsql AS $$
DECLARE
    player uuid;
BEGIN
    FOR player IN SELECT unnest(players) ORDER BY 1 LOOP
        IF NOT has_room(player, game, for_sandbox, cap) THEN
            RETURN player;
        END IF;
    END LOOP;
    INSERT INTO holds (player_id, game_id, attempt, sandbox, expire_time)
    SELECT DISTINCT unnest(players), game, new_attempt, for_sandbox, now() + lease;
    RETURN NULL;
END $$;

-- The games that are live already, as far as they are projected.
INSERT INTO holds (player_id, game_id, attempt, sandbox, version)
SELECT player_id, game_id, '00000000-0000-0000-0000-000000000000', sandbox, version
FROM members JOIN checkpoints USING (game_id)
WHERE end_time IS NULL AND NOT invited AND NOT departed;

-- For the rest, whoever acted in a game or is named in its first record gets an abandoned hold of
-- each sort. The lobby checks such holds against the log before it refuses anyone.
WITH unprojected AS (
    SELECT game_id FROM outbox UNION SELECT game_id FROM checkpoints WHERE failure IS NOT NULL
), named AS (
    SELECT game_id, actor AS id FROM records JOIN unprojected USING (game_id)
    UNION
    SELECT game_id, found[1]::uuid FROM records JOIN unprojected USING (game_id),
        regexp_matches(encode(body, 'escape'), '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}', 'g') AS found
    WHERE version = 1
)
INSERT INTO holds (player_id, game_id, attempt, sandbox, expire_time)
SELECT id, game_id, gen_random_uuid(), sandbox, now()
FROM named JOIN players USING (id), unnest(ARRAY[false, true]) AS sandbox;
