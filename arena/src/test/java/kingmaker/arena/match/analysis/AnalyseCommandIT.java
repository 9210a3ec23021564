package kingmaker.arena.match.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.cli.Main;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.RecordWriter;
import kingmaker.arena.report.site.Playouts;
import kingmaker.arena.testing.SmallTables;
import kingmaker.arena.testing.TestTournament;
import kingmaker.sdk.game.Rules;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnalyseCommandIT {
  private static final String ODD = "=b";

  @TempDir static Path dir;
  private static TestTournament cup;
  private static List<GameRecord> games;
  private static String exported;

  @BeforeAll
  static void play() {
    cup = new TestTournament(dir, "cup.db");
    cup.write(
        "game = '%s'\nrounds = 3\n%sstaff = true\nhidden = true\n"
            .formatted(SmallTables.ID, TestTournament.bots("a", ODD, "sphinx")));
    cup.run("--games", SmallTables.JAR).expect(0);
    games = cup.records();
    exported = cup.command("export").expect(0).out();
  }

  @Test
  void aTournamentGivesEachBotsAccuracyAndKeepsAHiddenBotHidden() {
    JsonObject json = stored("analyse", "--format", "json").expect(0).json();

    assertThat(json.get("games").getAsInt()).isEqualTo(18);
    assertThat(objects(json, "bots").map(bot -> bot.get("name").getAsString()))
        .containsExactlyInAnyOrder("a", ODD);
    for (JsonObject bot : objects(json, "bots").toList()) {
      List<BruteForceSolver> moves = BruteForceSolver.of(games, bot.get("name").getAsString());
      assertThat(bot.get("accuracy").getAsString()).isEqualTo(BruteForceSolver.percent(moves));
      assertThat(bot.get("critical").getAsLong())
          .isEqualTo(moves.stream().filter(BruteForceSolver::critical).count());
      assertThat(objects(bot, "telling_blunders"))
          .isNotEmpty()
          .allSatisfy(
              mistake -> {
                GameRecord game = games.get(mistake.get("game").getAsInt() - 1);
                assertThat(game.fixture().names()).doesNotContain("sphinx");
                assertThat(BruteForceSolver.of(game))
                    .filteredOn(move -> move.number() == mistake.get("number").getAsInt())
                    .singleElement()
                    .matches(move -> move.blunder() && moves.contains(move));
              });
    }
    assertThat(stored("analyse").expect(0).out())
        .contains(
            "a: " + BruteForceSolver.percent(BruteForceSolver.of(games, "a")) + "% in 12 games",
            "Where to look")
        .doesNotContain("sphinx");
    assertThat(stored("analyse", "--format", "csv", "--bot", ODD).expect(0).out().lines().skip(1))
        .singleElement()
        .asString()
        .startsWith("'=b,12,")
        .contains("," + BruteForceSolver.percent(BruteForceSolver.of(games, ODD)) + ",");
  }

  @Test
  void oneGameIsMarkedAlikeByAnalyseAndReplay() {
    List<BruteForceSolver> moves = BruteForceSolver.of(games.get(0));
    List<String> marks = moves.stream().map(BruteForceSolver::mark).toList();
    assertThat(marks).contains("blunder");

    JsonObject json = stored("analyse", 1, "--format", "json").expect(0).json();

    assertThat(objects(json, "moves").map(move -> move.get("mark").getAsString()))
        .containsExactlyElementsOf(
            Stream.concat(Stream.of("opening", "opening"), marks.stream()).toList());
    assertThat(
            stored("analyse", 1, "--format", "csv", "--bot", "a").expect(0).out().lines().skip(2))
        .map(row -> row.split(",", -1)[5])
        .isEqualTo(
            BruteForceSolver.of(games.subList(0, 1), "a").stream()
                .map(BruteForceSolver::mark)
                .toList());
    String table = stored("analyse", 1).expect(0).out();
    String replay = stored("replay", 1, "--brief").expect(0).out();
    for (BruteForceSolver blunder : moves.stream().filter(BruteForceSolver::blunder).toList()) {
      String kept = blunder.bestMoves().get(0);
      assertThat(table)
          .containsPattern(
              "(?m)^ *%s .* %s +BLUNDER .* %s$".formatted(blunder.number(), blunder.move(), kept));
      assertThat(replay).contains(blunder.move() + "  [BLUNDER: " + blunder.kept() + "; " + kept);
    }
    assertThat(cup.command("replay", 1, "--games", SmallTables.JAR).expect(0).out())
        .doesNotContain("BLUNDER", "critical");
  }

  @Test
  void exportedRecordsGiveWhatTheDatabaseDoes() throws IOException {
    String superseded =
        exported
            .lines()
            .findFirst()
            .orElseThrow()
            .replace("{\"format\"", "{\"superseded\":true,\"format\"");
    Path file = file(exported + superseded.replace("\"id\":1,", "\"id\":99,"));

    Cli all = judged("analyse", file, "--bot", "sphinx", "--format", "json").expect(0);

    assertThat(all.out()).isEqualTo(stored("analyse", "--bot", "sphinx", "--format", "json").out());
    assertThat(all.err()).contains("1 superseded or withdrawn game");
    assertThat(judged("analyse", file(exported.repeat(12)), "--bot", "a").expect(0).out())
        .contains(
            "a: " + BruteForceSolver.percent(BruteForceSolver.of(games, "a")) + "% in 144 games");
    assertThat(judged("analyse", file, 7).expect(0).out()).isEqualTo(stored("analyse", 7).out());
  }

  @Test
  void whatIsMissingOrWrongIsNamed() throws IOException {
    assertThat(cup.command("analyse", "--games", SmallTables.JAR).expect(2).err())
        .contains("kingmaker solve --game " + SmallTables.ID, "--table FILE");
    assertThat(refusal(record(SmallTables.RULES.withOption("trapped_king_loses", true))))
        .contains("line 1", "--option trapped_king_loses");
    assertThat(refusal(exported + record(Rules.of("king-of-the-hill"))))
        .contains("line 19", "perfect play is not known");
    assertThat(refusal(record(Rules.of("kings-valley").withVariant("moon")))).contains("moon");
    assertThat(refusal(exported.replaceFirst("\"moves\":\\[\"...", "\"moves\":[\"c3-")))
        .contains("line 1", "game 1: move 1 (ply 0)");
    assertThat(refusal("\n")).contains("no game records");
    assertThat(stored("analyse", 99).expect(2).err()).contains("highest id is 18");
    assertThat(stored("analyse", "--bot", "c").expect(2).err())
        .contains("no bot is named 'c'")
        .doesNotContain("sphinx");
    assertThat(judged("analyse", cup.db()).expect(2).err()).contains("with --db");
    assertThat(stored("analyse", file(exported)).expect(2).err()).contains("not both");
    assertThat(judged("analyse", file(exported + exported), 1).expect(2).err())
        .contains("line 19", "this id too");
  }

  @Test
  void aTableThatDoesNotFitIsAnErrorOnlyOnTheCommandLine() throws Exception {
    TestTournament full = new TestTournament(dir.resolve("full.toml"), dir.resolve("full.db"));
    full.write(TestTournament.VALLEY + "rounds = 1\n" + TestTournament.bots("a", "b"))
        .run()
        .expect(0);
    Path site = dir.resolve("site");
    assertThat(judged("report", "--db", full.db(), "--out", site).expect(2).err())
        .contains("is the table of \"" + SmallTables.ID + "\"");
    assertThat(site).doesNotExist();

    ProcessBuilder replay =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            "replay",
            "1",
            "--brief",
            "--db=" + full.db(),
            "--games=" + SmallTables.JAR);
    replay
        .redirectErrorStream(true)
        .environment()
        .put("KINGMAKER_TABLE", SmallTables.file().toString());
    Process process = replay.start();
    assertThat(process.getInputStream())
        .asString(UTF_8)
        .contains("warning: no move is judged", "Result: ");
    assertThat(process.waitFor()).isZero();
  }

  private static Cli judged(Object... arguments) {
    Stream<Object> table = Stream.of("--games", SmallTables.JAR, "--table", SmallTables.file());
    return Cli.run(Stream.concat(Stream.of(arguments), table).toArray());
  }

  private static Cli stored(Object... arguments) {
    return judged(Stream.concat(Stream.of(arguments), Stream.of("--db", cup.db())).toArray());
  }

  private static String refusal(String records) throws IOException {
    return judged("analyse", file(records)).expect(2).err();
  }

  private static String record(Rules rules) {
    return RecordWriter.game(Playouts.random(rules, 1, 4).record(), RecordWriter.Standing.COUNTS);
  }

  private static Path file(String records) throws IOException {
    return Files.writeString(Files.createTempFile(dir, "games", ".jsonl"), records);
  }

  private static Stream<JsonObject> objects(JsonObject json, String field) {
    return json.getAsJsonArray(field).asList().stream().map(JsonElement::getAsJsonObject);
  }
}
