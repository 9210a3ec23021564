package kingmaker.arena.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteFileIT {
  @Test
  void aConnectionAsksMacOsForAFullSync(@TempDir Path dir) throws IOException {
    SqliteFile file = SqliteFile.open(dir.resolve("k.db"));
    try (Handle sql = Jdbi.open(file.dataSource())) {
      assertThat(sql.createQuery("PRAGMA fullfsync").mapTo(int.class).one()).isEqualTo(1);
    } finally {
      file.close();
    }
  }

  @Test
  void theHostOfAWindowsShareMovesIntoThePath() {
    assertThat(SqliteFile.sqliteUri(URI.create("file://host/my%20share/k.db")))
        .isEqualTo("file:////host/my%20share/k.db");
    assertThat(SqliteFile.sqliteUri(URI.create("file:///C:/k.db"))).isEqualTo("file:///C:/k.db");
  }
}
