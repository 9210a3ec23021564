package kingmaker.arena.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The competitions of a site. */
public final class CompetitionTable {
  /** {@code settings} is JSON that the store does not parse. */
  public record Row(
      long id,
      String slug,
      String settings,
      Lifecycle status,
      Optional<String> joinCode,
      boolean paused,
      boolean finalBegun,
      boolean finished,
      CompetitionProgress progress) {}

  private final Sql sql;

  public CompetitionTable(Database database) {
    sql = new Sql(database);
  }

  /** From now on the games of these tournaments go into the {@link GameIndex}. */
  public long insert(String slug, String settings, String joinCode, List<String> tournaments) {
    long id =
        sql.insert(
            "INSERT INTO competition (slug, settings, join_code, grade_release)"
                + " VALUES (?, ?, ?, 'HIDDEN')",
            slug,
            settings,
            joinCode);
    for (String name : tournaments) {
      sql.update("INSERT INTO listed_tournament (name, competition_id) VALUES (?, ?)", name, id);
    }
    return id;
  }

  /** Returns those that are not deleted, the newest first. */
  public List<Row> all() {
    return sql.list(
        "SELECT * FROM competition WHERE status <> 'DELETED' ORDER BY id DESC",
        CompetitionTable::row);
  }

  public Row get(long id) {
    return sql.first("SELECT * FROM competition WHERE id = ?", CompetitionTable::row, id)
        .orElseThrow();
  }

  public Optional<Row> withSlug(String slug) {
    return sql.firstCached("SELECT * FROM competition WHERE slug = ?", CompetitionTable::row, slug);
  }

  public Optional<Row> withCode(String code) {
    return sql.first("SELECT * FROM competition WHERE join_code = ?", CompetitionTable::row, code);
  }

  public void setSettings(long id, String settings) {
    sql.update("UPDATE competition SET settings = ? WHERE id = ?", settings, id);
  }

  public void setStatus(long id, Lifecycle status) {
    sql.update("UPDATE competition SET status = ? WHERE id = ?", status.name(), id);
  }

  public void setJoinCode(long id, @Nullable String code) {
    sql.update("UPDATE competition SET join_code = ? WHERE id = ?", code, id);
  }

  public void setPaused(long id, boolean paused) {
    sql.update("UPDATE competition SET paused = ? WHERE id = ?", paused, id);
  }

  /** Makes finalists of the active versions of the teams that are not disqualified. */
  public void beginFinal(long id, Instant now) {
    sql.update("UPDATE competition SET final_at = ? WHERE id = ?", now, id);
    sql.update(
        "UPDATE team SET final_number = active_number"
            + " WHERE competition_id = ? AND disqualification IS NULL AND staff = 0",
        id);
  }

  public void finish(long id, Instant now) {
    sql.update(
        "UPDATE competition SET finished_at = ?"
            + " WHERE id = ? AND final_at IS NOT NULL AND finished_at IS NULL",
        now,
        id);
  }

  private static Row row(ResultSet row) throws SQLException {
    return new Row(
        row.getLong("id"),
        row.getString("slug"),
        row.getString("settings"),
        Lifecycle.valueOf(row.getString("status")),
        Optional.ofNullable(row.getString("join_code")),
        row.getInt("paused") == 1,
        Sql.time(row, "final_at").isPresent(),
        Sql.time(row, "finished_at").isPresent(),
        ProgressTable.progress(row));
  }
}
