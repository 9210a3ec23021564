package kingmaker.arena.server.competition;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import kingmaker.arena.store.Backup;
import kingmaker.arena.store.CompetitionTable;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.DatabaseCopier;
import kingmaker.arena.store.Version;
import kingmaker.arena.testing.TestPostgres;
import org.junit.jupiter.api.Test;

class RestoreIT extends CompetitionFixture {
  private static String query(Path database, String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database);
        Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery(sql)) {
      rows.next();
      return rows.getString(1);
    }
  }

  @Test
  void aCopyMadeDuringUploadsIsAWholeSite() throws SQLException {
    Competition cup = create("uploads_per_hour=1000");
    Actor ada = enter(cup, "ada");
    String token = services.accounts().newToken(ada, "");
    Version good = pass(upload(ada, cup));
    CompletableFuture<Void> uploads =
        CompletableFuture.runAsync(() -> IntStream.range(0, 40).forEach(i -> upload(ada, cup)));
    int acknowledged = upload(ada, cup).number();
    Path copy = dir.resolve("it's a copy.db");
    Backup.write(location, copy);
    uploads.join();

    try (CompetitionServices restored = open(copy)) {
      assertThat(restored.accounts().logIn("ada", PASSWORD, "a").actor()).isEqualTo(ada);
      assertThat(restored.accounts().byToken(token)).isEqualTo(ada);
      assertThat(restored.admin().active(cup)).containsExactly(good);
      assertThat(restored.versions().recent(ada))
          .hasSizeGreaterThanOrEqualTo(acknowledged)
          .allSatisfy(
              v ->
                  assertThat(restored.versions().content(ada, v.id()))
                      .isEqualTo(bytes("print(1)")));
      assertThat(restored.versions().upload(ada, cup, "new.py", bytes("x")).state())
          .isEqualTo(Version.State.PENDING);
    }
    assertThat(query(copy, "PRAGMA journal_mode")).isEqualTo("wal");
  }

  @Test
  void aSiteCopiedToPostgresGoesOnAndGivesNoIdAgain() {
    Competition cup = create();
    Actor ada = enter(cup, "ada");
    Version good = pass(upload(ada, cup));
    Actor bob = enter(cup, "bob");
    long gone = team(bob, cup).id();
    services.teams().removeMember(organiser, gone, id(bob));
    String url = TestPostgres.shared().migrated();
    try (Database target = Database.open(url)) {
      DatabaseCopier.copy(services.database(), target);
    }

    services.close();
    services = open(url);
    assertThat(services.accounts().logIn("ada", PASSWORD, "a").actor()).isEqualTo(ada);
    assertThat(services.admin().active(cup)).containsExactly(good);
    assertThat(services.versions().content(ada, good.id())).isEqualTo(bytes("print(1)"));
    assertThat(services.admin().teams(cup)).hasSize(1);
    assertThat(team(enter(cup, "eve"), cup).id()).isGreaterThan(gone);
    assertThat(upload(ada, cup).number()).isEqualTo(2);
  }

  @Test
  void aNulInAnyTextFailsNoQuery() {
    Competition cup = create();
    Version version = upload(enter(cup, "ada"), cup);
    services.admin().fail(version, new Version.Findings("", "", "a\0b", ""));

    assertThat(services.admin().version(version.id()).findings().buildOutput()).matches("a.b");
    assertThat(services.database().tournaments().find("\0")).isEmpty();
    assertThat(new CompetitionTable(services.database()).withSlug("\0")).isEmpty();
  }
}
