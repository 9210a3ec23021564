package kingmaker.arena.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StatementCacheTest {
  private final StatementCache cache = new StatementCache();
  private Connection connection;

  @BeforeEach
  void open() throws SQLException {
    connection = DriverManager.getConnection("jdbc:sqlite::memory:");
  }

  @AfterEach
  void close() throws SQLException {
    connection.close();
  }

  @Test
  void theLeastRecentlyUsedStatementIsClosedWhenTheCacheIsFull() throws SQLException {
    PreparedStatement often = statement("SELECT 'often'");
    PreparedStatement once = statement("SELECT 'once'");
    for (int other = 0; other < StatementCache.SIZE; other++) {
      statement("SELECT " + other);
      assertThat(statement("SELECT 'often'")).isSameAs(often);
    }
    assertThat(once.isClosed()).isTrue();
    assertThat(often.isClosed()).isFalse();
  }

  @Test
  void aNestedQueryGetsAStatementOfItsOwn() throws SQLException {
    statement("SELECT 1");
    List<PreparedStatement> both =
        cache.run(connection, "SELECT 1", outer -> List.of(outer, statement("SELECT 1")));
    assertThat(both.get(0).isClosed()).isFalse();
    assertThat(both.get(1).isClosed()).isTrue();
  }

  @Test
  void aStatementThatFailedIsNotUsedAgain() throws SQLException {
    String overflow = "SELECT abs(-9223372036854775807 - 1)";
    PreparedStatement failing = statement(overflow);
    assertThatThrownBy(() -> cache.run(connection, overflow, PreparedStatement::executeQuery))
        .hasMessageContaining("overflow");
    assertThat(failing.isClosed()).isTrue();
    assertThat(statement(overflow)).isNotSameAs(failing);
  }

  private PreparedStatement statement(String query) throws SQLException {
    return cache.run(connection, query, statement -> statement);
  }
}
