package kingmaker.arena.store;

import java.util.List;

/** Deletes competitions and accounts for good. Call it in a transaction. */
public final class Eraser {
  private static final String TEAMS = "(SELECT id FROM team WHERE competition_id = ?)";
  private static final String TOURNAMENTS =
      "(SELECT t.id FROM tournament t JOIN listed_tournament l ON l.name = t.name WHERE"
          + " l.competition_id = ?)";

  private final Sql sql;

  public Eraser(Database database) {
    sql = new Sql(database);
  }

  /**
   * Deletes a competition's games, teams, uploads and log, and frees its slug. SQLite would give a
   * deleted row's id to a new one, and a running server caches by id. So the competition, its
   * tournaments and its last version keep a row without content.
   *
   * @param settings replace the competition's own
   */
  public void competition(long id, String settings) {
    for (String table : List.of("game_seat", "game_log", "game", "entrant", "edition")) {
      sql.update("DELETE FROM " + table + " WHERE tournament_id IN " + TOURNAMENTS, id);
    }
    sql.update("UPDATE tournament SET name = 'deleted:' || id WHERE id IN " + TOURNAMENTS, id);
    for (String table :
        List.of(
            "listed_tournament",
            "member",
            "invitation",
            "assistant",
            "audit_entry",
            "announcement",
            "attachment")) {
      sql.update("DELETE FROM " + table + " WHERE competition_id = ?", id);
    }
    teams(id);
    sql.update(
        "UPDATE competition SET status = 'DELETED', slug = 'deleted:' || id, settings = ?,"
            + " join_code = NULL, generation = generation + 1, final_at = NULL, finished_at = NULL,"
            + " grading_done = grading_asked WHERE id = ?",
        settings,
        id);
  }

  /** Deletes an account's name, password and rights. Its uploads stay with their teams. */
  public void account(long id) {
    for (String table : List.of("credential", "member", "assistant")) {
      sql.update("DELETE FROM " + table + " WHERE account_id = ?", id);
    }
    sql.update("UPDATE invitation SET account_id = NULL WHERE account_id = ?", id);
    sql.update(
        "UPDATE account SET status = 'DELETED', username = 'deleted:' || id,"
            + " name = 'A deleted account', organiser = 0, password_hash = '' WHERE id = ?",
        id);
  }

  private void teams(long competitionId) {
    String versions = " FROM version WHERE team_id IN " + TEAMS;
    sql.update("DELETE FROM challenge WHERE team_id IN " + TEAMS, competitionId);
    sql.update("DELETE FROM upload WHERE version_id IN (SELECT id" + versions + ")", competitionId);
    sql.update(
        "DELETE FROM check_game WHERE version_id IN (SELECT id" + versions + ")", competitionId);
    long last = sql.number("SELECT max(id)" + versions, competitionId);
    sql.update("DELETE" + versions + " AND id <> ?", competitionId, last);
    sql.update(
        "UPDATE version SET file_name = '', size = 0, state = 'FAILED', fingerprint = '',"
            + " summary = '', verdict = '', build_output = '', recheck = 0 WHERE id = ?",
        last);
    sql.update(
        "DELETE FROM team WHERE competition_id = ? AND id NOT IN (SELECT team_id FROM version)",
        competitionId);
    sql.update(
        "UPDATE team SET name = '', folded = '', code = 'deleted:' || id, disqualification = '',"
            + " adjustment_reason = '', active_number = 0, final_number = 0 WHERE competition_id ="
            + " ?",
        competitionId);
  }
}
