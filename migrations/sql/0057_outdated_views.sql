-- The games whose stored views and summaries an earlier release wrote. The projection writes them
-- anew in the background. A release that changes what they hold fills this table again.
CREATE TABLE outdated_views (game_id uuid PRIMARY KEY);

INSERT INTO outdated_views SELECT game_id FROM checkpoints;
