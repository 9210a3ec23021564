package kingmaker.arena.server.ladder;

import static kingmaker.arena.server.ladder.LadderFixture.await;
import static kingmaker.arena.testing.FolderGames.edit;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.match.games.GameJars;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.GameChanges.Answer;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.Database;
import kingmaker.arena.testing.FolderGames;
import kingmaker.arena.util.text.UserLog;
import kingmaker.sdk.game.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server that is started again after its added game was edited. */
class GameChangesIT {
  private record Site(long ladderGames, int pendingUploads) {}

  @TempDir Path dir;

  @Test
  void theOperatorSaysWhetherTheGamesSoFarStillCount() {
    Path game = FolderGames.guess(dir);
    String location = dir.resolve("site.db").toString();
    try (LadderFixture site = new LadderFixture(dir, location, load(game), Optional.empty())) {
      Competition cup = site.create("game=guess");
      site.upload(cup, "one", "bot.py", LadderFixture.bot("pass"));
      site.upload(cup, "two", "bot.py", LadderFixture.bot("None"));
      site.start(false);
      await(
          () ->
              site.services.admin().pending().isEmpty()
                  && !site.games(cup, Stage.LADDER).isEmpty());
    }
    Site before = restart(location, game, Answer.NEW_RULES);
    assertThat(before.ladderGames()).as("an unchanged game keeps its games").isPositive();

    edit(game.resolve("game.py"), "return 2 if", "return 3 if");
    Cli refused =
        Cli.run("serve", "--db", location, "--games", game, "--port=0", "--unsafe-no-sandbox");
    assertThat(refused.expect(2).err())
        .contains("the files of the game guess have changed", "--same-rules", "--new-rules");
    assertThat(restart(location, game, Answer.SAME_RULES)).isEqualTo(before);
    assertThat(restart(location, game, Answer.NONE)).isEqualTo(before);

    edit(game.resolve("game.py"), "return 3 if", "return 4 if");
    assertThat(restart(location, game, Answer.NEW_RULES)).isEqualTo(new Site(0, 2));
    assertThat(restart(location, game, Answer.NONE)).isEqualTo(new Site(0, 2));
  }

  private static Site restart(String location, Path game, Answer answer) {
    try (CompetitionServices services =
        CompetitionServices.open(location, load(game), Optional.empty(), Clock.systemUTC())) {
      services.admin().gameChanges().settle(answer, UserLog.SILENT);
      Database database = services.database();
      String ladder = services.admin().competitions().get(0).tournament(Stage.LADDER);
      return new Site(
          database.games(database.tournaments().find(ladder).orElseThrow()).totals().current(),
          services.admin().pending().size());
    }
  }

  private static Games load(Path game) {
    return GameJars.load(List.of(game)).games();
  }
}
