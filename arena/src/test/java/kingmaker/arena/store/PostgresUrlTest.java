package kingmaker.arena.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.Map;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.Credentials;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresUrlTest {
  @ParameterizedTest
  @CsvSource({
    "jdbc:postgresql://db:5433/arena?user=ann&password=s3cret, s3cret",
    "jdbc:postgresql://db:5433/arena?PASSWORD=s3cret%26&user=ann, s3cret&",
    "postgres://ann:s3cret+%2F@db:5433/arena, s3cret+/",
    "' JDBC:PostgreSQL://ann:s3cret@x@db:5433/arena ', s3cret@x",
    "postgresql://ann@db:5433/arena, from the environment"
  })
  void everyUsualFormGivesOneUrlWithThePasswordApart(String written, String password) {
    PostgresUrl url = PostgresUrl.parse(written, Map.of("PGPASSWORD", "from the environment"));

    assertThat(url).hasToString("jdbc:postgresql://db:5433/arena?user=ann");
    assertThat(url.dataSource().getPassword()).isEqualTo(password);
    assertThat(Credentials.hidden("at " + written)).doesNotContain("s3cret", "@x");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "postgres://ann:s3/cret@db/arena",
        "postgres://ann:s3?cret@db/arena",
        "jdbc:postgresql://db/arena?password=s3&cret",
        "jdbc:postgresql://db/arena?password=s3%cret",
        "jdbc:postgresql://db/arena;password=s3cret",
        "jdbc:postgresql://db/arena&password=s3cret",
        "jdbc:postgresql://db/arena?user=ann;password=s3cret",
        "jdbc:postgresql://db:99999/arena?password=s3cret"
      })
  void anUnclearUrlIsNotRepeated(String written) {
    assertThatThrownBy(() -> PostgresUrl.parse(written, Map.of()))
        .isInstanceOf(BadInputException.class)
        .hasMessageNotContaining("cret");
  }

  @Test
  void aBotsEnvironmentLosesEveryVariableWithAPassword() {
    Map<String, String> environment =
        new HashMap<>(
            Map.of(
                "PGPASSWORD", "a",
                "KINGMAKER_DB_PASSWORD", "b",
                "DATABASE_URL", "postgres://ann:c@db/arena",
                "PLAIN_URL", "postgres://ann@db:5432/arena",
                "OWN_API", "https://example.org/?password=d"));
    Credentials.removeFrom(environment);
    assertThat(environment).containsOnlyKeys("PLAIN_URL", "OWN_API");
  }
}
