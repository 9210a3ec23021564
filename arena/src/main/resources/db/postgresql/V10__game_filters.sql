-- game_seat gets all that games are filtered by, so that every filter has an index.
CREATE TABLE game_seat_wider (
  tournament_id BIGINT NOT NULL,
  game_id       BIGINT NOT NULL,
  seat          INTEGER NOT NULL,
  name          TEXT COLLATE "C" NOT NULL,
  result        TEXT NOT NULL,
  reason        TEXT COLLATE "C" NOT NULL,
  round         INTEGER NOT NULL,
  entrant_id    BIGINT NOT NULL,
  forfeited     INTEGER NOT NULL,
  any_forfeited INTEGER NOT NULL
);

INSERT INTO game_seat_wider
SELECT s.tournament_id, s.game_id, s.seat, s.name, s.result, s.reason, g.round,
  CAST(split_part(g.seating, ' ', s.seat + 1) AS BIGINT),
  (g.forfeited >> s.seat) & 1, CAST(g.forfeited <> 0 AS INTEGER)
FROM game_seat s JOIN game g ON g.tournament_id = s.tournament_id AND g.id = s.game_id;

DROP TABLE game_seat;
ALTER TABLE game_seat_wider RENAME TO game_seat;
ALTER TABLE game_seat
  ADD PRIMARY KEY (tournament_id, game_id, seat),
  ADD FOREIGN KEY (tournament_id, game_id) REFERENCES game;

-- GameSearch explains these.
CREATE INDEX game_seat_name ON game_seat (tournament_id, name, game_id);
CREATE INDEX game_seat_round ON game_seat (tournament_id, round, (-game_id));
CREATE INDEX game_seat_ending
  ON game_seat (tournament_id, reason, result, any_forfeited, (-game_id)) WHERE seat = 0;
CREATE INDEX game_seat_name_ending
  ON game_seat (tournament_id, name, reason, result, forfeited, (-game_id));
CREATE INDEX game_seat_version_ending
  ON game_seat (tournament_id, entrant_id, reason, result, forfeited, (-game_id));

ANALYZE game_seat;
