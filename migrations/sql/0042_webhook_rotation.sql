ALTER TABLE webhooks
    -- Set when the receiver answers 410. Until it is cleared, nothing is queued or sent.
    ADD COLUMN disable_time           timestamptz,
    -- The secret before the last rotation, which signs too until it expires.
    ADD COLUMN old_secret             bytea,
    ADD COLUMN old_secret_expire_time timestamptz,
    -- What a repeat of the last rotation is recognised by.
    ADD COLUMN rotation_key           bytea;
