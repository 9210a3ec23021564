package kingmaker.arena.tournament.standings;

/** The forms in which standings are printed. */
public enum StandingsFormat {
  TABLE,
  JSON,
  CSV
}
