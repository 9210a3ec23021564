package kingmaker.arena.server;

import static kingmaker.arena.server.ladder.LadderFixture.await;
import static kingmaker.arena.server.ladder.LadderFixture.bot;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Phase;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.server.ladder.LadderFixture;
import kingmaker.arena.store.Version;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.ServingJar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The bots wait for files, so that each kill lands in the middle of the work on any machine. */
class KilledServerIT {
  private static final String UNSANDBOXED = "--unsafe-no-sandbox";

  @TempDir Path dir;

  @Test
  void anAcknowledgedUploadAndAFinalGoOnAfterTheServerIsKilled() throws Exception {
    Needs.linux();
    Path hold = Files.createFile(dir.resolve("hold"));
    Path held = dir.resolve("held");
    Path late = dir.resolve("late");
    String waits =
        "while os.path.exists('%s') and (not os.path.exists('%s') or ends >= 3): open('%s', 'w').close(); time.sleep(0.01)"
            .formatted(hold, late, held);
    String code = "ends = 0\n" + bot(waits) + "    ends += message['type'] == 'end'\n";
    Path folder = Files.createDirectory(dir.resolve("my bot"));
    Files.writeString(folder.resolve("bot.py"), code);

    try (LadderFixture site = new LadderFixture(dir)) {
      Competition cup = site.create("rounds=10");
      site.services.competitions().setPaused(site.organiser, cup, true);
      Path token = dir.resolve("token");
      Files.writeString(token, site.services.accounts().newToken(site.member(cup, "ada"), "test"));

      try (ServingJar server = ServingJar.start(site.database, UNSANDBOXED)) {
        Cli sent =
            Cli.run("submit", folder, "--server", server.url(), "--token-file", token, "--wait", 0);
        assertThat(sent.expect(1).err()).contains("submission 1 was received");
        await(() -> Files.exists(held));
      }
      Version upload = site.services.admin().version(1);
      assertThat(upload.state()).isEqualTo(Version.State.PENDING);
      Files.createFile(late);
      Files.delete(hold);

      try (ServingJar server = ServingJar.start(site.database, UNSANDBOXED)) {
        assertThat(site.verdict(upload).active()).isTrue();
        Files.writeString(
            token, site.services.accounts().newToken(site.member(cup, "bob"), "test"));
        Path file = Files.writeString(dir.resolve("bot.py"), bot("pass"));
        Cli sent =
            Cli.run(
                "submit",
                file,
                "--server",
                server.url(),
                "--competition",
                "cup",
                "--token-file",
                token);
        assertThat(sent.expect(0).out()).contains("PASSED", "Version 1 passed, and is now active.");

        Files.delete(held);
        Files.createFile(hold);
        site.services.competitions().closeNow(site.organiser, cup);
        await(() -> Files.exists(held) && site.games(cup, Stage.FINAL).size() >= 3);
      }
      List<GameRecord> before = site.games(cup, Stage.FINAL);
      assertThat(site.now(cup).phase()).isEqualTo(Phase.FINAL);
      assertThat(before).hasSizeLessThan(20);
      Files.delete(hold);

      try (ServingJar server = ServingJar.start(site.database, UNSANDBOXED)) {
        await(() -> site.now(cup).phase() == Phase.FINISHED || !server.process().isAlive());
      }
      assertThat(site.games(cup, Stage.FINAL))
          .hasSize(20)
          .containsAll(before)
          .allMatch(game -> game.forfeits().isEmpty());
    }
  }
}
