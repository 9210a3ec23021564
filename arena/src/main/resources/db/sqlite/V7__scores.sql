-- The scores by seat, separated by spaces. Null in a game without scores.
ALTER TABLE game ADD COLUMN scores TEXT;
