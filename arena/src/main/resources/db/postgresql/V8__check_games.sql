-- The games of an upload's check.
CREATE TABLE check_game (
  version_id BIGINT NOT NULL REFERENCES version ON DELETE CASCADE,
  number     INTEGER NOT NULL,
  seat       INTEGER NOT NULL,         -- the upload's
  forfeited  INTEGER NOT NULL,
  record     TEXT NOT NULL,            -- JSON, as in an export
  log        TEXT NOT NULL,            -- the upload's
  PRIMARY KEY (version_id, number)
);
