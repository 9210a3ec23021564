package kingmaker.arena.server.ladder;

import static kingmaker.arena.server.ladder.LadderFixture.await;
import static kingmaker.arena.server.ladder.LadderFixture.bot;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Phase;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.GameFilter;
import kingmaker.arena.store.GameSummary;
import kingmaker.arena.store.Version;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.util.input.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FinalsIT {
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

  private Competition enter(String title, String rounds) {
    Competition cup =
        site.create("title=" + title, "rounds=" + rounds, "max_plies=2", "opening_plies=0");
    String slowInGames = bot("time.sleep(0.05 if message['time_ms'] > 100 else 0)");
    Stream.of("-a", "-b").forEach(team -> site.upload(cup, title + team, "bot.py", slowInGames));
    return cup;
  }

  @Test
  void aLongFinalLeavesTimeForOtherFinalsAndLadders() {
    Competition endless = enter("endless", "5000");
    site.services.competitions().closeNow(site.organiser, endless);
    site.start(false);
    await(() -> !site.games(endless, Stage.FINAL).isEmpty());

    Competition other = enter("other", "1");
    awaitAsSlicesPass(() -> !site.games(other, Stage.LADDER).isEmpty());
    site.services.competitions().closeNow(site.organiser, other);
    awaitAsSlicesPass(() -> site.now(other).phase() == Phase.FINISHED);

    int played = site.games(endless, Stage.FINAL).size();
    awaitAsSlicesPass(() -> site.games(endless, Stage.FINAL).size() > played);
    assertThat(site.now(endless).phase()).isEqualTo(Phase.FINAL);
    assertThat(site.games(other, Stage.FINAL)).hasSize(2);
  }

  @Test
  void aLogHoldsNothingOfEarlierGamesAgainstAHiddenBot() {
    Competition cup =
        site.create(
            "max_plies=4",
            "opening_plies=0",
            "grading_rounds=2",
            "rounds=1",
            "staff.0.sample=uploaded",
            "staff.0.name=sphinx",
            "staff.0.hidden=on",
            "staff.1.sample=uploaded",
            "staff.1.name=tutor",
            "grade.0.against=sphinx",
            "grade.0.percent=0",
            "grade.0.points=1");
    for (String name : List.of("sphinx", "tutor")) {
      site.services
          .staffUploads()
          .upload(
              site.organiser, cup, name, "bot.py", bot("pass").getBytes(StandardCharsets.UTF_8));
    }
    String remembers =
        "seen = []\n"
            + bot("seen.append(1); print('turns seen:', len(seen), file=sys.stderr, flush=True)");
    site.upload(cup, "ada", "bot.py", remembers);
    site.services.competitions().closeNow(site.organiser, cup);
    site.services.rulings().setGradesReleased(site.organiser, cup, true);
    site.start(false);
    await(() -> site.now(cup).phase() == Phase.FINISHED);

    Actor ada = site.member(cup, "ada");
    List<GameSummary> shown =
        site.services.archive().games(ada, cup, Stage.GRADING, GameFilter.ALL, 99).games();
    assertThat(site.games(cup, Stage.GRADING)).hasSize(8);
    assertThat(shown)
        .hasSize(4)
        .allSatisfy(
            game ->
                assertThat(
                        String.join(
                            "",
                            site.services
                                .archive()
                                .game(ada, cup, Stage.GRADING, game.id())
                                .logs()))
                    .contains("turns seen: 1")
                    .doesNotContain("turns seen: 3"));
  }

  @Test
  void anUploadCanReadTheServersSandboxPaths() throws IOException {
    Needs.program("bwrap");
    Path course = Files.createDirectory(dir.resolve("course"));
    Files.writeString(course.resolve("course_library.py"), "");
    Competition cup = site.create();
    String imports =
        "import sys\nsys.path.append(%s)\nimport course_library\n"
                .formatted(Json.write(course.toString()))
            + bot("pass");
    site.start(true);
    assertThat(site.verdict(site.upload(cup, "ada", "bot.py", imports)).state())
        .isEqualTo(Version.State.FAILED);

    site.start(true, List.of(course));
    assertThat(site.verdict(site.upload(cup, "ada", "bot.py", imports)).state())
        .isEqualTo(Version.State.PASSED);
    assertThat(
            Cli.run("serve", "--db", site.database, "--sandbox-path", dir.resolve("typo"))
                .expect(2)
                .err())
        .contains("--sandbox-path: there is no");
  }

  private void awaitAsSlicesPass(Callable<Boolean> condition) {
    await(
        () -> {
          site.pass(TimeSlice.LENGTH.dividedBy(10));
          return condition.call();
        });
  }
}
