package kingmaker.arena.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Optional;
import kingmaker.arena.testing.Browser;
import kingmaker.arena.testing.TestTournament;
import kingmaker.arena.testing.TraitGames;
import kingmaker.sdk.game.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.support.ui.Select;

/** A card game with no grid, as a person plays it and as the viewer shows it. */
class HiddenGameIT {
  @Test
  void aSeatIsShownItsOwnCardAlone(@TempDir Path dir) throws Exception {
    Path jar = TraitGames.buildJar(dir);
    TestTournament cup =
        new TestTournament(dir, "cup.db")
            .write(
                "game = 'kuhn-poker'\nrounds = 1\ntime.move_ms = 20000\n"
                    + TestTournament.bots("a", "b"));
    cup.run("--games", jar).expect(0);
    cup.command("report", "--games", jar, "--out", dir.resolve("report")).expect(0);
    WebSettings loopback = new WebSettings("127.0.0.1", 0, null, false);
    try (Browser browser = new Browser();
        URLClassLoader loader =
            new URLClassLoader(new URL[] {jar.toUri().toURL()}, getClass().getClassLoader());
        TestSite site = new TestSite(dir, loopback, Games.load(loader), Optional.empty())) {
      site.services
          .competitions()
          .create(site.organiser(), TestSite.settings("Cards", "game", "kuhn-poker"));
      BrowserUser person = new BrowserUser(browser, site);
      person.logIn("organiser");
      person.open("/c/cards/play");
      person.fill("opponent", "random");
      person.follow("Start the game");
      browser.awaitTexts(".verdict", "Your move");
      assertThat(person.reads("pre.position")).containsPattern("Seat 0: .[JQK]. +Seat 1: .[?]");
      assertThat(browser.texts(".moves b")).hasSize(2).endsWith("?");
      person.looksAt("play-cards");
      browser.find("[data-move=bet]").click();
      person.sees(".verdict", "Scores: you ");

      browser.open(dir.resolve("report"), "games.html#game=1&move=3");
      person.sees("pre.position", "Seat 0: [" + cup.records().get(0).moves().get(0) + "]");
      person.sees(".seats", "score ");
      new Select(browser.find("[data-part=view]")).selectByIndex(2);
      person.sees("pre.position", "Seat 0: [?]");
      assertThat(browser.texts(".moves b")).startsWith("Start", "?");
      person.looksAt("replay-cards");
    }
  }
}
