package kingmaker.arena.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Uploads, with their bytes. */
public final class VersionTable {
  private static final String SELECT =
      """
      SELECT v.*, t.competition_id, t.name, t.disqualification, t.active_number, t.staff, t.withdrawn,
        a.name AS uploader
      FROM version v JOIN team t ON t.id = v.team_id JOIN account a ON a.id = v.account_id WHERE
      """;

  private final Sql sql;

  public VersionTable(Database database) {
    sql = new Sql(database);
  }

  /** Call this in a transaction. */
  public Version insert(
      long teamId, long accountId, String fileName, byte[] content, Instant received) {
    long number = sql.number("SELECT count(*) + 1 FROM version WHERE team_id = ?", teamId);
    long id =
        sql.insert(
            "INSERT INTO version (team_id, number, account_id, file_name, size, received_at, state)"
                + " VALUES (?, ?, ?, ?, ?, ?, 'PENDING')",
            teamId,
            number,
            accountId,
            fileName,
            content.length,
            received);
    sql.update("INSERT INTO upload (version_id, content) VALUES (?, ?)", id, content);
    // A new upload takes precedence over the version that the team chose before a recheck.
    forgetChoice(teamId);
    return find(id).orElseThrow();
  }

  public Optional<Version> find(long id) {
    return where("v.id = ?", id).stream().findFirst();
  }

  public byte[] content(long id) {
    return sql.first("SELECT content FROM upload WHERE version_id = ?", row -> row.getBytes(1), id)
        .orElseThrow();
  }

  /** Returns the newest first. */
  public List<Version> of(long teamId) {
    return where("v.team_id = ? ORDER BY v.number DESC", teamId);
  }

  /** Returns the newest uploads of all the account's teams. */
  public List<Version> ofMember(long accountId, int limit) {
    return where(
        "v.team_id IN (SELECT team_id FROM member WHERE account_id = ?) ORDER BY v.id DESC LIMIT ?",
        accountId,
        limit);
  }

  /** Leaves out the empty rows that {@link Eraser} keeps. */
  public List<Version> newest(int limit) {
    return where("v.size > 0 ORDER BY v.id DESC LIMIT ?", limit);
  }

  /** Returns new uploads, the oldest first, and then those to check again, the newest first. */
  public List<Version> pending() {
    return where(
        "v.state = 'PENDING' ORDER BY CASE v.recheck WHEN 0 THEN v.id END NULLS LAST, v.id DESC");
  }

  public void markLate(long id) {
    sql.update("UPDATE version SET late = 1 WHERE id = ?", id);
  }

  /** Makes all of a competition's uploads pending again, and leaves no version active. */
  public void recheckAll(long competitionId) {
    sql.update(
        """
        UPDATE version SET state = 'PENDING', recheck = CASE WHEN recheck = 2 OR id IN (
          SELECT v.id FROM version v JOIN team t ON t.id = v.team_id AND t.active_number = v.number
          JOIN version newer ON newer.team_id = t.id AND newer.number > v.number
          WHERE newer.state = 'PASSED') THEN 2 ELSE 1 END
        WHERE state <> 'PENDING' AND team_id IN (SELECT id FROM team WHERE competition_id = ?)
        """,
        competitionId);
    sql.update("UPDATE team SET active_number = 0 WHERE competition_id = ?", competitionId);
  }

  /** Returns whether the team had chosen this version over a later one before a recheck. */
  public boolean wasChosen(long id) {
    return sql.number("SELECT recheck FROM version WHERE id = ?", id) == 2;
  }

  /** Undoes {@link #wasChosen} for all of a team's versions. */
  public void forgetChoice(long teamId) {
    sql.update("UPDATE version SET recheck = 1 WHERE team_id = ? AND recheck = 2", teamId);
  }

  /** Returns each team's newest upload. */
  public List<Version> latest(long competitionId) {
    return where(
        "t.competition_id = ? AND t.staff = 0 AND v.number = (SELECT max(number) FROM version WHERE"
            + " team_id = t.id)",
        competitionId);
  }

  public List<Version> active(long competitionId) {
    return where(
        "t.competition_id = ? AND v.number = t.active_number AND t.disqualification IS NULL"
            + " AND t.staff = 0 ORDER BY t.id",
        competitionId);
  }

  public List<Version> finalists(long competitionId) {
    return where("t.competition_id = ? AND v.number = t.final_number ORDER BY t.id", competitionId);
  }

  /**
   * Returns the fingerprints of the versions that may be due to play or be checked again: the
   * active ones, finalists, and those graded early. Of an archived competition only the staff bots
   * count, which people can still play against.
   */
  public List<String> fingerprintsInPlay() {
    return sql.list(
        """
        SELECT v.fingerprint FROM version v JOIN team t ON t.id = v.team_id
        JOIN competition c ON c.id = t.competition_id
        WHERE (c.status = 'ACTIVE' OR t.staff = 1) AND v.fingerprint <> ''
          AND (v.number IN (t.active_number, t.final_number, t.early_number) OR v.state = 'PENDING')
        """,
        row -> row.getString(1));
  }

  public boolean anyIn(long competitionId) {
    return !where("t.competition_id = ? LIMIT 1", competitionId).isEmpty();
  }

  /** Returns when the team's uploads after {@code since} came, the oldest first. */
  public List<Instant> times(long teamId, Instant since) {
    return sql.list(
        "SELECT received_at FROM version WHERE team_id = ? AND received_at > ? ORDER BY 1",
        row -> Instant.ofEpochMilli(row.getLong(1)),
        teamId,
        since);
  }

  /** Returns the number of the team's last version that has passed, or 0. */
  public int lastPassed(long teamId) {
    return (int)
        sql.number(
            "SELECT max(number) FROM version WHERE team_id = ? AND state = 'PASSED'", teamId);
  }

  /**
   * Returns false, and changes nothing, if the version is no longer pending. A chosen version that
   * fails stays chosen, since the organiser may mend the rules again.
   */
  public boolean settle(long id, Version.State state, Version.Findings found) {
    return sql.update(
            "UPDATE version SET state = ?, fingerprint = ?, summary = ?, build_output = ?, verdict"
                + " = ?, recheck = CASE WHEN recheck = 2 AND ? = 1 THEN 2 ELSE 0 END WHERE id = ?"
                + " AND state = 'PENDING'",
            state.name(),
            found.fingerprint(),
            found.summary(),
            found.buildOutput(),
            found.verdict(),
            state == Version.State.FAILED ? 1 : 0,
            id)
        > 0;
  }

  private List<Version> where(String condition, Object... values) {
    return sql.list(SELECT + condition, VersionTable::version, values);
  }

  private static Version version(ResultSet row) throws SQLException {
    return new Version(
        row.getLong("id"),
        TeamTable.team(row, "team_id"),
        row.getInt("number"),
        row.getString("uploader"),
        row.getString("file_name"),
        row.getInt("size"),
        Instant.ofEpochMilli(row.getLong("received_at")),
        Version.State.valueOf(row.getString("state")),
        new Version.Findings(
            row.getString("fingerprint"),
            row.getString("summary"),
            row.getString("build_output"),
            row.getString("verdict")),
        row.getInt("late") == 1);
  }
}
