-- The format in which nodes write `records.body`, from their next start on. A database with games may still have
-- nodes of the first release, which read only format 1.
CREATE TABLE log_format (format smallint NOT NULL CHECK (format IN (1, 2)));

INSERT INTO log_format SELECT CASE WHEN EXISTS (SELECT FROM records) THEN 1 ELSE 2 END;
