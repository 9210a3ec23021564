-- game_seat gets all that games are filtered by, so that every filter has an index.
CREATE TABLE game_seat_wider (
  tournament_id INTEGER NOT NULL,
  game_id       INTEGER NOT NULL,
  seat          INTEGER NOT NULL,
  name          TEXT NOT NULL,
  result        TEXT NOT NULL,         -- WIN, DRAW or LOSS
  reason        TEXT NOT NULL,
  round         INTEGER NOT NULL,
  entrant_id    INTEGER NOT NULL,
  forfeited     INTEGER NOT NULL,      -- 1 if this seat did
  any_forfeited INTEGER NOT NULL,      -- 1 if any seat of the game did
  PRIMARY KEY (tournament_id, game_id, seat),
  FOREIGN KEY (tournament_id, game_id) REFERENCES game
);

INSERT INTO game_seat_wider
SELECT s.tournament_id, s.game_id, s.seat, s.name, s.result, s.reason, g.round,
  json_extract('[' || replace(g.seating, ' ', ',') || ']', '$[' || s.seat || ']'),
  (g.forfeited >> s.seat) & 1, g.forfeited <> 0
FROM game_seat s JOIN game g ON g.tournament_id = s.tournament_id AND g.id = s.game_id;

DROP TABLE game_seat;
ALTER TABLE game_seat_wider RENAME TO game_seat;

-- GameSearch explains these.
CREATE INDEX game_seat_name ON game_seat (tournament_id, name, game_id);
CREATE INDEX game_seat_round ON game_seat (tournament_id, round, (-game_id));
CREATE INDEX game_seat_ending
  ON game_seat (tournament_id, reason, result, any_forfeited, (-game_id)) WHERE seat = 0;
CREATE INDEX game_seat_name_ending
  ON game_seat (tournament_id, name, reason, result, forfeited, (-game_id));
CREATE INDEX game_seat_version_ending
  ON game_seat (tournament_id, entrant_id, reason, result, forfeited, (-game_id));
