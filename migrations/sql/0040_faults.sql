-- While moves cannot be stored the heartbeat is held, so that the time becomes an outage.
ALTER TABLE heartbeat ADD COLUMN held_until timestamptz;
