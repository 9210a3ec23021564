package kingmaker.arena.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.testing.TestPostgres;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchemaIT {
  @TempDir Path dir;

  @Test
  void bothDatabasesHaveTheSameColumnsAndACopyTakesEveryTable() {
    try (Database file = Database.openOrCreate(dir.resolve("a.db").toString());
        Database server = Database.open(TestPostgres.shared().migrated())) {
      assertThat(
              texts(
                  file,
                  "SELECT name FROM sqlite_master WHERE type = 'table'"
                      + " AND name NOT IN ('flyway_schema_history', 'sqlite_sequence')"))
          .containsExactlyInAnyOrderElementsOf(DatabaseCopier.TABLES);
      for (String table : DatabaseCopier.TABLES) {
        assertThat(
                texts(
                    server,
                    "SELECT column_name FROM information_schema.columns WHERE table_schema ="
                        + " 'public' AND table_name = ? ORDER BY ordinal_position",
                    table))
            .isEqualTo(texts(file, "SELECT name FROM pragma_table_info(?)", table));
      }
    }
  }

  private static List<String> texts(Database database, String query, Object... values) {
    return new Sql(database).list(query, row -> row.getString(1), values);
  }
}
