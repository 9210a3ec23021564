package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kingmaker.arena.server.web.TestSite.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.match.games.GameJars;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Phase;
import kingmaker.arena.testing.Browser;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.TestTournament;
import kingmaker.arena.testing.TraitGames;
import org.apache.commons.compress.archivers.examples.Expander;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.support.ui.Select;

/** Games from folders and a jar, as an organiser and a student meet them in a browser. */
class AddedGamesSiteIT {
  private static final Path TREASURE = Path.of("src/test/resources/games/treasure");
  private static final Path DILEMMA = Path.of("../sdk/examples/prisoners-dilemma");

  private static Path jar;
  private static Browser browser;
  private static TestSite site;
  private static Actor organiser;
  private static BrowserUser person;

  @TempDir Path dir;

  @BeforeAll
  static void start(@TempDir Path shared) {
    Needs.program("python3");
    jar = TraitGames.buildJar(shared);
    browser = new Browser();
    site = new TestSite(shared, GameJars.load(List.of(jar, TREASURE, DILEMMA)));
    organiser = site.organiser();
    person = new BrowserUser(browser, site);
    person.logIn("organiser");
  }

  @AfterAll
  static void stop() {
    try {
      if (site != null) {
        site.close();
      }
    } finally {
      if (browser != null) {
        browser.close();
      }
    }
  }

  @Test
  void aFolderGameGoesFromTheFormToItsGrades() throws IOException {
    person.open("/");
    person.follow("New competition");
    person.fill("title", "Hunt", "deadline", "2999-01-01T12:00", "move_ms", "20000");
    person.fill("game", "treasure", "rank_by", "score", "grading_rounds", "1");
    person.fill("grade.0.against", "random", "grade.0.percent", "0", "grade.0.points", "7");
    person.fill("treasure:option.size", "3.5", "staff.1.sample", "greedy");
    person.follow("Create the competition");
    person.isTold("whole number");
    assertThat(browser.find("[aria-invalid]").getDomAttribute("name"))
        .isEqualTo("treasure:option.size");
    person.looksAt("added-settings");
    person.fill("treasure:option.size", "3");
    person.follow("Create the competition");
    person.isTold("the sample \"greedy\" can't play treasure");
    person.fill("staff.1.sample", "");
    person.follow("Create the competition");

    person.open("/c/hunt/rules");
    person.sees("main", "the seats dig in turn", "size = 3", "only what its seat may know");
    person.sees("main", "The final is ranked by each bot's total score");
    assertThat(browser.texts(".markdown [data-tile]")).hasSize(9);
    person.looksAt("added-rules");
    person.open("/c/hunt/guide");
    assertThat(person.reads(".markdown")).contains("match . random").doesNotContain("greedy");

    Path zip = download("Python", "python-bot.zip");
    new Expander().expand(zip, dir);
    assertThat(Cli.run("check-bot", dir.resolve("python-bot")).expect(0).out())
        .contains("size = 3", "PASSED");

    // One file alone, which fails unless the server has added the forward model.
    String bot =
        """
        from kingmaker import run
        run(lambda turn: next(move for move in (*turn.state.buried, *turn.legal) if move in turn.legal))
        """;
    Competition hunt = site.services.competitions().get(organiser, "hunt");
    upload(hunt, "ada", "bot.py", bot.getBytes(UTF_8));
    person.open("/c/hunt");
    person.looksAt("added-leaderboard");
    person.open("/c/hunt/games/ladder/1#move=2");
    person.sees("[data-part=counter]", "2 / ");
    List<String> moves = browser.texts(".moves b");
    new Select(browser.find("[data-part=view]")).selectByIndex(2);
    browser.eventually(() -> assertThat(treasures()).containsExactly(moves.get(2)));
    person.looksAt("added-replay");

    site.services.competitions().closeNow(organiser, hunt);
    await(() -> site.services.competitions().get(organiser, "hunt").phase() == Phase.FINISHED);
    person.open("/c/hunt/final");
    person.sees("main", "Total score");
    person.open("/c/hunt/manage");
    assertThat(Files.readString(download("grades (CSV)", "hunt-grades.csv")))
        .contains(",graded,7,");
  }

  @Test
  void theJavaStarterSearchesAJarGameInTheSandbox() throws IOException {
    Competition prizes = create("Prizes", "game", "prizes", "move_ms", "20000");
    person.open("/c/prizes/rules");
    assertThat(person.reads(".markdown pre"))
        .as("the diagram of a game with no grid")
        .isEqualTo("start");
    person.open("/c/prizes/guide");
    upload(prizes, "emmy", "java-bot.zip", Files.readAllBytes(download("Java", "java-bot.zip")));
  }

  @Test
  void playSendsAPersonNothingThatTheirSeatMayNotKnow() throws IOException {
    create("Dig", "game", "treasure", "option.size", "9", "players", "3");
    play("dig", "0");
    List<String> moves = browser.texts(".moves b");
    assertThat(moves).hasSize(3).endsWith("?", "?");
    assertThat(treasures()).containsExactly(moves.get(0));
    assertThat(browser.texts(".moves li")).allMatch(row -> row.endsWith("chance"));
    person.looksAt("play-treasure");

    Client client = new Client(site);
    client.logIn("organiser", TestSite.PASSWORD);
    String game = URI.create(browser.address()).getPath();
    assertThat(client.get(game + "/view").body()).containsOnlyOnce("\"kind\":\"treasure\"");
    assertThat(client.post(game + "/moves", Map.of("csrf", client.token(), "move", "z0")).body())
        .contains("not a legal move")
        .doesNotContain("careless");

    browser.find("[data-tile=" + moves.get(0) + "]").click();
    browser.eventually(
        () ->
            assertThat(browser.texts(".moves b")).startsWith(moves.get(0), "?", "?", moves.get(0)));
  }

  @Test
  void aSimultaneousMoveIsShownOnlyAfterThePersonHasChosen() throws IOException {
    create("Dilemma", "game", "prisoners-dilemma", "option.rounds", "1");
    play("dilemma", "1");
    assertThat(browser.texts(".moves b")).isEmpty();
    person.sees("pre.position", "Rounds left: 1");
    person.looksAt("play-dilemma");
    browser.find("[data-move=defect]").click();
    person.sees(".verdict", "Scores: random ");
    assertThat(browser.texts(".moves b")).hasSize(2).endsWith("defect");
  }

  @Test
  void aGameThatCrashesEndsPlayAndBlamesNoBot() {
    create("Broken", "game", "prizes", "option.crash_at", "1");
    play("broken", "0");
    browser.find("[data-move=grab]").click();
    person.sees(".verdict", "The game's own program failed");
  }

  @Test
  void aGameWithNoGridIsShownAsEachSeatsText() throws IOException {
    create("Cards", "game", "kuhn-poker");
    play("cards", "0");
    assertThat(person.reads("pre.position")).containsPattern("Seat 0: .[JQK]. +Seat 1: .[?]");
    assertThat(browser.texts(".moves b")).hasSize(2).endsWith("?");
    person.looksAt("play-cards");
    browser.find("[data-move=bet]").click();
    person.sees(".verdict", "Scores: you ");

    TestTournament cup =
        new TestTournament(dir, "cup.db")
            .write(
                "game = 'kuhn-poker'\nrounds = 1\ntime.move_ms = 20000\n"
                    + TestTournament.bots("a", "b"));
    cup.run("--games", jar).expect(0);
    cup.command("report", "--games", jar, "--out", dir.resolve("report")).expect(0);
    browser.open(dir.resolve("report"), "games.html#game=1&move=3");
    person.sees("pre.position", "Seat 0: [" + cup.records().get(0).moves().get(0) + "]");
    person.sees(".seats", "score ");
    new Select(browser.find("[data-part=view]")).selectByIndex(2);
    person.sees("pre.position", "Seat 0: [?]");
    assertThat(browser.texts(".moves b")).startsWith("Start", "?");
    person.looksAt("replay-cards");
  }

  private static Competition create(String title, String... fields) {
    return site.services.competitions().create(organiser, TestSite.settings(title, fields));
  }

  private static void play(String competition, String seat) {
    person.open("/c/" + competition + "/play");
    person.fill("seat", seat);
    person.follow("Start the game");
    browser.awaitTexts(".verdict", "Your move");
  }

  /** Waits until the upload has passed its check and played on the ladder, which then pauses. */
  private static void upload(Competition competition, String team, String name, byte[] bot) {
    Actor member = site.entrant(site.code(organiser, competition), team);
    long id = site.services.versions().upload(member, competition, name, bot).id();
    await(() -> site.services.admin().pending().isEmpty());
    assertThat(site.services.admin().version(id).findings().verdict()).contains("PASSED");
    await(
        () ->
            site.background.leaderboard(competition).rows().stream()
                .anyMatch(row -> row.meanScore().isPresent()));
    site.services.competitions().setPaused(organiser, competition, true);
  }

  private Path download(String link, String name) {
    Path file = dir.resolve(name);
    browser.downloadTo(dir);
    person.click(link);
    browser.eventually(() -> assertThat(file).isNotEmptyFile());
    return file;
  }

  private static List<String> treasures() {
    String code =
        "return [...document.querySelectorAll('[data-kind=treasure]')].map(e => e.dataset.on)";
    return ((List<?>) browser.script(code)).stream().map(String::valueOf).toList();
  }
}
