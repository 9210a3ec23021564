package kingmaker.arena.server.ladder;

import static kingmaker.arena.server.ladder.LadderFixture.await;
import static kingmaker.arena.server.ladder.LadderFixture.bot;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.bot.process.Posix;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.store.Version;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.tournament.check.BotCheck;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UploadProcessorIT {
  @TempDir Path dir;
  private LadderFixture site;

  @BeforeEach
  void open() {
    site = new LadderFixture(dir);
  }

  @AfterEach
  void close() {
    site.close();
  }

  @Test
  void eachKindOfBadUploadIsToldWhyAndTheLastGoodOnePlaysOn() {
    Needs.program("cc");
    Competition cup = site.create();
    site.start(true);
    Version good =
        site.upload(
            cup, "ada", "bot.py", bot("assert not os.path.exists('" + site.database + "')"));
    Version crashes = site.upload(cup, "ada", "bot.py", bot("1 / 0"));
    Version broken = site.upload(cup, "bob", "bot.c", "int main(void) { return missing; }");
    Version junk = site.upload(cup, "cy", "bot.zip", "no zip at all");

    assertThat(site.verdict(crashes).state()).isEqualTo(Version.State.FAILED);
    assertThat(site.now(crashes).findings().verdict())
        .contains("ZeroDivisionError", "FAILED")
        .doesNotContain(dir.toString());
    assertThat(site.verdict(broken).state()).isEqualTo(Version.State.FAILED);
    assertThat(site.now(broken).findings().buildOutput()).contains("bot.c:1", "missing");
    assertThat(site.verdict(junk).findings().verdict()).startsWith("FAILED").contains("zip");
    assertThat(site.now(good).findings().verdict()).contains("PASSED");
    assertThat(site.now(good).active()).isTrue();
    assertThat(site.warnings).isEmpty();
  }

  @Test
  void aBuildThatSucceedsShowsItsWarnings() throws IOException {
    Needs.program("cc");
    site.start(true);
    String source = "#warning mind the gap\n" + Files.readString(Path.of("../bench/steady.c"));
    Version version = site.verdict(site.upload(site.create(), "ada", "bot.c", source));
    assertThat(version.state()).as(version.findings().toString()).isEqualTo(Version.State.PASSED);
    assertThat(version.findings().buildOutput()).contains("mind the gap");
  }

  @Test
  void aFaultOfTheServersLeavesTheUploadPendingUntilItIsMended() throws IOException {
    Files.writeString(site.folder, "in the way");
    site.start(false);
    Version version = site.upload(site.create(), "ada", "bot.py", bot("pass"));
    await(() -> !site.warnings.isEmpty());
    assertThat(site.warnings.get(0)).contains("ada's version 1", "cannot write");
    assertThat(site.now(version).state()).isEqualTo(Version.State.PENDING);
    Files.delete(site.folder);
    site.pass(Duration.ofMinutes(10));
    assertThat(site.verdict(version).state()).isEqualTo(Version.State.PASSED);
  }

  @Test
  void aCheckThatTheServersStopCutsShortIsDoneAgain() throws IOException {
    Path hold = Files.createFile(dir.resolve("hold"));
    Path began = dir.resolve("began");
    site.start(false);
    String waits =
        "while os.path.exists('%s'): open('%s', 'w').close(); time.sleep(0.01)"
            .formatted(hold, began);
    Version version = site.upload(site.create(), "ada", "bot.py", bot(waits));
    await(() -> Files.exists(began));
    site.stop();
    assertThat(site.now(version).state()).isEqualTo(Version.State.PENDING);
    Files.delete(hold);
    site.start(false);
    assertThat(site.verdict(version).state()).isEqualTo(Version.State.PASSED);
  }

  @Test
  void aBotThatIsLateBesideTheWebServerIsCheckedAgainOnAGamesCore() {
    CoreAllocator cores = new CoreAllocator(Cores.allowed());
    Needs.that(Posix.canPin() && cores.gamesHaveOwnCores(), "two cores");
    site.start(false);
    String slowInTheHouse =
        "if %s in os.sched_getaffinity(0): time.sleep(60)"
            .formatted(cores.server().numbers().get(0));
    Version version = site.upload(site.create("move_ms=600"), "ada", "bot.py", bot(slowInTheHouse));
    assertThat(site.verdict(version).state()).isEqualTo(Version.State.PASSED);
  }

  @Test
  void theCheckTellsAShortTimeAndHoldsToTheCompetitionsClock() {
    assertThat(BotCheck.heldTo(TimeControl.perMove(3000)))
        .isEqualTo(new TimeControl(100, 0, 0, 2920));
    assertThat(BotCheck.heldTo(TimeControl.perMove(40))).isEqualTo(TimeControl.perMove(40));
    assertThat(BotCheck.heldTo(new TimeControl(0, 900, 50, 20)))
        .isEqualTo(new TimeControl(100, 0, 0, 820));
  }

  @Test
  void aTeamWithManyUploadsTakesTurnsWithTheOthers() {
    List<String> waiting = new ArrayList<>(List.of("a1", "a2", "a3", "b1", "b2", "c1"));
    List<String> order = new ArrayList<>();
    FairQueue<String> turns = new FairQueue<>(job -> job.charAt(0));
    while (turns.serve(waiting::stream, job -> order.add(waiting.remove(waiting.indexOf(job))))) {
      assertThat(order).hasSizeLessThan(7);
    }
    assertThat(order).containsExactly("a1", "b1", "c1", "a2", "b2", "a3");
  }
}
