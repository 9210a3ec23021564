package kingmaker.arena.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Teams and their members. */
public final class TeamTable {
  /** A team with its private details, which only its members and the organiser may see. */
  public record Row(
      Team team,
      String code,
      Optional<Instant> extension,
      Optional<String> disqualification,
      TeamRulings rulings) {}

  private static final String WITH_MEMBERS =
      "SELECT t.* FROM team t JOIN member m ON m.team_id = t.id";

  private final Sql sql;

  public TeamTable(Database database) {
    sql = new Sql(database);
  }

  public Team insert(long competitionId, String name, String folded, String code) {
    long id =
        sql.insert(
            "INSERT INTO team (competition_id, name, folded, code) VALUES (?, ?, ?, ?)",
            competitionId,
            name,
            folded,
            code);
    return new Team(id, competitionId, name, false, 0, false, false);
  }

  /** Adds a row for the uploads of a staff bot. It is in no list of teams. */
  public Team insertStaff(long competitionId, String name, String folded, String code) {
    long id = insert(competitionId, name, folded, code).id();
    sql.update("UPDATE team SET staff = 1 WHERE id = ?", id);
    return new Team(id, competitionId, name, false, 0, true, false);
  }

  public Optional<Row> find(long id) {
    return sql.first("SELECT * FROM team WHERE id = ?", TeamTable::row, id);
  }

  public Optional<Row> withCode(String code) {
    return sql.first("SELECT * FROM team WHERE code = ? AND staff = 0", TeamTable::row, code);
  }

  public Optional<Row> named(long competitionId, String folded) {
    return sql.first(
        "SELECT * FROM team WHERE competition_id = ? AND folded = ?",
        TeamTable::row,
        competitionId,
        folded);
  }

  public List<Row> in(long competitionId) {
    return sql.list(
        "SELECT * FROM team WHERE competition_id = ? AND staff = 0 ORDER BY folded",
        TeamTable::row,
        competitionId);
  }

  public long count(long competitionId) {
    return sql.number(
        "SELECT count(*) FROM team WHERE competition_id = ? AND staff = 0", competitionId);
  }

  public Optional<Row> of(long accountId, long competitionId) {
    String query = WITH_MEMBERS + " WHERE m.account_id = ? AND m.competition_id = ?";
    return sql.firstCached(query, TeamTable::row, accountId, competitionId);
  }

  public List<Account> members(long teamId) {
    return sql.list(
        "SELECT a.* FROM account a JOIN member m ON m.account_id = a.id WHERE m.team_id = ?"
            + " ORDER BY a.name, a.id",
        AccountTable::account,
        teamId);
  }

  /** Counts the members, and the places that are kept for those invited to the team. */
  public long placesTaken(long teamId) {
    return sql.number(
        "SELECT (SELECT count(*) FROM member WHERE team_id = ?)"
            + " + (SELECT count(*) FROM invitation WHERE team_id = ? AND account_id IS NULL)",
        teamId,
        teamId);
  }

  /** Takes the account out of any other team in the competition. */
  public void addMember(Team team, long accountId) {
    sql.update(
        "INSERT INTO member (competition_id, account_id, team_id) VALUES (?, ?, ?)"
            + " ON CONFLICT (account_id, competition_id) DO UPDATE SET team_id = excluded.team_id",
        team.competitionId(),
        accountId,
        team.id());
  }

  public boolean removeMember(long teamId, long accountId) {
    return sql.update("DELETE FROM member WHERE team_id = ? AND account_id = ?", teamId, accountId)
        > 0;
  }

  /** Removes a team that has no members, nobody invited and no uploads. */
  public void removeIfUnused(long id) {
    if (placesTaken(id) + sql.number("SELECT count(*) FROM version WHERE team_id = ?", id) == 0) {
      sql.update("UPDATE invitation SET team_id = NULL WHERE team_id = ?", id);
      sql.update("DELETE FROM team WHERE id = ?", id);
    }
  }

  public void setCode(long id, String code) {
    sql.update("UPDATE team SET code = ? WHERE id = ?", code, id);
  }

  public void setExtension(long id, @Nullable Instant until) {
    sql.update("UPDATE team SET extended_to = ? WHERE id = ?", until, id);
  }

  public void setDisqualification(long id, @Nullable String reason) {
    sql.update("UPDATE team SET disqualification = ?, withdrawn = 0 WHERE id = ?", reason, id);
  }

  /** Disqualifies a team that nobody is left in, unless it is disqualified already. */
  public void withdraw(long id, String reason) {
    sql.update(
        "UPDATE team SET disqualification = ?, withdrawn = 1 WHERE id = ? AND disqualification IS"
            + " NULL",
        reason,
        id);
  }

  public void setActive(long id, int number) {
    sql.update("UPDATE team SET active_number = ? WHERE id = ?", number, id);
  }

  /** Reads a team's columns from any query that has them. */
  static Team team(ResultSet row, String idColumn) throws SQLException {
    return new Team(
        row.getLong(idColumn),
        row.getLong("competition_id"),
        row.getString("name"),
        row.getString("disqualification") != null,
        row.getInt("active_number"),
        row.getInt("staff") == 1,
        row.getInt("withdrawn") == 1);
  }

  private static Row row(ResultSet row) throws SQLException {
    return new Row(
        team(row, "id"),
        row.getString("code"),
        Sql.time(row, "extended_to"),
        Optional.ofNullable(row.getString("disqualification")),
        ProgressTable.rulings(row));
  }
}
