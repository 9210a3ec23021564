package kingmaker.arena.tournament.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import kingmaker.arena.testing.RunningJar;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestShell;
import kingmaker.arena.util.input.ShellWords;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ctrl-C in the commands that play outside a tournament. */
class CtrlCIT {
  @TempDir Path temp;

  @Test
  void aCheckEndsWithAllItsProcessesAndNoVerdict() throws Exception {
    Path turns = temp.resolve("turns");
    String bot = bot("first=start_orphan()", "turns=" + turns, "gate=" + temp.resolve("never"));

    try (RunningJar check =
        TestShell.withKingmaker(temp)
            .start("exec kingmaker check-bot --move-ms 600000 -- " + bot)) {
      Awaitility.await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> !TestBots.noted(turns).isEmpty());
      check.signal("INT");
      assertThat(check.expect(1)).contains("interrupted").doesNotContain("FAILED");
    }
    assertThat(TestBots.noted(temp.resolve("pids")))
        .hasSize(2)
        .allMatch(pid -> TestBots.state(pid) == 'X');
  }

  @Test
  void aGameEndsWhileItWaitsForThePerson() throws Exception {
    try (RunningJar play =
        TestShell.withKingmaker(temp).start("exec kingmaker play " + ShellWords.quote(bot()))) {
      Awaitility.await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> play.printed().contains("Your move"));
      play.signal("INT");
      assertThat(play.expect(1)).endsWith("Game abandoned.\n");
    }
    assertThat(TestBots.noted(temp.resolve("pids")))
        .hasSize(1)
        .allMatch(pid -> TestBots.state(pid) == 'X');
  }

  private String bot(String... options) {
    return ShellWords.join(TestBots.scripted(options))
        + " "
        + ShellWords.quote("pids=" + temp.resolve("pids"));
  }
}
