package kingmaker.arena.store;

import java.time.Duration;
import java.time.Instant;

/** The hashes of the forms that the site has carried out. */
public final class SentFormTable {
  private final Sql sql;

  public SentFormTable(Database database) {
    sql = new Sql(database);
  }

  public boolean has(String hash) {
    return sql.number("SELECT count(*) FROM sent_form WHERE hash = ?", hash) > 0;
  }

  /** Also drops the hashes that are older than {@code kept}. */
  public void add(String hash, Instant now, Duration kept) {
    sql.database()
        .atomically(
            () -> {
              sql.update("DELETE FROM sent_form WHERE sent_at < ?", now.minus(kept));
              sql.update(
                  "INSERT INTO sent_form (hash, sent_at) VALUES (?, ?) ON CONFLICT DO NOTHING",
                  hash,
                  now);
            });
  }
}
