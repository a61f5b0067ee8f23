-- Runs in one transaction, with `hexhall.lanes` set to how many lanes to make. It is one block, since Citus
-- passes on the whole text of a query that changes a table, and a block gives each statement a text of its own.
SET LOCAL citus.multi_shard_modify_mode = sequential;
SET LOCAL citus.enable_unsafe_triggers = on;

DO $$
DECLARE
    wanted  integer := current_setting('hexhall.lanes');
    numbers integer[];
BEGIN
    DELETE FROM lanes;
    PERFORM create_distributed_table('lanes', 'lane', colocate_with => 'none', shard_count => wanted);
    -- Citus hashes the lane, so each is numbered by the first value that falls into its shard.
    SELECT array_agg(first ORDER BY first) INTO numbers FROM (
        SELECT min(number) AS first FROM generate_series(0, 64 * wanted) AS number
        GROUP BY get_shard_id_for_distribution_column('lanes', number)) AS shards;
    INSERT INTO lanes SELECT unnest(numbers);
    EXECUTE format(
        'CREATE OR REPLACE FUNCTION lane_of(game uuid) RETURNS integer LANGUAGE sql IMMUTABLE PARALLEL SAFE AS %L',
        format('SELECT (%L::integer[])[get_byte(uuid_send(game), 15) %% %s + 1]', numbers, cardinality(numbers)));

    -- A new lane has had the first one's downtime.
    INSERT INTO outages (lane, start_time, end_time)
    SELECT number, start_time, end_time FROM outages, unnest(numbers) AS number
    WHERE lane = 0 AND number NOT IN (SELECT lane FROM heartbeat);
    INSERT INTO heartbeat (lane, time) SELECT number, time FROM heartbeat, unnest(numbers) AS number WHERE lane = 0
    ON CONFLICT DO NOTHING;

    -- Citus wants the lane in each unique key. With no default, a node of an older release can write nothing.
    DROP TRIGGER records_are_final ON records;
    DROP TRIGGER IF EXISTS records_are_kept ON records;
    DROP INDEX records_by_command;
    ALTER TABLE records ALTER lane DROP DEFAULT, DROP CONSTRAINT IF EXISTS records_in_their_lane, DROP CONSTRAINT records_pkey,
        ALTER lane TYPE integer USING lane_of(game_id);
    ALTER TABLE outbox ALTER lane DROP DEFAULT, ALTER lane TYPE integer USING lane_of(game_id), REPLICA IDENTITY FULL;
    ALTER TABLE checkpoints ALTER lane DROP DEFAULT, ALTER lane TYPE integer USING lane_of(game_id),
        DROP CONSTRAINT checkpoints_pkey, ADD PRIMARY KEY (game_id, lane);
    ALTER TABLE boards ALTER lane DROP DEFAULT, ALTER lane TYPE integer USING lane_of(game_id),
        DROP CONSTRAINT boards_pkey, ADD PRIMARY KEY (game_id, lane);
    ALTER TABLE hands ALTER lane DROP DEFAULT, ALTER lane TYPE integer USING lane_of(game_id),
        DROP CONSTRAINT hands_pkey, ADD PRIMARY KEY (game_id, viewer, lane);
    ALTER TABLE alarms ALTER lane DROP DEFAULT, ALTER lane TYPE integer USING lane_of(game_id),
        DROP CONSTRAINT alarms_pkey, ADD PRIMARY KEY (game_id, lane);

    PERFORM create_distributed_table(name::regclass, 'lane', colocate_with => 'lanes')
    FROM unnest(ARRAY['records', 'outbox', 'checkpoints', 'boards', 'hands', 'alarms']) AS name;
    PERFORM truncate_local_data_after_distributing_table(name::regclass)
    FROM unnest(ARRAY['records', 'outbox', 'checkpoints', 'boards', 'hands', 'alarms']) AS name;

    ALTER TABLE records ADD CONSTRAINT records_pkey PRIMARY KEY (game_id, version, lane);
    ALTER TABLE records ADD CONSTRAINT records_in_their_lane CHECK (lane = lane_of(game_id)) NOT VALID;
    CREATE UNIQUE INDEX records_by_command ON records (game_id, actor, command_id, lane) WHERE command_id IS NOT NULL;
    -- Apart, since a trigger that names TRUNCATE does not reach the shards.
    CREATE TRIGGER records_are_final BEFORE UPDATE OR DELETE ON records FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
    CREATE TRIGGER records_are_kept BEFORE TRUNCATE ON records FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

    PERFORM citus_add_local_table_to_metadata('coordinator_writes');

    -- Citus finds a statement's shard only in a plan that knows its parameters. The append runs on its worker, as a whole.
    ALTER FUNCTION read_tails RESET plan_cache_mode;
    ALTER FUNCTION append_to_lane RESET plan_cache_mode;
    PERFORM create_distributed_function('append_to_lane'::regproc::regprocedure, 'the_lane', colocate_with => 'lanes');
END $$;
