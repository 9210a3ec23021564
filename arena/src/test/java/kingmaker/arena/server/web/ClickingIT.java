package kingmaker.arena.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competitions;
import kingmaker.arena.server.ladder.BrowserGame;
import kingmaker.arena.testing.Browser;
import kingmaker.arena.util.input.Json;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A person plays bots in Chromium by clicking the board. */
class ClickingIT {
  private static TestSite site;
  private static Browser browser;
  private static BrowserUser person;

  @BeforeAll
  static void start(@TempDir Path dir) {
    browser = new Browser();
    site = new TestSite(dir);
    Actor organiser = site.organiser();
    Competitions competitions = site.services.competitions();
    competitions.create(organiser, TestSite.settings("Moon", "variant", "moon"));
    competitions.create(
        organiser, TestSite.settings("Hill", "game", "king-of-the-hill", "players", "4"));
    person = new BrowserUser(browser, site);
    person.logIn("organiser");
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
    if (site != null) {
      site.close();
    }
  }

  @Test
  void aTowerMovesLikeAPieceAndResigningEndsTheGame() throws IOException {
    person.open("/c/moon/play");
    person.looksAt("play");
    begin("kings-valley");
    click("d4", "b2");
    assertThat(browser.texts(".target")).containsExactlyInAnyOrder("a2", "b3", "c2");
    person.looksAt("board-valley");
    click("b3");
    awaitTurnAfter(2);
    assertThat(browser.texts(".moves b")).startsWith("b2-b3");

    person.click("Resign");
    browser.confirm();
    browser.awaitTexts(".verdict", "You lose (resign).");
    person.looksAt("board-over");
  }

  @Test
  void aPlacementAsksWhichPiece() throws IOException {
    begin("king-of-the-hill");
    person.sees("[data-part=hint]", "and then the piece to put there");
    click("g1");
    assertThat(browser.texts(".choices small")).containsExactly("D@g1", "N@g1", "W@g1");
    person.looksAt("board-hill");
    browser.find("[data-move='W@g1']").click();
    awaitTurnAfter(2);
    assertThat(browser.find("[data-on=g1][data-kind]").getDomAttribute("data-kind"))
        .isEqualTo("wizard");
  }

  @Test
  void anExchangeIsOfferedBesideThePlainMoveAndAPassNeedsNoTile() {
    begin("king-of-the-hill");
    jumpTo("Ki4,Dj12,Nf11,Nf12,We8,Wb9,Wn9/Kl11,Nj6,Nf7,Nk8,Wf5,Wj7,Wk7,Wj10 0 242 play");
    click("j12", "h14");
    assertThat(browser.texts(".choices small"))
        .containsExactly("j12-h14", "j12-h14=N", "j12-h14=W");
    browser.find(".choices button:has([data-kind=knight])").click();
    assertThat(browser.script("return window.sent")).isEqualTo("j12-h14=N");

    jumpTo("Kh6/Kd6,Nc5,Ng8,Wf7,Wc8,Wd9/Kh11,Ni8,Nk9,Wi3,Wj7,Wi10 0 384 play");
    browser.find("[data-move=pass]").click();
    assertThat(browser.script("return window.sent")).isEqualTo("pass");
  }

  @Test
  void aGameOfFourIsFoundAgainOutlastsAnOutageAndEndsOnResigning() {
    person.open("/c/hill/play");
    person.fill("game", "kings-valley");
    assertThat(browser.texts("[name=seat]:enabled option")).hasSize(2);
    person.fill("game", "king-of-the-hill", "opponent", "random");
    assertThat(browser.texts("[name=seat]:enabled option")).hasSize(4);
    person.follow("Start the game");
    awaitTurnAfter(0);
    person.follow("Play");
    person.follow("Go back to your game");
    awaitTurnAfter(0);

    browser.script("window.online = fetch; window.fetch = () => Promise.reject(new TypeError())");
    person.click("Move");
    person.sees("#problem", "can't be reached");
    browser.script("window.fetch = online");
    browser.find("#problem[hidden]");
    awaitTurnAfter(0);

    person.click("Resign");
    browser.confirm();
    browser.awaitTexts(".verdict", "You resigned.");
    person.follow("New game");
    assertThat(browser.texts("main a")).doesNotContain("Go back to your game");
  }

  private static void begin(String game) {
    person.open("/c/moon/play");
    person.fill("game", game, "opponent", "random");
    person.follow("Start the game");
    awaitTurnAfter(0);
  }

  /** Has the page take a position that hundreds of moves lead to, and note the move it sends. */
  private static void jumpTo(String position) {
    Rules rules = Rules.of("king-of-the-hill");
    State state = rules.parse(position);
    BrowserGame.View view =
        new BrowserGame.View(
            rules,
            0,
            List.of("you", "bot"),
            BrowserGame.Position.of(new History(state, 1).view(0)),
            state.legalMoves(),
            Optional.empty(),
            Optional.empty());
    browser.script(
        """
        const view = JSON.parse(arguments[0]);
        Remote.json = async (address, form) => {
          if (form) window.sent = form.get("move");
          return view;
        };
        """,
        Json.write(BrowserGameJson.of(view)));
    person.click("Move");
    browser.eventually(
        () -> assertThat(browser.texts("option")).hasSameElementsAs(state.legalMoves()));
  }

  private static void click(String... tiles) {
    for (String tile : tiles) {
      browser.find("[data-tile=" + tile + "]").click();
    }
  }

  private static void awaitTurnAfter(int plies) {
    browser.eventually(() -> assertThat(browser.texts(".moves b")).hasSize(plies));
    browser.awaitTexts(".verdict", "Your move");
  }
}
