package kingmaker.arena.report.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kingmaker.arena.bot.submission.TestArchives;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.match.analysis.BruteForceSolver;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.RunningJar;
import kingmaker.arena.testing.SmallTables;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestTournament;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.io.FileUtils;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradesCommandIT {
  private static final String CLASS =
      TestTournament.VALLEY
          + "submissions = 'in'\nsandbox = false\npin = false\nrounds = 2\ntime.move_ms = 20000\n";

  /** Logs a mark of its own, and also sends it as a note. It runs ACT on each turn. */
  private static final String BOT =
      """
      import json, os, sys
      for line in sys.stdin:
          message = json.loads(line)
          if message["type"] == "hello":
              print('{"type": "ready"}', flush=True)
          elif message["type"] == "turn":
              print("MARK", file=sys.stderr, flush=True)
              move = message["legal"][0]
              ACT
              reply = dict(type="move", id=message["id"], move=move, info={"by": "MARK"})
              print(json.dumps(reply), flush=True)
      """;

  @TempDir Path dir;
  private TestTournament cup;
  private Path in;

  @BeforeEach
  void makeFolder() throws IOException {
    Needs.program("python3");
    cup = new TestTournament(dir, "class.db");
    in = TestArchives.folder(dir.resolve("in"));
  }

  @Test
  void oneCommandGivesRatingsGradesAndFeedback() throws IOException {
    Needs.program("cc");
    TestArchives.folder(
        in,
        "owl.py",
        bot("owl", "pass"),
        "=fox.py",
        bot("fox", "1 / 0"),
        "yak.c",
        "int main() { oops }",
        "stray.pdf",
        "");
    TestArchives.folder(dir, "roster.csv", "Name;ID\nOwl;1\nFox;2\nYak;3\nElk;4\n");
    cup.write(
        CLASS
            + "roster = 'roster.csv'\n"
            + staff("quitter", "move = 'resign'")
            + threshold("quitter", 70));

    var sheet = sheet(grades(cup.file()));

    assertThat(sheet.keySet()).containsExactly("Owl", "Fox", "Yak", "Elk", "stray");
    assertThat(sheet.values())
        .extracting(row -> row.get("status") + " " + row.get("points"))
        .containsExactly("graded 10", "graded 0", "broken 0", "missing 0", "broken 0");
    assertThat(sheet.get("Owl"))
        .containsEntry("quitter_percent", "100.0")
        .containsEntry("quitter_low", "34.2")
        .containsEntry("quitter_games", "4")
        .containsEntry("points_low", "0")
        .containsEntry("flags", "borderline: 70% against quitter");
    assertThat(sheet.get("Fox")).containsEntry("entry", "'=fox").containsEntry("forfeits", "2");
    assertThat(sheet.get("stray")).containsEntry("flags", "not on the roster");
    assertThat(feedback(sheet.get("Fox"))).contains("ZeroDivisionError").doesNotContain("owl");
    assertThat(feedback(sheet.get("Yak"))).contains("the build failed", "oops");
    assertThat(dir.resolve("out/standings.csv"))
        .content()
        .contains("owl", "staff")
        .doesNotContain("yak");
    assertThat(cup.command("standings").expect(0).out())
        .contains("yak: the build failed")
        .doesNotContain("oops");
    assertThat(sheet(grades())).isEqualTo(sheet);
    assertThat(in.toFile().list()).hasSize(4);
  }

  @Test
  void aTableAddsAccuracyAndNamesNoGameOfAHiddenBot() throws IOException {
    TestArchives.folder(
        in,
        "owl.py",
        bot("owl", "move = message['legal'][message['id'] * 7 % len(message['legal'])]"),
        "stray.pdf",
        "");
    String staff = TestTournament.bots("coach", "sphinx") + "hidden = true\n";
    cup.write(CLASS.replace("kings-valley", SmallTables.ID) + staff);
    Object[] table = {"--games", SmallTables.JAR, "--table", SmallTables.file()};

    var sheet = sheet(grades(Stream.concat(Stream.of(cup.file()), Stream.of(table)).toArray()));

    List<GameRecord> games = cup.records();
    assertThat(sheet.get("owl"))
        .containsEntry("accuracy", BruteForceSolver.percent(BruteForceSolver.of(games, "owl")));
    assertThat(sheet.get("stray")).containsEntry("accuracy", "");
    String feedback = feedback(sheet.get("owl"));
    assertThat(feedback).contains("Where to look:", "\"review\"").doesNotContain("sphinx");
    for (GameRecord game : games) {
      boolean quotable =
          game.fixture().names().contains("coach")
              && BruteForceSolver.of(List.of(game), "owl").stream()
                  .anyMatch(BruteForceSolver::blunder);
      assertThat(feedback.contains("Game " + game.fixture().id() + ", move")).isEqualTo(quotable);
    }

    var plain = sheet(grades("--games", SmallTables.JAR));
    sheet.get("owl").remove("accuracy");
    assertThat(plain.get("owl")).containsExactlyEntriesOf(sheet.get("owl"));
    assertThat(feedback(plain.get("owl"))).doesNotContain("ccuracy", "\"review\"");
  }

  @Test
  void onlyANewVersionIsReplayedAndAllGetTheSameOpenings() throws IOException {
    String owl = bot("owl", "open('learnt', 'a').write('x')");
    TestArchives.folder(in, "owl_1/bot.py", owl, "fox_1.py", bot("fox", "pass"));
    String file =
        CLASS
            + "upload_pattern = '(?<name>.+)_(?<attempt>\\d+)'\n"
            + staff("quitter", "move = 'resign'");
    cup.write(file + threshold("quitter", 70)).run().expect(0);
    List<JsonObject> before = cup.games();
    assertThat(before).hasSize(8);
    assertThat(openings(before, "owl")).hasSize(4).isEqualTo(openings(before, "fox"));

    Files.write(
        in.resolve("owl_2.zip"), TestArchives.zip("again/bot.py", owl.replace("\n", "\r\n")));
    cup.write(file + threshold("quitter", 70) + threshold("quitter", 90));
    assertThat(sheet(grades(cup.file())).get("owl")).containsEntry("points", "20");
    assertThat(cup.games()).isEqualTo(before);

    TestArchives.folder(in, "fox_2.py", bot("fox", "move = 'resign'"));
    assertThat(sheet(grades(cup.file())).get("fox")).containsEntry("quitter_percent", "50.0");
    assertThat(cup.games()).hasSize(8).filteredOn(before::contains).isEqualTo(of(before, "owl"));

    TestArchives.folder(in, "elk_1.py", bot("elk", "pass"));
    cup.write(file.replace("rounds = 2", "rounds = 1") + threshold("quitter", 70));
    assertThat(sheet(grades(cup.file())).values())
        .extracting(row -> row.get("quitter_games"))
        .containsExactly("2", "2", "2");
  }

  @Test
  void aStaffBotsForfeitEarnsNothingAndIsPlayedAgain() throws IOException {
    Path ill = Files.createFile(dir.resolve("ill"));
    TestArchives.folder(in, "owl.py", bot("owl", "pass"));
    String act = "move = 1 / 0 if os.path.exists('ill') else 'resign'";
    cup.write(CLASS + staff("shaky", act) + threshold("shaky", 70));

    Cli first = grades(cup.file());
    var row = sheet(first).get("owl");
    assertThat(first.err()).contains("not final: 1 mark");
    assertThat(row).containsEntry("status", "incomplete").containsEntry("points", "0");
    assertThat(row.get("flags")).contains("0 of 4 games", "staff forfeited 4 games");
    assertThat(feedback(row))
        .contains("mark-of-owl")
        .doesNotContain("mark-of-shaky", "ZeroDivision");

    Files.delete(ill);
    assertThat(sheet(grades(cup.file())).get("owl"))
        .containsEntry("status", "graded")
        .containsEntry("points", "10");
  }

  @Test
  void aHiddenBotCountsButIsNamedOnlyOnTheSheet() throws IOException {
    TestArchives.folder(
        in,
        "owl.py",
        bot("owl", "pass"),
        "twin.py",
        bot("owl", "pass"),
        "SPHINX.py",
        bot("impostor", "pass"));
    cup.write(
        CLASS
            + staff("plain", "pass")
            + staff("sphinx", "move = 'resign'")
            + "hidden = true\n"
            + threshold("sphinx", 10));

    var sheet = sheet(grades(cup.file()));

    assertThat(sheet.get("owl"))
        .containsEntry("sphinx_percent", "100.0")
        .containsEntry("flags", "same files as twin");
    assertThat(sheet.get("SPHINX").get("problem")).contains("its name is taken");
    assertThat(feedback(sheet.get("owl")))
        .contains("Against a hidden opponent: 100.0%", "Against plain", "mark-of-owl")
        .doesNotContain("sphinx", "twin", "mark-of-plain");
    for (String format : List.of("table", "json", "csv")) {
      assertThat(cup.command("standings", "--format", format).expect(0).out())
          .contains("plain")
          .doesNotContain("sphinx");
    }
    Path site = cup.file().resolveSibling("site");
    cup.command("report", "--out", site).expect(0);
    assertThat(site.resolve("data/index.js")).content().contains("plain");
    assertThat(FileUtils.listFiles(site.toFile(), null, true))
        .allSatisfy(file -> assertThat(file).content(UTF_8).doesNotContain("sphinx"));
  }

  @Test
  void inAGameOfThreeOnlyTablesOfStaffCount() throws IOException {
    TestArchives.folder(in, "owl.py", bot("owl", "pass"), "fox.py", bot("fox", "pass"));
    String hill =
        CLASS.replace("kings-valley", "king-of-the-hill").replace("rounds = 2", "rounds = 1");
    cup.write(
        hill
            + "players = 3\nmax_plies = 12\nformat = 'round-robin'\nrate_by = 'ranks'\n"
            + staff("a", "move = 'resign'")
            + staff("b", "pass")
            + threshold("a", 100));

    var owl = sheet(grades(cup.file())).get("owl");

    assertThat(cup.games()).hasSize(12);
    assertThat(owl)
        .containsEntry("status", "graded")
        .containsEntry("a_games", "3")
        .containsEntry("points", "10");
    assertThat(feedback(owl)).contains("mark-of-owl").doesNotContain("mark-of-fox");
  }

  @Test
  void theTeachersOwnFilesAreNeverOverwritten() throws IOException {
    TestArchives.folder(in, "owl.py", bot("owl", "pass"));
    cup.write(CLASS + staff("quitter", "move = 'resign'"));
    Path own = TestArchives.folder(dir.resolve("out"), "grades.csv", "mine").resolve("grades.csv");
    assertThat(run(cup.file()).expect(2).err()).contains("did not write");
    Files.delete(own);
    grades(cup.file());
    TestArchives.folder(
        dir.resolve("out/feedback"), "owl/comments.txt", "Good", "gone/feedback.txt", "old");
    grades();
    assertThat(dir.resolve("out/feedback").toFile().list()).containsExactly("owl");
    assertThat(dir.resolve("out/feedback/owl/comments.txt")).hasContent("Good");
  }

  @Test
  void anInterruptedRewriteLeavesAllTheFeedback() throws Exception {
    int students = 400;
    TestArchives.folder(in, "owl.py", bot("owl", "pass"));
    String others =
        IntStream.range(1, students)
            .mapToObj(n -> "Elk " + n + "," + n + "\n")
            .collect(Collectors.joining());
    TestArchives.folder(dir, "roster.csv", "Name,ID\nOwl,0\n" + others);
    cup.write(CLASS + "roster = 'roster.csv'\n" + staff("quitter", "move = 'resign'"));
    grades(cup.file());
    Path out = dir.resolve("out");
    List<String> before = List.of(out.toFile().list());

    List<String> again = List.of("grades", "--db", cup.db().toString(), "--out", out.toString());
    try (RunningJar run = RunningJar.start(dir, Map.of(), List.of(), again)) {
      Awaitility.await()
          .pollInterval(Duration.ofMillis(2))
          .atMost(Duration.ofMinutes(2))
          .until(() -> out.toFile().list().length > before.size() || !run.process().isAlive());
      run.process().destroy();
      run.process().waitFor();
      // On a busy machine the signal may come only after the new output is in place.
      assertThat(run.printed()).containsAnyOf("was left as it was", "Wrote grades.csv");
    }

    assertThat(out.toFile().list()).containsExactlyInAnyOrderElementsOf(before);
    assertThat(out.resolve("feedback").toFile().listFiles())
        .hasSize(students)
        .allMatch(student -> student.toPath().resolve("feedback.txt").toFile().length() > 0);
  }

  @Test
  void aDryRunListsTheExampleClass() throws IOException {
    Path example = Path.of("../tournaments/class");
    Path copy = dir.resolve("class");
    FileUtils.copyDirectory(example.toFile(), copy.toFile());
    assertThat(Cli.run("run", copy.resolve("class.toml"), "--dry-run").expect(0).out())
        .contains(
            "deep_thinker (1004), by username",
            "python, seeker.py",
            "not entered: there is no bot",
            "240 games")
        .containsPattern("deep_thinker_attempt_2026-09-28.*py +an earlier attempt");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "grades = [{against = 'gredy', percent = 70, points = 1}] | choose from random",
        "grades = [{against = 'random', percent = 0.7, points = 1}] | write 70",
        "grades = [{against = 'random', percent = 70}] | points is missing",
        "format = 'knockout';grades = [{against = 'random', percent = 70, points = 1}] | every"
            + " student to meet",
        "upload_pattern = '.*' | line 7: the pattern must",
        "upload_pattern = '(?<name>x)' | owl.py: its name does not fit",
        "snapshots = 'in/cache' | inside the submissions",
        "roster = 'gone.csv' | no such file"
      })
  void aMistakeInTheFileIsExplained(String lines, String message) throws IOException {
    TestArchives.folder(in, "owl.py", "");
    cup.write(CLASS + lines.replace(';', '\n') + "\n[[bots]]\nsample = 'random'\n");
    assertThat(cup.run("--dry-run").expect(2).err()).contains(message);
  }

  private static String bot(String name, String act) {
    return BOT.replace("MARK", "mark-of-" + name).replace("ACT", act);
  }

  private String staff(String name, String act) throws IOException {
    TestArchives.folder(dir, name + ".py", bot(name, act));
    return TestBots.entry(name, List.of(TestBots.scripted().get(0), "-S", name + ".py"));
  }

  private static String threshold(String against, int percent) {
    return "[[grades]]\nagainst = '%s'\npercent = %s\npoints = 10\n".formatted(against, percent);
  }

  private Cli run(Object... arguments) {
    Stream<Object> usual = Stream.of("grades", "--db", cup.db(), "--out", dir.resolve("out"));
    return Cli.run(Stream.concat(usual, Stream.of(arguments)).toArray());
  }

  private Cli grades(Object... arguments) {
    return run(arguments).expect(0);
  }

  private Map<String, Map<String, String>> sheet(Cli grades) throws IOException {
    assertThat(dir.resolve("out/grades.csv")).content(UTF_8).isEqualTo("\uFEFF" + grades.out());
    Map<String, Map<String, String>> rows = new LinkedHashMap<>();
    CSVParser.parse(grades.out(), CSVFormat.RFC4180.builder().setHeader().get())
        .forEach(row -> rows.put(row.get("student"), row.toMap()));
    return rows;
  }

  /** Returns the text of all that is in a student's folder, less the viewer's own code. */
  private String feedback(Map<String, String> row) throws IOException {
    try (Stream<Path> tree = Files.walk(dir.resolve("out").resolve(row.get("feedback")))) {
      return tree.filter(file -> Files.isRegularFile(file) && !file.getParent().endsWith("assets"))
          .map(file -> contentOf(file.toFile()))
          .collect(Collectors.joining("\n"));
    }
  }

  private static List<JsonObject> of(List<JsonObject> games, String bot) {
    return games.stream().filter(game -> game.get("players").toString().contains(bot)).toList();
  }

  private static List<String> openings(List<JsonObject> games, String bot) {
    return of(games, bot).stream()
        .map(
            game ->
                game.getAsJsonArray("moves")
                    .asList()
                    .subList(0, game.get("opening_plies").getAsInt())
                    .toString())
        .sorted()
        .toList();
  }
}
