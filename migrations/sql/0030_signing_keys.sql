-- Every key that has signed exports. Rows stay for good, so that old exports can be checked.
CREATE TABLE signing_keys (
    public_key  bytea       PRIMARY KEY,
    secret      bytea,      -- only for the key that the service made itself
    create_time timestamptz NOT NULL DEFAULT now()
);

-- Nodes that start together agree on one key.
CREATE UNIQUE INDEX signing_keys_one_secret ON signing_keys ((true)) WHERE secret IS NOT NULL;
