-- JSON: the parameters that each seat was sent, or null if no bot has any.
ALTER TABLE game ADD COLUMN params TEXT;
