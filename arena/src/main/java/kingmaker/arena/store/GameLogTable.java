package kingmaker.arena.store;

import java.util.List;

/**
 * Removes old logs of a competition's games. An empty text is left in the place of each, which
 * tells it apart from a game in which the bot wrote nothing, since that has no row.
 */
public final class GameLogTable {
  /** What is shown for a removed log. */
  public static final String REMOVED =
      "[This log was removed to make room for newer ones. A forfeit's log is always kept.]\n";

  private static final String TOURNAMENT = "(SELECT id FROM tournament WHERE name = ?)";

  private record Log(long tournamentId, long gameId, int seat) {}

  private final Sql sql;

  public GameLogTable(Database database) {
    sql = new Sql(database);
  }

  /** Returns the names of the bots that have played in games with ids above {@code after}. */
  public List<String> playersSince(String tournament, long after) {
    return sql.list(
        "SELECT DISTINCT name FROM game_seat WHERE tournament_id = "
            + TOURNAMENT
            + " AND game_id > ?",
        row -> row.getString(1),
        tournament,
        after);
  }

  /**
   * Removes up to {@code limit} of a bot's oldest logs, until the rest fit the budget. Logs of
   * games that it forfeited are neither counted nor removed. Returns how many were removed.
   */
  public int trim(String tournament, String bot, long budgetBytes, int limit) {
    List<Log> surplus =
        sql.list(
            """
            SELECT tournament_id, game_id, seat FROM (
              SELECT s.tournament_id, s.game_id, s.seat,
                sum(octet_length(l.log)) OVER (ORDER BY s.game_id DESC, s.seat) AS total
              FROM game_seat s
              JOIN game_log l
                ON l.tournament_id = s.tournament_id AND l.game_id = s.game_id AND l.seat = s.seat
              JOIN game g ON g.tournament_id = s.tournament_id AND g.id = s.game_id
              WHERE s.tournament_id = (SELECT id FROM tournament WHERE name = ?) AND s.name = ?
                AND octet_length(l.log) > 0 AND ((g.forfeited >> s.seat) & 1) = 0) AS newest_first
            WHERE total > ? ORDER BY game_id LIMIT ?
            """,
            row -> new Log(row.getLong(1), row.getLong(2), row.getInt(3)),
            tournament,
            bot,
            budgetBytes,
            limit);
    if (!surplus.isEmpty()) {
      sql.database().atomically(() -> surplus.forEach(this::remove));
    }
    return surplus.size();
  }

  /** An update would leave SQLite's pages nearly empty, where a deletion frees them. */
  private void remove(Log log) {
    Object[] key = {log.tournamentId(), log.gameId(), log.seat()};
    if (sql.update("DELETE FROM game_log WHERE tournament_id = ? AND game_id = ? AND seat = ?", key)
        > 0) {
      sql.update(
          "INSERT INTO game_log (tournament_id, game_id, seat, log) VALUES (?, ?, ?, '')", key);
    }
  }
}
