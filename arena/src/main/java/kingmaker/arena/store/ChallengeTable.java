package kingmaker.arena.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Teams' challenges of staff bots. */
public final class ChallengeTable {
  private static final String SELECT =
      """
      SELECT c.*, v.number, t.competition_id, t.name, t.disqualification, t.active_number, t.staff,
        t.withdrawn
      FROM challenge c JOIN team t ON t.id = c.team_id JOIN version v ON v.id = c.version_id WHERE
      """;

  private final Sql sql;

  public ChallengeTable(Database database) {
    sql = new Sql(database);
  }

  /** Adds a challenge for the team's active version. */
  public Challenge insert(Team team, String opponent, Instant now) {
    long id =
        sql.insert(
            "INSERT INTO challenge (team_id, version_id, opponent, requested_at)"
                + " VALUES (?, (SELECT id FROM version WHERE team_id = ? AND number = ?), ?, ?)",
            team.id(),
            team.id(),
            team.activeNumber(),
            opponent,
            now);
    return find(id).orElseThrow();
  }

  public Optional<Challenge> find(long id) {
    return sql.first(SELECT + "c.id = ?", ChallengeTable::challenge, id);
  }

  /** Returns the newest first. */
  public List<Challenge> of(long teamId) {
    return sql.list(SELECT + "c.team_id = ? ORDER BY c.id DESC", ChallengeTable::challenge, teamId);
  }

  /** Returns the oldest first. */
  public List<Challenge> waiting() {
    return sql.list(SELECT + "c.finished = 0 ORDER BY c.id", ChallengeTable::challenge);
  }

  /**
   * Returns the times of the team's challenges after {@code since}, except those that could not be
   * played.
   */
  public List<Instant> times(long teamId, Instant since) {
    return sql.list(
        "SELECT requested_at FROM challenge WHERE team_id = ? AND requested_at > ?"
            + " AND problem = '' ORDER BY 1",
        row -> Instant.ofEpochMilli(row.getLong(1)),
        teamId,
        since);
  }

  public void finish(long id, String problem) {
    sql.update(
        "UPDATE challenge SET finished = 1, problem = ? WHERE id = ? AND finished = 0",
        problem,
        id);
  }

  private static Challenge challenge(ResultSet row) throws SQLException {
    return new Challenge(
        row.getLong("id"),
        TeamTable.team(row, "team_id"),
        row.getLong("version_id"),
        row.getInt("number"),
        row.getString("opponent"),
        Instant.ofEpochMilli(row.getLong("requested_at")),
        row.getInt("finished") == 1,
        row.getString("problem"));
  }
}
