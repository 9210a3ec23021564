package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kingmaker.arena.server.web.TestSite.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.store.Team;
import kingmaker.arena.testing.Browser;
import kingmaker.arena.testing.TestShell;
import kingmaker.arena.util.input.ShellWords;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** A student in Chromium, from a join code to an uploaded bot and to the cause of its bugs. */
class FirstDayIT {
  private static final String COUNTER = "[data-part=counter]";

  /** Plays at random, and crashes six calls deep if the condition holds. */
  private static final String BOT =
      """
      import json, random, sys
      def descend(depth):
          return descend(depth - 1) if depth else [][0]
      for line in sys.stdin:
          message = json.loads(line)
          if message["type"] == "hello":
              print('{"type":"ready"}', flush=True)
          elif message["type"] == "start":
              limit = message["max_plies"]
          elif message["type"] == "turn":
              print("turn", message["id"], *range(20), sep="\\n", file=sys.stderr)
              if %s:
                  descend(6)
              move = random.choice(message["legal"])
              print(json.dumps({"type": "move", "id": message["id"], "move": move}), flush=True)
      """;

  @AutoClose private static TestSite site;
  @AutoClose private static Browser browser;
  private static BrowserUser student;
  private static Actor organiser;

  @TempDir Path temp;

  @BeforeAll
  static void start(@TempDir Path dir) {
    browser = new Browser();
    site = new TestSite(dir);
    organiser = site.organiser();
    student = new BrowserUser(browser, site);
  }

  @BeforeEach
  void arriveLoggedOut() {
    student.open("/");
    endLogin();
  }

  @Test
  void theSiteLeadsFromAJoinCodeToAnImprovedBotsUpload() throws Exception {
    Competition cup =
        create("Cup", "option.king_swap", "true", "move_ms", "4321", "memory_mb", "345");
    site.services.competitions().setPaused(organiser, cup, true);
    Path laptop = Files.createDirectory(temp.resolve("my laptop"));
    browser.downloadTo(laptop);
    join(cup, "ada", "Owls");

    student.follow("Rules");
    browser.find("figure.diagram [data-kind=king]");
    assertThat(student.reads("article")).contains("kings change places").doesNotContain("moon");
    student.sees("#limits", "4321 ms for each move", "345 MB");
    student.sees("#languages", "Python 3.");
    assertLinksWork("rules");

    student.follow("Guide");
    assertLinksWork("guide");
    String improvement = (String) browser.script(textOf(".language-python"));
    download("Python", laptop.resolve("python-bot.zip"));
    student.follow("Download Kingmaker");
    assertThat(browser.texts("article h2")).contains("Windows", "macOS", "Linux");
    assertLinksWork("download");
    download(ReleaseArchive.NAME, laptop.resolve(ReleaseArchive.NAME));

    student.open("/account");
    student.follow("Make a token");
    String token = student.reads(".secret");
    student.reload();
    assertThat(browser.texts(".secret")).containsExactly(token);
    assertThat(browser.texts("#tokens .item")).hasSize(1);
    student.looksAt("token");
    Files.writeString(laptop.resolve("token.txt"), token);

    TestShell shell = new TestShell(laptop, System.getenv("PATH"));
    shell.run(
        "tar -xf kingmaker-*.tar.gz; python3 -m zipfile -e python-bot.zip .; cp -r python-bot old");
    assertHasTheReleasesFiles(shell);
    Path bot = laptop.resolve("python-bot");
    assertThat(bot.resolve("README.md")).content().contains("kings change places");
    Files.writeString(
        bot.resolve("bot.py"),
        Pattern.compile("(?s)def score.*?\n(?=\n\n)")
            .matcher(Files.readString(bot.resolve("bot.py")))
            .replaceFirst(Matcher.quoteReplacement(improvement)));
    assertThat(bot.resolve("bot.py")).content().contains(improvement);
    Cli match =
        Cli.run(
                "match",
                bot,
                laptop.resolve("old"),
                "--rounds",
                20,
                "--seed",
                1,
                "--db",
                temp.resolve("matches.db"))
            .expect(0);
    assertThat(match.err() + match.out())
        .contains("king_swap", "4321 ms a move")
        .as("the guide's change beats the starter")
        .containsPattern("\n1 +python-starter .* 40 +(2[3-9]|3\\d) ");

    assertThat(
            shell.run(
                """
                PATH="$PWD/%s:$PATH"
                cd python-bot
                kingmaker check-bot .
                kingmaker submit . --token-file ../token.txt
                """
                    .formatted(ReleaseArchive.FOLDER)))
        .containsSubsequence("king_swap", "PASSED", "Version 1 passed, and is now active.")
        .doesNotContain("king-of-the-hill");
  }

  @Test
  void aTeamFindsItsCrashesInTheCheckAndOnALadderOfFour() throws IOException {
    Competition hill =
        create(
            "Hill",
            "game",
            "king-of-the-hill",
            "players",
            "4",
            "max_plies",
            "70",
            "move_ms",
            "20000");
    for (String name : List.of("Lab Group 12", "The Extraordinarily Long Lab Group 13")) {
      Actor other =
          site.services
              .registration()
              .register(site.code(organiser, hill), TestSite.account("user" + name.length()), name)
              .session()
              .actor();
      site.services.versions().upload(other, hill, "bot.py", crashingIf("False"));
    }
    join(hill, "emmy", "Lab Group 11");

    upload(crashingIf("message['id'] == 2"));
    student.sees("#version-1 .verdict-text", "Traceback", "line 13", "IndexError");
    student.follow("Game 1: forfeit");
    student.sees(".log pre", "turn 1 0 1", "turn 2 0 1", "IndexError");
    student.follow("Versions");

    // Only the ladder's games have this move limit, so the check passes.
    upload(crashingIf("limit == 70 and message['id'] == 3"));
    browser.awaitTexts("#version-2 .tag", "passed", "active");
    student.follow("Challenge random");
    TestSite.await(
        () ->
            site.background
                .leaderboard(hill)
                .row("Lab Group 11")
                .filter(row -> row.forfeits() > 0)
                .isPresent());
    site.services.competitions().setPaused(organiser, hill, true);
    student.reload();
    student.sees(".figures", "Version 2: won");
    student.open(links("#forfeits").get(0));
    assertThat(browser.texts(".game-rows > a"))
        .isNotEmpty()
        .allMatch(row -> row.contains("Lab Group 11 v2 forfeit"));
    stepThroughAForfeit();

    student.follow("My team");
    TestSite.await(() -> !links("#challenges .game-rows > a").isEmpty());
    student.open(links("#challenges .game-rows > a").get(0));
    student.sees(".seats", "random (2)");
    assertThat(links(".seats a")).hasSize(4).containsOnlyOnce("/c/hill/team?name=Lab+Group+11");
    assertThat(links(".seats a")).filteredOn("/c/hill/team?name=random"::equals).hasSize(3);

    for (String page : List.of("", "/games", "/projector")) {
      student.open("/c/hill" + page);
      student.sees(".name", "Lab Group 11", "Lab Group 12", "Long Lab Group 13");
      for (int width : List.of(390, 1200)) {
        browser.resize(width);
        assertThat(browser.clippedNames()).as("%s at %s pixels", page, width).isEmpty();
        assertThat(
                browser.script(
                    "return [...document.querySelectorAll('.card')]"
                        + ".every(card => card.scrollWidth <= card.clientWidth)"))
            .as("%s keeps within its cards at %s pixels", page, width)
            .isEqualTo(true);
      }
    }
  }

  @Test
  void aFullTeamARefusedUploadAndAnEndedLoginAreEachExplained() throws IOException {
    Competition solo = create("Solo", "team_size", "1");
    Actor first = site.entrant(site.code(organiser, solo), "first");
    Team full = site.services.teams().own(first, solo).orElseThrow();
    student.open("/join");
    student.fill("code", site.services.teams().details(first, full.id()).code());
    student.follow("Continue");
    student.isTold("That team is full");
    assertThat(browser.texts("[name=password]")).isEmpty();

    join(solo, "alan", "Larks");
    String entry = browser.address();
    upload(new byte[0]);
    student.isTold("The file is empty");
    browser.open(browser.address());
    assertThat(browser.address()).isEqualTo(entry);

    endLogin();
    upload(new byte[4 << 20]);
    student.sees("#notice", "the file was not uploaded");
    logIn("alan");
    assertThat(browser.address()).isEqualTo(entry);
    student.sees("#versions", "Nothing is uploaded yet");

    Path revoked = Files.writeString(temp.resolve("token.txt"), "km_revoked");
    Cli submit =
        Cli.run("submit", temp.resolve("bot.py"), "--server", site.url(), "--token-file", revoked);
    assertThat(submit.err()).contains("token").doesNotContain("broke off");
  }

  /** Starts on a filtered list of games. */
  private static void stepThroughAForfeit() {
    String filters = URI.create(browser.address()).getQuery();
    student.open(links(".game-rows > a").get(0));
    student.sees("#versions", "Lab Group 11: version");
    student.sees(".forfeit pre", "File \"./bot.py\", line 13", "IndexError");
    browser.find(".log summary").click();
    browser.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    student.sees(COUNTER, "2 / ");
    browser.find("[data-part=forward]").click();
    browser.press(Keys.SPACE);
    student.sees(COUNTER, "4 / ");
    assertThat(browser.find("[data-part=play]").getDomAttribute("aria-pressed")).isEqualTo("false");

    browser.eventually(() -> assertThat(browser.address()).endsWith("#move=4"));
    endLogin();
    student.reload();
    logIn("emmy");
    student.sees(COUNTER, "4 / ");
    student.follow("List");
    assertThat(URI.create(browser.address()).getQuery().split("&", -1))
        .contains(filters.split("&", -1));
  }

  private static Competition create(String title, String... settings) {
    return site.services.competitions().create(organiser, TestSite.settings(title, settings));
  }

  private static void join(Competition competition, String username, String team) {
    student.open("/join");
    student.fill("code", site.code(organiser, competition));
    student.follow("Continue");
    student.fill("name", username, "username", username, "password", PASSWORD, "team", team);
    student.follow("Join");
  }

  private static void logIn(String username) {
    student.fill("username", username, "password", PASSWORD);
    student.follow("Log in");
  }

  /** Logs out, if anyone is logged in, and leaves the page as it is. */
  private static void endLogin() {
    browser.script(
        """
        const form = document.querySelector("form[action='/logout']");
        if (form) return fetch(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) }).then(() => null);
        """);
  }

  private static byte[] crashingIf(String condition) {
    return BOT.formatted(condition).getBytes(UTF_8);
  }

  private void upload(byte[] content) throws IOException {
    student.upload("file", Files.write(temp.resolve("bot.py"), content), "Upload");
  }

  private static void download(String link, Path file) {
    student.click(link);
    browser.eventually(() -> assertThat(file).isNotEmptyFile());
  }

  private static String textOf(String selector) {
    return "return document.querySelector('%s').textContent".formatted(selector);
  }

  private static List<String> links(String selector) {
    String code =
        "return [...document.querySelectorAll(arguments[0])].map(a => a.getAttribute('href'))";
    return ((List<?>) browser.script(code, selector)).stream().map(Object::toString).toList();
  }

  /** Also looks at the page, and checks that each link into the manual finds its heading. */
  private static void assertLinksWork(String page) throws IOException {
    student.looksAt(page);
    assertThat(links("main a[href^='/manual/']"))
        .isNotEmpty()
        .allSatisfy(
            link -> {
              URI address = URI.create(link);
              HttpResponse<String> response = new Client(site).get(address.getPath());
              assertThat(response.statusCode()).as(link).isEqualTo(200);
              if (address.getFragment() != null) {
                assertThat(response.body())
                    .as(link)
                    .contains("id=\"" + address.getFragment() + "\"");
              }
            });
  }

  /** The site packs a list of files, which must keep up with the folders that a release copies. */
  private static void assertHasTheReleasesFiles(TestShell shell) throws Exception {
    String list =
        "cd %s; find docs tournaments -name '.*' -prune -o -name __pycache__ -prune"
            + " -o -type f ! -name '*.db' ! -name '*.db-*' -print";
    String checkout = ShellWords.quote(Path.of("..").toAbsolutePath().toString());
    assertThat(shell.run(list.formatted(ReleaseArchive.FOLDER)).lines())
        .as("the files that release-files.txt names")
        .containsExactlyInAnyOrderElementsOf(shell.run(list.formatted(checkout)).lines().toList());
  }
}
