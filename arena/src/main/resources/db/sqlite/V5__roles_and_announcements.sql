-- A status is ACTIVE, ARCHIVED or DELETED. What is deleted keeps an empty row, so that its id is
-- never used again.
ALTER TABLE account ADD COLUMN status TEXT NOT NULL DEFAULT 'ACTIVE';
ALTER TABLE competition ADD COLUMN status TEXT NOT NULL DEFAULT 'ACTIVE';

-- A team whose last member has left. It is also disqualified, so that it does not play.
ALTER TABLE team ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0;

CREATE TABLE assistant (
  competition_id INTEGER NOT NULL REFERENCES competition,
  account_id     INTEGER NOT NULL REFERENCES account,
  PRIMARY KEY (account_id, competition_id)
);

-- Who changed what and when. The author is text, so that it outlives the account.
CREATE TABLE audit_entry (
  id             INTEGER PRIMARY KEY AUTOINCREMENT,
  competition_id INTEGER REFERENCES competition,  -- null for a change to the whole site
  made_at        BIGINT NOT NULL,
  author         TEXT NOT NULL,
  team           TEXT NOT NULL,  -- a team's name, or empty
  action         TEXT NOT NULL
);
CREATE INDEX audit_entry_competition ON audit_entry (competition_id, id);

-- The forms that have been carried out, so that none is carried out twice.
CREATE TABLE sent_form (
  hash    TEXT PRIMARY KEY,
  sent_at BIGINT NOT NULL
);
CREATE INDEX sent_form_time ON sent_form (sent_at);

CREATE TABLE announcement (
  id             INTEGER PRIMARY KEY AUTOINCREMENT,
  competition_id INTEGER NOT NULL REFERENCES competition,
  posted_at      BIGINT NOT NULL,
  author         TEXT NOT NULL,
  markdown       TEXT NOT NULL
);

-- A file that a competition's staff hand out.
CREATE TABLE attachment (
  id             INTEGER PRIMARY KEY AUTOINCREMENT,
  competition_id INTEGER NOT NULL REFERENCES competition,
  file_name      TEXT NOT NULL,
  size           INTEGER NOT NULL,
  added_at       BIGINT NOT NULL,
  content        BLOB NOT NULL,
  UNIQUE (competition_id, file_name)
);
