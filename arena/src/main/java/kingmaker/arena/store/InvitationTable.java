package kingmaker.arena.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rosters of competitions. */
public final class InvitationTable {
  private static final String SELECT =
      "SELECT i.*, coalesce(t.name, '') AS team_name FROM invitation i"
          + " LEFT JOIN team t ON t.id = i.team_id WHERE ";

  private final Sql sql;

  public InvitationTable(Database database) {
    sql = new Sql(database);
  }

  public Invitation insert(
      long competitionId,
      String name,
      String studentId,
      String email,
      @Nullable Long teamId,
      @Nullable String hash) {
    long id =
        sql.insert(
            "INSERT INTO invitation (competition_id, name, student_id, email, team_id, hash)"
                + " VALUES (?, ?, ?, ?, ?, ?)",
            competitionId,
            name,
            studentId,
            email,
            teamId,
            hash);
    return find(id).orElseThrow();
  }

  public Optional<Invitation> find(long id) {
    return sql.first(SELECT + "i.id = ?", InvitationTable::invitation, id);
  }

  public Optional<Invitation> withHash(String hash) {
    return sql.first(SELECT + "i.hash = ?", InvitationTable::invitation, hash);
  }

  /** Returns them in the roster's order. */
  public List<Invitation> in(long competitionId) {
    return sql.list(
        SELECT + "i.competition_id = ? ORDER BY i.id", InvitationTable::invitation, competitionId);
  }

  public Optional<Invitation> usedBy(long accountId, long competitionId) {
    return sql.first(
        SELECT + "i.competition_id = ? AND i.account_id = ?",
        InvitationTable::invitation,
        competitionId,
        accountId);
  }

  public void setHash(long id, String hash) {
    sql.update("UPDATE invitation SET hash = ? WHERE id = ?", hash, id);
  }

  public void accept(long id, long accountId) {
    sql.update("UPDATE invitation SET hash = NULL, account_id = ? WHERE id = ?", accountId, id);
  }

  /** Makes it unused again. It has no link until it gets a new hash. */
  public void reopen(long id) {
    sql.update("UPDATE invitation SET account_id = NULL WHERE id = ?", id);
  }

  public void update(long id, String name, String studentId, String email) {
    sql.update(
        "UPDATE invitation SET name = ?, student_id = ?, email = ? WHERE id = ?",
        name,
        studentId,
        email,
        id);
  }

  public void setTeam(long id, long teamId) {
    sql.update("UPDATE invitation SET team_id = ? WHERE id = ?", teamId, id);
  }

  public void remove(long id) {
    sql.update("DELETE FROM invitation WHERE id = ?", id);
  }

  private static Invitation invitation(ResultSet row) throws SQLException {
    return new Invitation(
        row.getLong("id"),
        row.getLong("competition_id"),
        row.getString("name"),
        row.getString("student_id"),
        row.getString("email"),
        row.getLong("team_id"),
        row.getString("team_name"),
        row.getLong("account_id"));
  }
}
