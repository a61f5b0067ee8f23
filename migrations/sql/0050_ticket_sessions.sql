-- The session that entered the queue, with whose end the ticket is cancelled.
ALTER TABLE tickets ADD COLUMN session_id uuid;
