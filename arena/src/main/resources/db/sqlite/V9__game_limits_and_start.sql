-- JSON: each seat's own clock, node budget and size of notes, or null if all have the usual ones.
ALTER TABLE game ADD COLUMN limits TEXT;
-- The position before the opening moves, or null if it is the edition's.
ALTER TABLE game ADD COLUMN start TEXT;
