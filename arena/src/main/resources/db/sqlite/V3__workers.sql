ALTER TABLE game ADD COLUMN worker TEXT;  -- the name of the worker that played it, if one did
