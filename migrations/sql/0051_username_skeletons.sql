-- What a username looks like (UTS #39). The server fills it in for the accounts that lack it.
ALTER TABLE players ADD COLUMN username_skeletons text[];

CREATE INDEX players_by_skeleton ON players USING gin (username_skeletons) WHERE username_skeletons IS NOT NULL;
CREATE INDEX players_to_mend ON players (id) WHERE (username IS NULL) <> (username_skeletons IS NULL);
