package kingmaker.arena.report.site;

import static kingmaker.arena.report.site.ReportCommandIT.report;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import kingmaker.arena.match.analysis.BruteForceSolver;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.store.Database;
import kingmaker.arena.testing.Browser;
import kingmaker.arena.testing.ExampleGame;
import kingmaker.arena.testing.SmallTables;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestTournament;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;

class ReportBrowserIT {
  private static final Rules VALLEY = Rules.of("kings-valley");
  private static final Rules HILL = Rules.of("king-of-the-hill");
  private static final String MARKUP = "../</script><u id=\"x\">&amp; +#'é";
  private static final String COUNTER = "[data-part=counter]";

  /** Drags the slider through a game, and gives the pieces that stand after each move. */
  private static final String EVERY_BOARD =
      """
      const slider = document.querySelector("[data-part=slider]");
      const boards = [];
      for (let move = 0; move <= Number(slider.max); move++) {
        slider.value = move;
        slider.dispatchEvent(new Event("input"));
        const pieces = [...document.querySelectorAll(".piece:not(.leaving)")];
        boards.push(pieces.map((p) => `${p.dataset.on} ${p.firstChild.textContent}`).sort());
      }
      return boards;\
      """;

  private static Browser browser;

  @TempDir Path dir;
  private Path site;

  @BeforeAll
  static void startBrowser() {
    browser = new Browser();
  }

  @AfterAll
  static void endBrowser() {
    if (browser != null) {
      browser.close();
    }
  }

  @BeforeEach
  void prepare() throws IOException {
    site = Files.createDirectory(dir.resolve("site"));
    browser.resize(1200);
  }

  @AfterEach
  void theConsoleIsClean() {
    assertThat(browser.complaints()).isEmpty();
  }

  private TestTournament publish(String toml, Object... flags) {
    TestTournament cup = new TestTournament(dir, "cup.db").write(toml);
    cup.run().expect(0);
    report(cup, site, flags).expect(0);
    return cup;
  }

  private PlayedGame view(Rules rules, long id, int maxPlies) {
    PlayedGame game = Playouts.random(rules, id, maxPlies);
    ReplayFolder.write(site, "games", rules, Optional.empty(), List.of(game));
    browser.open(site, "index.html#game=" + id);
    browser.awaitTexts(COUNTER, "0 / " + game.record().plies().size());
    return game;
  }

  private static List<String> pieces(State state) {
    Board board = state.board();
    return board.pieces().stream()
        .map(
            piece ->
                board.tiles().get(piece.tile()).name()
                    + (" " + piece.kind())
                    + (piece.seat() < 0 ? "" : " of seat " + piece.seat())
                    + (piece.inCheck() ? ", in check" : ""))
        .sorted()
        .toList();
  }

  private void assertEveryBoardIsShown(Rules rules, PlayedGame game) {
    assertThat(browser.script(EVERY_BOARD))
        .isEqualTo(Playouts.states(rules, game).stream().map(ReportBrowserIT::pieces).toList());
  }

  private void assertFitsAPhone(String page, String awaited) {
    browser.resize(360);
    browser.open(site, page);
    browser.find(awaited);
    assertThat(browser.script("return document.documentElement.scrollWidth <= innerWidth"))
        .as(page + " needs no sideways scrolling")
        .isEqualTo(true);
    assertThat(browser.clippedNames()).as(page).isEmpty();
    assertThat(browser.texts("u, [style], script:not([src])")).isEmpty();
  }

  static Stream<Rules> variants() {
    return Stream.concat(
        VALLEY.game().variants().stream().map(VALLEY::withVariant), Stream.of(HILL.withPlayers(4)));
  }

  @ParameterizedTest
  @MethodSource("variants")
  void everyPositionIsDrawnWithArtwork(Rules rules) {
    assertEveryBoardIsShown(rules, view(rules, 1, 100));
    assertThat(browser.texts(".tile")).hasSameSizeAs(rules.start().board().tiles());
    assertThat(browser.texts(".piece text")).isEmpty();
    String shapes = "[...document.querySelectorAll('.piece .token')].map(t => t.getAttribute('d'))";
    assertThat(browser.script("return new Set(" + shapes + ").size"))
        .isEqualTo((long) rules.players());
  }

  @Test
  void aCheckIsMarkedForAsLongAsItLasts() {
    for (long id = 1; ; id++) {
      List<State> states = Playouts.states(HILL, Playouts.random(HILL, id, 200));
      List<Boolean> checks =
          states.stream().map(state -> pieces(state).toString().contains("in check")).toList();
      if (checks.contains(true)) {
        assertEveryBoardIsShown(HILL, view(HILL, id, 200));
        browser.open(site, "index.html#game=" + id + "&move=" + checks.indexOf(true));
        browser.awaitTexts(".piece[data-kind=king] .alarm", "");
        return;
      }
    }
  }

  @Test
  void keysButtonsLinksAndAutoplayMoveThroughAGame() {
    List<String> moves = view(VALLEY.withVariant("labyrinth"), 1, 6).record().moves();
    String slides =
        "document.querySelector('[data-part=forward]').click();"
            + "return document.getAnimations().map(slide => slide.effect.target.dataset.on)";
    assertThat(browser.script(slides)).isEqualTo(List.of(moves.get(0).substring(3)));

    browser.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT);
    browser.awaitTexts("[data-part=move]", "2. " + moves.get(1));
    browser.awaitTexts("[data-part=info] :is(dt, dd)", "time", "2.00 ms", "depth", "2");
    assertThat(
            browser.script("return [...document.querySelectorAll('.last')].map(t => t.dataset.on)"))
        .isEqualTo(List.of(moves.get(1).split("-", -1)));
    browser.eventually(() -> assertThat(browser.address()).endsWith("#game=1&move=2"));

    browser.press(Keys.END);
    browser.awaitTexts(COUNTER, "6 / 6");
    browser.open(site, "index.html#game=1&move=4");
    browser.awaitTexts(COUNTER, "4 / 6");
    browser.press(Keys.SPACE);
    browser.awaitTexts(COUNTER, "6 / 6");
    browser.find("[data-part=play][aria-pressed=false]");
  }

  @Test
  void aLongListIsPagedAndAGameOfALaterChunkOpens() {
    List<PlayedGame> games =
        LongStream.rangeClosed(1, 120).mapToObj(id -> Playouts.random(VALLEY, id, 200)).toList();
    ReplayFolder.write(site, "games", VALLEY, Optional.empty(), games);
    assertThat(site.resolve("data/games-1.js")).exists();

    browser.open(site, "index.html#page=3&game=500");
    browser.awaitTexts("#problem", "There is no game 500 here.");
    assertThat(browser.texts("#rows > a")).hasSize(20);
    browser.find("#rows > a:last-child").click();
    browser.awaitTexts("#game-title", "Game 120 round 1");
    assertEveryBoardIsShown(VALLEY, games.get(119));
  }

  @Test
  void theOverviewAgreesWithTheStandingsAndLeadsToItsGames() {
    TestTournament cup =
        publish(TestTournament.VALLEY + "rounds = 3\n" + TestTournament.bots("a", "b", "c"));
    List<JsonObject> rows =
        cup
            .command("standings", "--format", "json")
            .json()
            .getAsJsonArray("standings")
            .asList()
            .stream()
            .map(row -> row.getAsJsonObject())
            .toList();
    List<String> names = rows.stream().map(row -> row.get("name").getAsString()).toList();

    browser.open(site, "index.html");
    assertThat(browser.texts("#standings .name")).isEqualTo(names);
    assertThat(browser.texts("#ratings .legend li")).isEqualTo(names);
    assertThat(browser.texts("#standings .interval")).hasSize(3);
    double points =
        browser.texts("#cross tbody tr:first-child b").stream().mapToDouble(Double::valueOf).sum();
    assertThat(points).isEqualTo(rows.get(0).get("points").getAsDouble());

    browser.find("#cross td a").click();
    browser.awaitTexts("#count", "6 of 18");
    new Select(browser.find("[name=opponent]")).selectByVisibleText("Any");
    browser.awaitTexts("#count", "12 of 18");
    new Select(browser.find("[name=result]")).selectByVisibleText("Won");
    browser.awaitTexts("#count", rows.get(0).get("wins") + " of 18");
  }

  @Test
  void namesLogsAndInfoStayTextAndFitAPhone() {
    String name = MARKUP + "w".repeat(30);
    String reply =
        "reply={\"type\":\"move\",\"id\":ID,\"move\":\"MOVE\",\"info\":{\"<u>\":\"<u>\"}}";
    List<String> crashes = TestBots.scripted(reply, "at=2", "do=sys.exit('</script><u>log')");
    publish(
        TestTournament.VALLEY
            + "name = '<u>cup'\nformat = 'knockout'\nrounds = 1\n[time]\nmove_ms = 20000\n"
            + TestBots.entry(name, crashes)
            + TestTournament.bots("b"),
        "--logs");

    assertFitsAPhone("index.html", "#standings");
    assertThat(browser.texts("h1, .match .name")).containsExactly("<u>cup", name, "b");
    assertThat(browser.texts(".through .name")).containsExactly("b");
    assertThat(browser.texts("#standings th")).contains("Seed", "Reached", name);
    assertFitsAPhone("bots/1.html", "#forfeits");
    assertThat(browser.texts("#forfeits pre")).isNotEmpty().allMatch(t -> t.endsWith("<u>log"));
    browser.find(".pager a").click();
    browser.awaitTexts("[name=bot] :checked", name);
    assertFitsAPhone("games.html#game=1", ".forfeit");
    assertThat(browser.texts(".seats .name")).contains(name);
    assertThat(browser.texts(".gist")).contains("<u> <u>");
    assertThat(browser.texts(".log pre")).containsExactly("</script><u>log");
    assertThat(site.resolve("bots").toFile().list()).containsOnly("1.html", "2.html");
  }

  @Test
  void withATableTheOverviewLeadsToABlunderAndKeysGoToTheOthers() {
    TestTournament cup =
        new TestTournament(dir, "cup.db")
            .write(
                "game = '"
                    + SmallTables.ID
                    + "'\nrounds = 2\n"
                    + TestTournament.bots("a", MARKUP.replace("/", "")));
    cup.run("--games", SmallTables.JAR).expect(0);
    report(cup, site, "--games", SmallTables.JAR, "--table", SmallTables.file()).expect(0);
    List<GameRecord> games = cup.records();

    assertFitsAPhone("index.html", "#accuracy");
    browser.find("#accuracy a[title=a]").click();
    browser.awaitTexts(
        "#accuracy h2",
        "Accuracy " + BruteForceSolver.percent(BruteForceSolver.of(games, "a")) + "%");
    browser.find("#clearest a").click();
    browser.awaitTexts(".judgement .mark", "?? blunder");
    long id = Long.parseLong(browser.address().replaceAll(".*game=|&.*", ""));
    List<BruteForceSolver> moves = BruteForceSolver.of(games.get((int) id - 1));
    assertThat(browser.texts(".moves .mark").stream().map(mark -> mark.replace("?? ", "")))
        .isEqualTo(moves.stream().map(BruteForceSolver::mark).toList());

    List<BruteForceSolver> blunders = moves.stream().filter(BruteForceSolver::blunder).toList();
    browser.press(Keys.HOME, "nnp");
    BruteForceSolver first = blunders.get(0);
    browser.awaitTexts("[data-part=move]", first.number() + ". " + first.move());
    browser.awaitTexts("[data-part=blunder-count]", "Blunder 1 of " + blunders.size());
    assertThat(browser.find(".advice [data-move]").getDomAttribute("data-move"))
        .isIn(first.bestMoves())
        .isEqualTo(browser.texts(".better").get(0));
    assertThat(browser.texts("[data-part=value]").get(0))
        .endsWith(
            first.kept().plies() == 0
                ? "perfect play"
                : " in "
                    + (first.kept().plies() - 1)
                    + (first.kept().plies() == 2 ? " ply" : " plies"));
    browser.find("[data-part=next-blunder]").click();
    browser.awaitTexts(
        "[data-part=move]", blunders.get(1).number() + ". " + blunders.get(1).move());
    assertFitsAPhone("games.html#game=" + id + "&move=" + first.number(), ".advice g");

    report(cup, site, "--games", SmallTables.JAR).expect(0);
    browser.open(site, "index.html");
    assertThat(browser.texts("#accuracy")).isEmpty();
    browser.open(site, "games.html#game=" + id);
    browser.find(".moves li");
    browser.press("n");
    assertThat(browser.texts(".mark, .accuracy, .commentary:not([hidden])")).isEmpty();
    browser.awaitTexts("[data-part=move]", "Start");
  }

  @Test
  void aSequentialTestShowsItsCurveAndSummary() {
    publish(
        TestTournament.VALLEY
            + "format = 'sprt'\nrounds = 5\n"
            + TestTournament.bots("new", "old"));

    assertFitsAPhone("index.html", "#course");
    assertThat(browser.texts("#course .legend li"))
        .containsExactly("LLR", "H1 is accepted at 2.94", "H0 is accepted at -2.94");
    assertThat(browser.find("#course .summary").getText()).contains("No verdict yet");
  }

  @Test
  void aLargeFieldGetsAHeatMap() {
    String[] names = IntStream.range(0, 52).mapToObj(n -> "bot" + n).toArray(String[]::new);
    publish(TestTournament.VALLEY + "format = 'swiss'\nrounds = 1\n" + TestTournament.bots(names));

    assertFitsAPhone("index.html", ".heat path");
    assertThat(browser.find("#cross").getText()).contains("in bands of 2 bots");
    assertThat(browser.texts("#standings th")).contains("Buchholz");
  }

  @Test
  void anAddedGameGetsAPlainViewer() {
    Path jar = ExampleGame.buildJar(dir);
    TestTournament cup =
        new TestTournament(dir, "cup.db")
            .write("game = '" + ExampleGame.ID + "'\nrounds = 1\n" + TestTournament.bots("a", "b"));
    cup.run("--games", jar).expect(0);
    assertThat(report(cup, site).expect(2).err()).contains(ExampleGame.ID);
    report(cup, site, "--games", jar).expect(0);

    browser.open(site, "games.html#game=1&move=2");
    browser.awaitTexts(".piece text", "X", "O");
    assertThat(browser.texts(".tile")).hasSize(9);
  }

  @Test
  void tournamentsWithOnlyVoidGamesOrNoneLookComplete() {
    List<String> dies = TestBots.scripted("first=sys.exit(1)");
    TestTournament cup =
        new TestTournament(dir, "cup.db")
            .write(
                TestTournament.VALLEY
                    + "rounds = 1\n"
                    + TestBots.entry("a", dies)
                    + TestBots.entry("b", dies));
    cup.run();
    report(cup, site).expect(0);
    assertFitsAPhone("index.html", "#standings");
    assertThat(browser.find(".notice").getText()).startsWith("Not rated: 2 void games");
    browser.find(".notice a").click();
    browser.find("#rows > a").click();
    browser.awaitTexts("[data-part=verdict]", "Void, and not rated");

    try (Database database = Database.open(cup.db().toString())) {
      database
          .games(database.tournaments().find("cup").orElseThrow())
          .supersedeGamesOf(bot -> true);
    }
    report(cup, site).expect(0);
    browser.open(site, "index.html");
    assertThat(browser.texts(".notice")).containsExactly("No games have been played yet.");
    assertThat(browser.texts("#standings .name")).containsExactly("a", "b");
    browser.open(site, "bots/1.html");
    assertThat(browser.texts(".notice")).containsExactly("This bot has no rated games yet.");
    browser.open(site, "games.html");
    browser.awaitTexts("#none", "No games yet.");
  }
}
