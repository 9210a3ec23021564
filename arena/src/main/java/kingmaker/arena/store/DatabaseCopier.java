package kingmaker.arena.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import org.jdbi.v3.core.Handle;

/** Copies all that one database holds into an empty one, of the same kind or the other. */
public final class DatabaseCopier {
  /** Every table that holds users' data, each after those that it refers to. */
  static final List<String> TABLES =
      List.of(
          "tournament",
          "edition",
          "entrant",
          "game",
          "game_log",
          "account",
          "credential",
          "competition",
          "team",
          "member",
          "invitation",
          "version",
          "upload",
          "check_game",
          "challenge",
          "listed_tournament",
          "game_seat",
          "assistant",
          "audit_entry",
          "sent_form",
          "announcement",
          "attachment");

  private static final int BATCH_ROWS = 1000;
  private static final long BATCH_BYTES = 8 << 20;

  private final Database from;
  private final Database to;

  private DatabaseCopier(Database from, Database to) {
    this.from = from;
    this.to = to;
  }

  /**
   * Copies the source as it is at one moment, in one transaction, and returns the count of rows by
   * table.
   */
  public static Map<String, Long> copy(Database from, Database to) {
    DatabaseCopier copier = new DatabaseCopier(from, to);
    Database.Lock claim = to.claimForServer();
    try (claim) {
      copier.requireEmpty();
      return from.read(
          source -> {
            // In SQLite, Jdbi's transactions would block the source's writers.
            if (!from.isOnServer()) {
              source.execute("BEGIN DEFERRED");
              try {
                return copier.copyAll(source);
              } finally {
                source.execute("ROLLBACK");
              }
            }
            return source.inTransaction(
                same -> {
                  same.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY");
                  return copier.copyAll(same);
                });
          });
    }
  }

  private void requireEmpty() {
    Sql target = new Sql(to);
    if (target.number("SELECT (SELECT count(*) FROM tournament) + (SELECT count(*) FROM account)")
        > 0) {
      throw new BadInputException(
          to.name()
              + " already has tournaments or accounts, and was left as it is. Name an empty one");
    }
  }

  private Map<String, Long> copyAll(Handle source) {
    return to.write(
        target -> {
          // If a server was started on the target but never set up, remove its setup link.
          target.execute("DELETE FROM credential");
          Map<String, Long> counts = new LinkedHashMap<>();
          for (String table : TABLES) {
            long rows = copyRows(table, source.getConnection(), target.getConnection());
            if (new Sql(to).number("SELECT count(*) FROM " + table) != rows) {
              throw new FailedException(
                  to.name() + " was changed meanwhile, so nothing was copied");
            }
            counts.put(table, rows);
            keepIdsUnused(table);
          }
          if (to.isOnServer()) {
            target.execute("ANALYZE " + String.join(", ", TABLES));
          }
          return counts;
        });
  }

  private long copyRows(String table, Connection source, Connection target) throws SQLException {
    try (Statement query = source.createStatement()) {
      query.setFetchSize(List.of("upload", "attachment").contains(table) ? 1 : BATCH_ROWS);
      try (ResultSet rows = query.executeQuery("SELECT * FROM " + table);
          PreparedStatement insert = target.prepareStatement(insertion(table, rows))) {
        int columns = rows.getMetaData().getColumnCount();
        long count = 0;
        long bytes = 0;
        while (rows.next()) {
          for (int column = 1; column <= columns; column++) {
            Object value = rows.getObject(column);
            insert.setObject(column, value instanceof String text ? to.storable(text) : value);
            bytes += value instanceof byte[] blob ? blob.length : 0;
          }
          insert.addBatch();
          if (++count % BATCH_ROWS == 0 || bytes > BATCH_BYTES) {
            insert.executeBatch();
            bytes = 0;
          }
        }
        insert.executeBatch();
        return count;
      }
    }
  }

  private static String insertion(String table, ResultSet rows) throws SQLException {
    ResultSetMetaData columns = rows.getMetaData();
    List<String> names = new ArrayList<>();
    for (int column = 1; column <= columns.getColumnCount(); column++) {
      names.add(columns.getColumnName(column));
    }
    return "INSERT INTO %s (%s) VALUES (%s)"
        .formatted(
            table,
            String.join(", ", names),
            String.join(", ", Collections.nCopies(names.size(), "?")));
  }

  /** Keeps the ids of deleted rows from being reused, since an old link may still contain one. */
  private void keepIdsUnused(String table) {
    long highest = highestId(table);
    Sql target = new Sql(to);
    if (highest > 0 && to.isOnServer()) {
      target.number("SELECT setval(pg_get_serial_sequence(?, 'id'), ?)", table, highest);
    } else if (highest > 0) {
      target.update("DELETE FROM sqlite_sequence WHERE name = ?", table);
      target.update("INSERT INTO sqlite_sequence (name, seq) VALUES (?, ?)", table, highest);
    }
  }

  /** Returns 0 for a table without generated ids. */
  private long highestId(String table) {
    Sql source = new Sql(from);
    if (from.isOnServer()) {
      return source.number(
          "SELECT max(last_value) FROM pg_sequences"
              + " WHERE schemaname = current_schema() AND sequencename = ?",
          table + "_id_seq");
    }
    String ownIds = "SELECT count(*) FROM pragma_table_info(?) WHERE name = 'id' AND pk = 1";
    return source.number(ownIds, table) == 0
        ? 0
        : Math.max(
            source.number("SELECT max(id) FROM " + table),
            source.number("SELECT max(seq) FROM sqlite_sequence WHERE name = ?", table));
  }
}
