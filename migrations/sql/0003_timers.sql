-- When the server must next act in each game. The node that appended last keeps the same time in
-- memory; this row is for the others, should that node die.
CREATE TABLE alarms (
    game_id  uuid        PRIMARY KEY,
    version  integer     NOT NULL,
    due_time timestamptz NOT NULL
);

CREATE INDEX alarms_by_time ON alarms (due_time);

-- The last moment at which any node was taking commands.
CREATE TABLE heartbeat (
    singleton boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    time      timestamptz
);

INSERT INTO heartbeat DEFAULT VALUES;

-- The gaps between heartbeats. No clock counts them.
CREATE TABLE outages (
    end_time   timestamptz PRIMARY KEY,
    start_time timestamptz NOT NULL
);

CREATE FUNCTION beat(longest_gap interval) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    previous timestamptz;
    present  timestamptz;
BEGIN
    SELECT time INTO previous FROM heartbeat FOR UPDATE;
    present := clock_timestamp();
    IF present - previous > longest_gap THEN
        INSERT INTO outages (start_time, end_time) VALUES (previous, present);
    ELSE
        -- Losing a beat in a crash only lengthens the outage, so it need not wait for the disk.
        SET LOCAL synchronous_commit = off;
    END IF;
    UPDATE heartbeat SET time = greatest(previous, present);
END $$;
