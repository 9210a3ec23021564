package kingmaker.arena.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QueryCacheTest {
  private final AtomicInteger rowsRead = new AtomicInteger();
  private final Sql.Mapper<Integer> counted =
      row -> {
        rowsRead.incrementAndGet();
        return row.getInt(1);
      };

  private Path file;
  private Database database;
  private Sql sql;

  @BeforeEach
  void open(@TempDir Path folder) {
    file = folder.resolve("cache.db");
    database = Database.openShared(file.toString());
    sql = new Sql(database);
    sql.update("CREATE TABLE item (n INTEGER)");
    sql.update("INSERT INTO item VALUES (1), (2)");
  }

  @AfterEach
  void close() {
    database.close();
  }

  @Test
  void aQueryRunsOnceForEachSetOfValues() {
    for (int again = 0; again < 3; again++) {
      assertThat(from(1)).containsExactly(1, 2);
      assertThat(from(2)).containsExactly(2);
    }
    assertThat(rowsRead).hasValue(3);
  }

  @Test
  void aCommitIsSeenAtOnce() {
    for (int n = 3; n < 30; n++) {
      assertThat(from(n)).isEmpty();
      sql.update("INSERT INTO item VALUES (?)", n);
      assertThat(from(n)).containsExactly(n);
    }
  }

  @Test
  void aCommitFromOutsideThePoolIsSeenAtOnce() throws SQLException {
    assertThat(from(1)).containsExactly(1, 2);
    try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + file);
        Statement statement = other.createStatement()) {
      statement.execute("DELETE FROM item WHERE n = 1");
    }
    assertThat(from(1)).containsExactly(2);
  }

  @Test
  void onlyATransactionItselfSeesWhatItHasNotCommitted() {
    assertThat(from(1)).containsExactly(1, 2);
    Runnable rolledBack =
        () -> {
          sql.update("INSERT INTO item VALUES (3)");
          assertThat(from(1)).containsExactly(1, 2, 3);
          assertThat(CompletableFuture.supplyAsync(() -> from(1)).join()).containsExactly(1, 2);
          throw new IllegalStateException("roll back");
        };
    assertThatThrownBy(() -> database.atomically(rolledBack)).hasMessageContaining("roll back");
    assertThat(from(1)).containsExactly(1, 2);
  }

  @Test
  void aResultIsNotKeptPastACommitDuringItsQuery() {
    Sql.Mapper<Integer> overtaken =
        row -> {
          if (rowsRead.getAndIncrement() == 0) {
            CompletableFuture.runAsync(() -> sql.update("DELETE FROM item")).join();
          }
          return row.getInt(1);
        };
    assertThat(sql.listCached("SELECT n FROM item", overtaken)).containsExactly(1, 2);
    assertThat(sql.listCached("SELECT n FROM item", overtaken)).isEmpty();
  }

  private List<Integer> from(int least) {
    return sql.listCached("SELECT n FROM item WHERE n >= ? ORDER BY n", counted, least);
  }
}
