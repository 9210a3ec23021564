package kingmaker.arena.store;

import java.time.Instant;
import java.util.List;

/** What organisers have announced in their competitions. */
public final class AnnouncementTable {
  public record Announcement(long id, Instant posted, String author, String markdown) {}

  private final Sql sql;

  public AnnouncementTable(Database database) {
    sql = new Sql(database);
  }

  public void insert(long competitionId, Instant posted, String author, String markdown) {
    sql.update(
        "INSERT INTO announcement (competition_id, posted_at, author, markdown) VALUES (?, ?, ?,"
            + " ?)",
        competitionId,
        posted,
        author,
        markdown);
  }

  /** Returns the newest first. */
  public List<Announcement> in(long competitionId, int limit) {
    return sql.listCached(
        "SELECT * FROM announcement WHERE competition_id = ? ORDER BY id DESC LIMIT ?",
        row ->
            new Announcement(
                row.getLong("id"),
                Instant.ofEpochMilli(row.getLong("posted_at")),
                row.getString("author"),
                row.getString("markdown")),
        competitionId,
        limit);
  }

  public void update(long id, String markdown) {
    sql.update("UPDATE announcement SET markdown = ? WHERE id = ?", markdown, id);
  }

  public void remove(long id) {
    sql.update("DELETE FROM announcement WHERE id = ?", id);
  }
}
