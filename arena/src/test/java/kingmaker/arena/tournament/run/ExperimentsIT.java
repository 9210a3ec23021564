package kingmaker.arena.tournament.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.SmallTables;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.input.ShellWords;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bots with limits of their own, games from positions, and the data that comes of them. */
class ExperimentsIT {
  private static final String POSITION = "sskss/...../...../S..../S.KSS 1 1";

  /** Plays the first legal move, and notes what it was sent. */
  private static final String ECHO =
      """
      import json, sys
      for line in sys.stdin:
          sent = json.loads(line)
          if sent["type"] == "hello":
              print('{"type":"ready"}', flush=True)
          if sent["type"] == "turn":
              print("thinking", file=sys.stderr, flush=True)
              info = {key: sent[key] for key in ("time_ms", "increment_ms", "nodes") if key in sent}
              info["pad"] = "x" * sent.get("nodes", 0)
              print(json.dumps({"type": "move", "id": sent["id"], "move": sent["legal"][0], "info": info}), flush=True)
      """;

  @TempDir Path dir;
  private Path bot;
  private Path db;

  @BeforeEach
  void writeBot() throws IOException {
    Needs.program("python3");
    bot = Files.writeString(Files.createDirectory(dir.resolve("echo")).resolve("echo.py"), ECHO);
    db = dir.resolve("games.db");
  }

  @Test
  void eachBotIsSentItsOwnLimitsWhichAreStoredAndAveraged() throws IOException {
    stored(
        "match",
        bot + ":move_ms=7000,nodes=2000",
        bot,
        "--bank-ms=9000",
        "--increment-ms=3",
        "--info-bytes=4096",
        "--rounds=1");

    JsonObject game = stored("export").jsonLines().get(0);
    int seat = game.getAsJsonArray("players").get(0).getAsString().equals("echo") ? 1 : 0;
    assertThat(game.getAsJsonArray("limits").get(seat).toString())
        .isEqualTo("{\"move_ms\":7000,\"nodes\":2000,\"info_bytes\":4096}");
    assertThat(stored("replay", 1, "--stdin", "--seat", seat).out())
        .contains("\"time_ms\":7000,\"nodes\":2000}");
    assertThat(stored("replay", 1, "--stdin", "--seat", 1 - seat).out())
        .contains("\"time_ms\":9000,\"increment_ms\":3}")
        .doesNotContain("nodes");
    assertThat(stored("standings", "--notes", "--format=csv").out())
        .contains("nodes=2000\",nodes,2000,", "nodes=2000\",time_ms,7000,", "echo,increment_ms,3,");
    stored("report", "--out", dir.resolve("site"));
    try (Stream<Path> pages = Files.list(dir.resolve("site/bots"))) {
      assertThat(pages.toList())
          .anySatisfy(page -> assertThat(page).content().contains("nodes: <b>2000</b>"));
    }
  }

  @Test
  void aFileSetsLimitsAndAChangedLimitPlaysTheGamesAgain() throws IOException {
    String echo = ShellWords.join(List.of(TestBots.python(), bot.toString()));
    String text =
"""
game='kings-valley'
rounds=1
max_plies=8
nodes=%s
[[bots]]
name='a'
command="%s"
time={move_ms=4000}
nodes=5
[[bots]]
name='b'
command="%s"
""";
    stored("run", Files.writeString(dir.resolve("cup.toml"), text.formatted(9, echo, echo)));
    stored("run", Files.writeString(dir.resolve("cup.toml"), text.formatted(10, echo, echo)));

    assertThat(stored("export", "--all").jsonLines()).hasSize(4);
    assertThat(stored("standings", "--notes", "--format=csv").out())
        .contains("a,nodes,5,", "a,time_ms,4000,", "b,nodes,10,", "b,time_ms,1000,");
  }

  @Test
  void aFilesLimitsApplyToSubmissionsAndChangingThemGradesAgain() throws IOException {
    String text =
        """
        game = 'kings-valley'
        rounds = 1
        max_plies = 8
        time.move_ms = 20000
        submissions = 'echo'
        nodes = %s
        info_bytes = 4096
        [[bots]]
        name = 'staff'
        command = %s
        """;
    String staff = Json.write(TestBots.steady());
    for (int nodes : List.of(2000, 3000)) {
      Path file = Files.writeString(dir.resolve("class.toml"), text.formatted(nodes, staff));
      stored("grades", file, "--out", dir.resolve("grades"));
      assertThat(stored("standings", "--notes", "--format=csv").out())
          .contains("echo,nodes," + nodes + ",");
    }
  }

  @Test
  void aBotPlaysItselfFromABookOfPositionsAndEachPlyIsARow() throws IOException {
    String other = "sskss/...../...../....S/SSKS. 1 1";
    Path book =
        Files.writeString(
            dir.resolve("book.txt"),
            "\uFEFF" + POSITION + "\r\n\r\nposition " + other + " moves a5-a2 # note\r\n");
    stored("match", bot, "--openings", book, "--rounds=2", "--move-ms=5000");

    List<JsonObject> games = stored("export").jsonLines();
    assertThat(games)
        .map(game -> game.get("start").getAsString() + " " + game.get("opening_plies"))
        .containsExactlyInAnyOrder(POSITION + " 0", POSITION + " 0", other + " 1", other + " 1");
    Cli.run("verify", Files.writeString(dir.resolve("games.jsonl"), stored("export").out()))
        .expect(0);
    List<JsonObject> rows = stored("export", "--positions").jsonLines();
    assertThat(rows)
        .hasSize(games.stream().mapToInt(game -> game.getAsJsonArray("moves").size()).sum());
    assertThat(rows.get(0).get("position")).isEqualTo(games.get(0).get("start"));

    JsonObject row = rows.get(3);
    JsonObject answer =
        Cli.run(
                "ask",
                bot,
                "--from-db",
                db,
                "--from-game=1",
                "--from-ply=3",
                "--nodes=2",
                "--format=json")
            .expect(0)
            .json();
    assertThat(List.of(answer.get("position"), answer.get("move")))
        .containsExactly(row.get("position"), row.get("move"));
    assertThat(answer.toString()).contains("\"nodes\":2", "\"log\":\"thinking\\n\"");
    stored(
        "match",
        bot,
        "--from-db",
        db,
        "--from-game=1",
        "--from-ply=3",
        "--rounds=1",
        "--move-ms=5000");
    assertThat(stored("export").jsonLines())
        .hasSize(2)
        .allMatch(game -> game.get("start").equals(row.get("position")));
  }

  @Test
  void rowsHaveTheMoversResultAndTheTablesValue() {
    Object[] game = {"--games", SmallTables.JAR, "--table", SmallTables.file()};
    stored(
        "match",
        bot,
        ShellWords.join(TestBots.unruly("illegal")),
        "--rounds=1",
        "--move-ms=5000",
        "--opening-plies=0",
        game[0],
        game[1]);

    List<JsonObject> rows =
        stored("export", "--positions", game[0], game[1], game[2], game[3]).jsonLines();
    assertThat(rows)
        .isNotEmpty()
        .allSatisfy(
            row -> {
              assertThat(row.get("result").getAsDouble())
                  .isEqualTo(row.get("player").getAsString().equals("echo") ? 1 : 0);
              assertThat(row.get("move").getAsString()).isNotEqualTo("resign");
              assertThat(row.getAsJsonObject("value").get("result").getAsString())
                  .isEqualTo(
                      SmallTables.table()
                          .value(SmallTables.RULES.parse(row.get("position").getAsString()))
                          .result()
                          .word());
            });
  }

  @ParameterizedTest
  @ValueSource(strings = {"java", "python", "javascript", "cpp", "alphabeta", "mcts"})
  void startersAndSamplesStopAtTheNodeBudget(String kind) {
    Stream.of("node", "c++").forEach(Needs::program);
    boolean sample = kind.equals("alphabeta") || kind.equals("mcts");
    if (!sample) {
      Cli.run("new-bot", kind, dir.resolve(kind)).expect(0);
    }
    JsonObject answer =
        Cli.run(
                "ask",
                sample ? kind : dir.resolve(kind),
                "--position",
                POSITION,
                "--nodes=3",
                "--move-ms=20000",
                "--format=json")
            .expect(0)
            .json();
    assertThat(answer.getAsJsonObject("info").get("nodes").getAsInt())
        .isBetween(3, kind.equals("mcts") ? 200 : sample ? 30 : 3);
  }

  @Test
  void askSaysWhyABotWouldForfeit() {
    assertThat(Cli.run("ask", bot, "--position", "nonsense").expect(2).err())
        .contains("not a position");
    assertThat(Cli.run("ask", "false").expect(1).out()).contains("It forfeits: it exited");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          alphabeta:0                            | whole number of nodes from 1
          random:nodes=1.5                       | nodes must be a whole number
          random:increment_ms=5                  | set bank_ms too
          random --move-ms=5 --bank-ms=5         | two kinds of clock
          random --info-bytes=99999              | --info-bytes
          random --from-ply=3                    | need --from-game
          random --from-game=3                   | needs --from-ply
          random --openings=x --opening-plies=2  | --openings sets the start
          """)
  void aMistakeIsRefusedWithItsRemedy(String arguments, String message) {
    assertThat(
            Cli.run(
                    Stream.concat(
                            Stream.of("match", "--db", db), Stream.of(arguments.split(" ", -1)))
                        .toArray())
                .expect(2)
                .err())
        .contains(message);
  }

  private Cli stored(Object... arguments) {
    return Cli.run(Stream.concat(Stream.of(arguments), Stream.of("--db", db)).toArray()).expect(0);
  }
}
