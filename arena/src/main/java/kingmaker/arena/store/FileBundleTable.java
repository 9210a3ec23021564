package kingmaker.arena.store;

import java.util.Optional;

/** Archives of the files that workers need, each under the hash of its content. */
public final class FileBundleTable {
  private final Sql sql;

  public FileBundleTable(Database database) {
    sql = new Sql(database);
  }

  /** Sends the content only if the database lacks it. */
  public void put(String hash, byte[] content) {
    if (sql.update("UPDATE parcel SET used_at = now() WHERE hash = ?", hash) == 0) {
      sql.update(
          "INSERT INTO parcel (hash, content) VALUES (?, ?) ON CONFLICT DO NOTHING", hash, content);
    }
  }

  public Optional<byte[]> get(String hash) {
    return sql.first("SELECT content FROM parcel WHERE hash = ?", row -> row.getBytes(1), hash);
  }

  /**
   * Deletes the archives that no coordinator has used recently: those last sent a week before any
   * coordinator of the last week began.
   */
  public void prune() {
    sql.update(
        "DELETE FROM parcel WHERE used_at"
            + " < (SELECT coalesce(min(opened_at), now()) FROM handout"
            + " WHERE seen_at > now() - interval '7 days') - interval '7 days'");
  }
}
