package kingmaker.arena.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The files that organisers hand out in their competitions. */
public final class AttachmentTable {
  public record Attachment(long id, String fileName, int size, Instant added) {}

  private final Sql sql;

  public AttachmentTable(Database database) {
    sql = new Sql(database);
  }

  public void insert(long competitionId, String fileName, byte[] content, Instant added) {
    sql.update(
        "INSERT INTO attachment (competition_id, file_name, size, added_at, content) VALUES (?, ?,"
            + " ?, ?, ?)",
        competitionId,
        fileName,
        content.length,
        added,
        content);
  }

  /** Returns the oldest first. */
  public List<Attachment> in(long competitionId) {
    return sql.list(
        "SELECT id, file_name, size, added_at FROM attachment WHERE competition_id = ? ORDER BY id",
        row ->
            new Attachment(
                row.getLong("id"),
                row.getString("file_name"),
                row.getInt("size"),
                Instant.ofEpochMilli(row.getLong("added_at"))),
        competitionId);
  }

  public Optional<byte[]> content(long id) {
    return sql.first("SELECT content FROM attachment WHERE id = ?", row -> row.getBytes(1), id);
  }

  public void remove(long id) {
    sql.update("DELETE FROM attachment WHERE id = ?", id);
  }
}
