-- A line of a leaderboard. Ratings are whole hundredths, so their changes add up in any order.
CREATE TABLE ratings (
    player_id    uuid    NOT NULL,
    last_start   timestamptz,      -- of the player's last game in the season; null for all time
    rating       integer NOT NULL,
    games        integer NOT NULL,
    career_games integer NOT NULL, -- the games that the rating rests on, of any season
    listed       boolean NOT NULL,
    queue        text    NOT NULL,
    season       text    NOT NULL, -- empty for all time
    PRIMARY KEY (player_id, queue, season)
);

CREATE INDEX ratings_in_order ON ratings (queue, season, rating, player_id) WHERE listed;

-- How many listed players have `rating >> shift = bucket`, for the shifts 0, 6 and 12.
CREATE TABLE rating_counts (
    shift   integer NOT NULL,
    bucket  integer NOT NULL,
    players integer NOT NULL,
    queue   text    NOT NULL,
    season  text    NOT NULL,
    PRIMARY KEY (shift, queue, season, bucket)
) WITH (fillfactor = 80);

CREATE FUNCTION count_ratings() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO rating_counts AS c (shift, queue, season, bucket, players)
    SELECT shift, queue, season, rating >> shift, TG_ARGV[0]::integer * count(*)
    FROM changed, unnest(ARRAY[0, 6, 12]) AS shift WHERE listed GROUP BY 1, 2, 3, 4
    ON CONFLICT (shift, queue, season, bucket) DO UPDATE SET players = c.players + excluded.players;

    DELETE FROM rating_counts c USING changed r, unnest(ARRAY[0, 6, 12]) AS s (shift)
    WHERE (c.shift, c.queue, c.season, c.bucket) = (s.shift, r.queue, r.season, r.rating >> s.shift)
        AND c.players = 0;
    RETURN NULL;
END $$;

CREATE TRIGGER count_inserted AFTER INSERT ON ratings REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION count_ratings('1');
CREATE TRIGGER count_updated AFTER UPDATE ON ratings REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION count_ratings('1');
CREATE TRIGGER uncount_updated AFTER UPDATE ON ratings REFERENCING OLD TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION count_ratings('-1');
CREATE TRIGGER uncount_deleted AFTER DELETE ON ratings REFERENCING OLD TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION count_ratings('-1');

-- Reads at most 63 counts of each finer shift, and one for every 41 points above `rating`,
-- however many players there are.
CREATE FUNCTION players_above(of_queue text, of_season text, rating integer) RETURNS integer
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT coalesce(sum((
            SELECT sum(players) FROM rating_counts c
            WHERE (c.shift, c.queue, c.season) = (s.shift, of_queue, of_season)
                AND c.bucket > rating >> s.shift AND c.bucket <= s.last)), 0)
        FROM (VALUES (0, rating | 63), (6, (rating >> 6) | 63), (12, 2147483647)) AS s (shift, last));
END $$;

-- Who is, or has been, kept off the leaderboards. This follows bans and deletions, not the log,
-- so a rebuild keeps it.
CREATE TABLE listings (
    player_id uuid    PRIMARY KEY,
    banned    boolean NOT NULL,
    deleted   boolean NOT NULL,
    pending   boolean NOT NULL -- `ratings.listed` has yet to follow
);

CREATE INDEX listings_banned ON listings (player_id) WHERE banned;
CREATE INDEX listings_pending ON listings (player_id) WHERE pending;
