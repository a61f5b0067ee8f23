CREATE TABLE restrictions (
    player_id   uuid    NOT NULL REFERENCES players,
    kind        integer NOT NULL, -- a Restriction
    reason      text    NOT NULL,
    by_operator boolean NOT NULL,
    expire_time timestamptz,
    PRIMARY KEY (player_id, kind)
);

CREATE VIEW active_restrictions AS
SELECT * FROM restrictions WHERE expire_time IS NULL OR expire_time > now();

CREATE TABLE notices (
    id          uuid PRIMARY KEY,
    player_id   uuid NOT NULL REFERENCES players,
    kind        integer NOT NULL, -- a NoticeKind
    text        text NOT NULL,
    report_id   uuid,
    create_time timestamptz NOT NULL DEFAULT now(),
    expire_time timestamptz
);

CREATE INDEX notices_by_player ON notices (player_id, id);

-- An open report's evidence: the name that was reported, and the lines of a player who has since been erased.
ALTER TABLE reports ADD COLUMN player_name text NOT NULL DEFAULT '';
CREATE INDEX reports_with_a_name ON reports (id) WHERE player_name <> '';

CREATE TABLE report_lines (
    report_id   uuid    NOT NULL REFERENCES reports,
    number      integer NOT NULL,
    text        text    NOT NULL,
    create_time timestamptz NOT NULL,
    PRIMARY KEY (report_id, number)
);

CREATE VIEW reports_with_evidence AS
SELECT r.id, r.player_id FROM reports r JOIN players p ON p.id = r.player_id
WHERE r.close_time IS NULL AND coalesce(p.delete_time > now() - interval '30 days', true);

-- Those for whom deleting themselves must not be a fresh start.
CREATE VIEW held_players AS
SELECT player_id FROM active_bans
UNION ALL SELECT player_id FROM active_restrictions
UNION ALL SELECT player_id FROM reports_with_evidence;

-- How such a player signed in: at an issuer, or with no issuer by the app's own id.
CREATE TABLE former_logins (
    hash      bytea NOT NULL,
    player_id uuid  NOT NULL REFERENCES players,
    PRIMARY KEY (hash, player_id)
);

CREATE FUNCTION login_hash(app uuid, issuer text, subject text) RETURNS bytea LANGUAGE sql STABLE AS $$
    SELECT sha256(convert_to(json_build_array(app, issuer, subject)::text, 'UTF8'))
$$;

-- Who they became when they came back.
ALTER TABLE players ADD COLUMN successor_id uuid;

ALTER TABLE webhook_deliveries ADD COLUMN report_id uuid;
CREATE UNIQUE INDEX webhook_reports ON webhook_deliveries (report_id, webhook_id) WHERE report_id IS NOT NULL;
