package kingmaker.arena.server.ladder;

import static kingmaker.arena.server.ladder.LadderFixture.await;
import static kingmaker.arena.server.ladder.LadderFixture.bot;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Phase;
import kingmaker.arena.server.competition.Refusal;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.testing.SmallTables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PerfectStaffIT {
  private static final String PERFECT = "staff.0.sample=perfect";

  @TempDir Path dir;

  private LadderFixture site() {
    String database = dir.resolve("site.db").toString();
    return new LadderFixture(dir, database, SmallTables.GAMES, Optional.of(SmallTables.table()));
  }

  @Test
  void itPlaysTheLadderAndTheFinalFromATableThatNoTeamSees() {
    try (LadderFixture site = site()) {
      Competition cup =
          site.create("game=" + SmallTables.ID, PERFECT, "staff.0.error_chance=0,25", "rounds=1");
      site.start(true);
      String peeks = "assert not os.path.exists('%s')".formatted(SmallTables.file());
      assertThat(site.verdict(site.upload(cup, "ada", "bot.py", bot(peeks))).active()).isTrue();
      await(() -> !site.games(cup, Stage.LADDER).isEmpty());
      site.services.competitions().closeNow(site.organiser, cup);
      await(() -> site.now(cup).phase() == Phase.FINISHED);

      assertThat(site.games(cup, Stage.FINAL)).hasSize(2);
      assertThat(Stream.of(Stage.values()).flatMap(stage -> site.games(cup, stage).stream()))
          .allMatch(game -> game.fixture().names().contains("perfect-0.25"))
          .allMatch(game -> game.forfeits().isEmpty());
      assertThat(site.warnings).isEmpty();
    }
  }

  @Test
  void theFormSaysWhatIsWrongWithIt() {
    try (LadderFixture site = site()) {
      assertThatThrownBy(() -> site.create(PERFECT))
          .isInstanceOf(Refusal.Invalid.class)
          .hasMessageContaining("kingmaker solve --game kings-valley");
      assertThatThrownBy(() -> site.create(PERFECT, "staff.0.error_chance=10"))
          .hasMessageContaining("from 0 to 1");
      assertThatThrownBy(() -> site.create(PERFECT, "staff.0.nodes=10"))
          .hasMessageContaining("does not search");
      assertThatThrownBy(() -> site.create("staff.0.sample=mcts", "staff.0.error_chance=0.1"))
          .hasMessageContainingAll("Chance of error", "only for", "perfect");
    }
  }
}
