package kingmaker.arena.store;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The log of who changed what and when. */
public final class AuditTable {
  /** One change. {@code team} is the name of the team that it concerns, or empty. */
  public record Change(long id, Instant time, String author, String team, String action) {}

  private final Sql sql;

  public AuditTable(Database database) {
    sql = new Sql(database);
  }

  /** {@code competitionId} is null for a change to the whole site. */
  public void insert(
      @Nullable Long competitionId, Instant time, String author, String team, String action) {
    sql.update(
        "INSERT INTO audit_entry (competition_id, made_at, author, team, action) VALUES (?, ?, ?,"
            + " ?, ?)",
        competitionId,
        time,
        author,
        team,
        action);
  }

  /** Returns a competition's changes with an id below {@code before}, the newest first. */
  public List<Change> in(long competitionId, long before, int limit) {
    return where("competition_id = ?", competitionId, before, limit);
  }

  /** Like {@link #in}, for the changes to the whole site. */
  public List<Change> ofSite(long before, int limit) {
    return where("competition_id IS NULL", before, limit);
  }

  private List<Change> where(String condition, Object... values) {
    return sql.list(
        "SELECT * FROM audit_entry WHERE " + condition + " AND id < ? ORDER BY id DESC LIMIT ?",
        row ->
            new Change(
                row.getLong("id"),
                Instant.ofEpochMilli(row.getLong("made_at")),
                row.getString("author"),
                row.getString("team"),
                row.getString("action")),
        values);
  }
}
