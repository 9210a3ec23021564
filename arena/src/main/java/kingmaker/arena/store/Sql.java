package kingmaker.arena.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Helpers for the kinds of statement that most tables run. */
record Sql(Database database) {
  interface Mapper<T> {
    T map(ResultSet row) throws SQLException;
  }

  /** Every request runs several of these, so it binds plain JDBC statements. */
  <T> List<T> list(String query, Mapper<T> mapper, @Nullable Object... values) {
    StatementCache.Use<List<T>> read =
        statement -> {
          @Nullable Object[] bound = bound(values);
          for (int i = 0; i < bound.length; i++) {
            statement.setObject(i + 1, bound[i]);
          }
          List<T> items = new ArrayList<>();
          try (ResultSet rows = statement.executeQuery()) {
            while (rows.next()) {
              items.add(mapper.map(rows));
            }
          }
          return items;
        };
    return database.read(sql -> database.statements.run(sql.getConnection(), query, read));
  }

  /** Like {@link #list}, for the lookups that most requests repeat. The rows must be immutable. */
  <T> List<T> listCached(String query, Mapper<T> mapper, Object... values) {
    return database.cached(
        List.of(query, mapper, List.of(values)), () -> list(query, mapper, values));
  }

  <T> Optional<T> first(String query, Mapper<T> mapper, @Nullable Object... values) {
    return list(query, mapper, values).stream().findFirst();
  }

  <T> Optional<T> firstCached(String query, Mapper<T> mapper, Object... values) {
    return listCached(query, mapper, values).stream().findFirst();
  }

  long number(String query, @Nullable Object... values) {
    return first(query, row -> row.getLong(1), values).orElseThrow();
  }

  /** Returns the number of rows changed. */
  int update(String statement, @Nullable Object... values) {
    return database.write(sql -> sql.execute(statement, bound(values)));
  }

  /** Returns the new row's id. */
  long insert(String statement, @Nullable Object... values) {
    return database.write(sql -> number(statement + " RETURNING id", values));
  }

  static Optional<Instant> time(ResultSet row, String column) throws SQLException {
    long millis = row.getLong(column);
    return row.wasNull() ? Optional.empty() : Optional.of(Instant.ofEpochMilli(millis));
  }

  private @Nullable Object[] bound(@Nullable Object[] values) {
    @Nullable Object[] bound = values.clone();
    for (int i = 0; i < bound.length; i++) {
      if (bound[i] instanceof Instant time) {
        bound[i] = time.toEpochMilli();
      } else if (bound[i] instanceof Boolean flag) {
        bound[i] = flag ? 1 : 0;
      } else if (bound[i] instanceof String text) {
        bound[i] = database.storable(text);
      }
    }
    return bound;
  }
}
