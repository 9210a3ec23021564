package kingmaker.arena.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.Needs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each format, played by real processes. */
class FormatsIT {
  private static final String VALLEY = "game = 'kings-valley'\nmax_plies = 10\n";
  private static final String SPRT = VALLEY + "format = 'sprt'\nsprt.elo1 = 120\n";

  @TempDir Path dir;

  @BeforeEach
  void copyBot() throws IOException {
    Needs.program("python3");
    Files.copy(Path.of("src/test/resources/formats/quitter.py"), dir.resolve("quitter.py"));
  }

  @Test
  void sampledRoundRobinOfThreeSeatsGivesAllTheSameGames() throws Exception {
    write(
        "game = 'king-of-the-hill'\nplayers = 3\nmax_plies = 100\ngames_per_bot = 9",
        "0.9 1 1 1".split(" "));
    assertThat(column(playedThreeWays(), "games")).containsExactly("9", "9", "9", "9");
  }

  @Test
  void gauntletIsExtendedByABotAndARound() throws Exception {
    write(VALLEY + "format = 'gauntlet'\ngauntlet = 'b1'\nrounds = 2", "1", "0", "1");
    assertThat(column(playedThreeWays(), "games")).containsExactly("8", "4", "4");
    List<String> before = games("one");
    write(VALLEY + "format = 'gauntlet'\ngauntlet = ['b1']\nrounds = 3", "1", "0", "1", "1");
    assertThat(column(run("one").json(), "games")).containsExactly("18", "6", "6", "6");
    assertThat(games("one")).containsAll(before);
  }

  @Test
  void swissIsExtendedByARound() throws Exception {
    String[] bots = {"0", "0.3", "0.5", "0.7", "1"};
    write(VALLEY + "format = 'swiss'\nrounds = 3\npoints = {win = 3, draw = 1}", bots);
    assertThat(column(playedThreeWays(), "buchholz")).hasSize(5);
    List<String> before = games("one");
    write(VALLEY + "format = 'swiss'\nrounds = 5\npoints = {win = 3, draw = 1}", bots);
    assertThat(column(run("one").json(), "games")).containsOnly("8");
    assertThat(games("one")).startsWith(before.toArray(String[]::new));
    assertThat(table("one")).contains("Buchholz", "Byes, each worth two wins: b");
  }

  @Test
  void knockoutCrownsTheBotThatNeverResignsAndKeepsItsMatchLength() throws Exception {
    String[] bots = {"1", "1", "1", "1", "0"};
    write(VALLEY + "format = 'knockout'\nrounds = 2", bots);
    JsonObject standings = playedThreeWays();
    assertThat(column(standings, "name")).containsExactly("b4", "b1", "b2", "b0", "b3");
    assertThat(column(standings, "reached")).startsWith("winner", "final", "semi-finals");
    assertThat(table("one")).contains("b4 [5] beats b0 [1], 4 to 0", "Winner: b4");
    write(VALLEY + "format = 'knockout'\nrounds = 3", bots);
    assertThat(Cli.run("run", file(), "--db", db("one")).expect(2).err())
        .contains("the length of a match, was 2 and is now 3");
  }

  @Test
  void sprtKeepsExactlyTheGamesOfItsVerdict() throws Exception {
    write(SPRT, "0.2", "0.7");
    JsonObject standings = playedThreeWays();
    JsonObject sprt = standings.getAsJsonObject("sprt");
    assertThat(sprt.keySet()).contains("pairs", "lower", "elo", "elo_error", "los");
    assertThat(sprt.get("llr").getAsDouble()).isGreaterThan(sprt.get("upper").getAsDouble());
    assertThat(sprt.get("games")).isEqualTo(standings.get("games"));
    assertThat(table("one")).contains("H1 accepted", "b0 is stronger than b1 by");
  }

  @Test
  void sprtBetweenBotsThatAlwaysPlayAlikeGivesUp() throws IOException {
    write(SPRT + "opening_plies = 0", "first", "first");
    assertThat(run("one").json().get("games").getAsInt()).isEqualTo(102);
    assertThat(table("one")).contains("the bots keep playing the same games");
  }

  @Test
  void failedStartsOfASwissAreReplayedOnlyInItsLastRound() throws IOException {
    write(VALLEY + "format = 'swiss'\nrounds = 2", "0", "0.4", "0.5", "0.6");
    Path broken = Files.createFile(dir.resolve("broken-0"));
    run("one");
    List<String> firstRound = games("one").subList(0, 4);
    Files.delete(broken);
    Cli again = run("one");
    assertThat(again.err()).contains("Trying again: 2 games");
    assertThat(column(again.json(), "forfeits")).containsExactlyInAnyOrder("2", "0", "0", "0");
    assertThat(games("one")).hasSize(8).containsAll(firstRound);
  }

  /** Plays a game at a time, two at a time, and on from a store that lacks the later games. */
  private JsonObject playedThreeWays() throws SQLException {
    JsonObject standings = run("one", "--concurrency=1").json();
    List<String> games = games("one");
    assertThat(run("two", "--concurrency=2").json()).isEqualTo(standings);
    assertThat(games("two")).isEqualTo(games);

    int half = games.size() / 2;
    try (Connection store = DriverManager.getConnection("jdbc:sqlite:" + db("two"));
        Statement sql = store.createStatement()) {
      sql.execute("PRAGMA foreign_keys = ON");
      int lost =
          sql.executeUpdate("DELETE FROM game WHERE id > " + half + " OR id = " + (half - 1));
      assertThat(lost).isGreaterThan(half);
    }
    assertThat(run("two", "--concurrency=2").json()).isEqualTo(standings);
    assertThat(games("two")).isEqualTo(games);
    assertThat(run("two").err()).contains("nothing to play");
    return standings;
  }

  private void write(String settings, String... styles) throws IOException {
    StringBuilder text = new StringBuilder(settings + "\ntime.move_ms = 20000\n");
    for (int bot = 0; bot < styles.length; bot++) {
      text.append(
          "[[bots]]%nname = 'b%s'%ncommand = 'python3 -S quitter.py %s'%n"
              .formatted(bot, styles[bot]));
    }
    Files.writeString(file(), text);
  }

  private Cli run(String database) {
    return run(database, "--concurrency=1");
  }

  private Cli run(String database, String concurrency) {
    return Cli.run("run", file(), "--db", db(database), concurrency, "--format=json").expect(0);
  }

  private String table(String database) {
    return Cli.run("standings", "--db", db(database)).expect(0).out();
  }

  private List<String> games(String database) {
    List<String> fields = List.of("id", "block", "round", "players", "moves", "ranks");
    return Cli.run("export", "--db", db(database)).expect(0).jsonLines().stream()
        .map(game -> fields.stream().map(game::get).toList().toString())
        .toList();
  }

  private static List<String> column(JsonObject standings, String name) {
    return standings.getAsJsonArray("standings").asList().stream()
        .map(row -> row.getAsJsonObject().get(name).getAsString())
        .toList();
  }

  private Path file() {
    return dir.resolve("cup.toml");
  }

  private Path db(String name) {
    return dir.resolve(name + ".db");
  }
}
