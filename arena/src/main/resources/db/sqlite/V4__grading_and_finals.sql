-- Each default is what competitions did before these columns existed.
ALTER TABLE competition ADD COLUMN generation INTEGER NOT NULL DEFAULT 0;  -- counts changes of the rules
ALTER TABLE competition ADD COLUMN final_paused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE competition ADD COLUMN final_stopped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE competition ADD COLUMN grade_release TEXT NOT NULL DEFAULT 'WITH_FINAL';
-- Grading is unfinished while these two counters differ.
ALTER TABLE competition ADD COLUMN grading_asked INTEGER NOT NULL DEFAULT 0;
ALTER TABLE competition ADD COLUMN grading_done INTEGER NOT NULL DEFAULT 0;
UPDATE competition SET grading_asked = 1 WHERE final_at IS NOT NULL AND finished_at IS NULL;

-- A staff row has no members. It holds the uploads of the organiser's own staff bot of that name.
ALTER TABLE team ADD COLUMN staff INTEGER NOT NULL DEFAULT 0;
ALTER TABLE team ADD COLUMN final_waits INTEGER NOT NULL DEFAULT 1;   -- for its extension
ALTER TABLE team ADD COLUMN early_number INTEGER NOT NULL DEFAULT 0;  -- graded before its deadline
ALTER TABLE team ADD COLUMN extra_rounds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE team ADD COLUMN adjustment TEXT NOT NULL DEFAULT '0';     -- points, as a decimal number
ALTER TABLE team ADD COLUMN adjustment_reason TEXT NOT NULL DEFAULT '';

ALTER TABLE version ADD COLUMN late INTEGER NOT NULL DEFAULT 0;
-- 1 while it waits to be checked again, or 2 if the team had also chosen it over a later one.
ALTER TABLE version ADD COLUMN recheck INTEGER NOT NULL DEFAULT 0;
