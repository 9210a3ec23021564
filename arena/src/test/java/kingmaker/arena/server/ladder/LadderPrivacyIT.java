package kingmaker.arena.server.ladder;

import static kingmaker.arena.server.ladder.LadderFixture.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.Version;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LadderPrivacyIT {
  /** Logs a name that it keeps in its scratch space, and so remembers all that it could. */
  private static final String REMEMBERS =
      "os.path.exists('/tmp/me') or open('/tmp/me', 'w').write(os.urandom(8).hex());"
          + " print(open('/tmp/me').read(), file=sys.stderr)";

  private record Use(Stage stage, String team) {}

  @Test
  void aKeptProcessPlaysOnlyLadderGamesAndOnlyForItsOwnTeam(@TempDir Path dir) {
    try (LadderFixture site = new LadderFixture(dir)) {
      Competition cup =
          site.create(
              "max_plies=10",
              "grading_rounds=1",
              "staff.0.sample=random",
              "staff.0.hidden=true",
              "staff.1.sample=greedy",
              "grade.0.against=random",
              "grade.0.percent=50",
              "grade.0.points=10");
      Version ada = site.upload(cup, "ada", "bot.py", LadderFixture.bot(REMEMBERS));
      site.upload(cup, "bob", "bot.py", LadderFixture.bot(REMEMBERS));
      site.start(true);
      awaitLadder(site, cup);
      site.services.challenges().request(site.member(cup, "ada"), cup, "greedy");
      site.services.rulings().gradeAgain(site.organiser, ada.team().id());
      await(() -> site.games(cup, Stage.GRADING).size() == 4);
      await(() -> site.games(cup, Stage.CHALLENGES).size() == 2);
      site.stop();

      Map<String, Set<Use>> uses = new HashMap<>();
      Map<String, Set<Long>> blocks = new HashMap<>();
      for (Stage stage : Stage.values()) {
        for (GameRecord game : site.games(cup, stage)) {
          List<String> logs =
              site.services.archive().game(site.organiser, cup, stage, game.fixture().id()).logs();
          for (int seat = 0; seat < logs.size(); seat++) {
            for (String process : logs.get(seat).lines().toList()) {
              Use use = new Use(stage, game.fixture().names().get(seat));
              uses.computeIfAbsent(process, name -> new HashSet<>()).add(use);
              blocks.computeIfAbsent(process, name -> new HashSet<>()).add(game.fixture().block());
            }
          }
        }
      }
      assertThat(uses.values())
          .allMatch(ofOneProcess -> ofOneProcess.size() == 1)
          .contains(
              Set.of(new Use(Stage.GRADING, "ada")), Set.of(new Use(Stage.CHALLENGES, "ada")));
      assertThat(blocks.values()).anyMatch(ofOneProcess -> ofOneProcess.size() > 1);
      assertThat(site.warnings).isEmpty();
    }
  }

  private static void awaitLadder(LadderFixture site, Competition cup) {
    await(() -> site.services.admin().active(cup).size() == 2);
    await(() -> site.games(cup, Stage.LADDER).size() >= 20);
  }
}
