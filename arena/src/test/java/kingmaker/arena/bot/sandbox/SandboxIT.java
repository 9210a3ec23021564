package kingmaker.arena.bot.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.RunningJar;
import kingmaker.arena.testing.SandboxTrial;
import kingmaker.arena.testing.TestBots;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of a run when the arena is killed, or the sandbox is missing or breaks. */
class SandboxIT {
  private SandboxTrial cell;

  @BeforeEach
  void makeCell(@TempDir Path dir) throws IOException {
    cell = new SandboxTrial(dir);
    cell.entry = "command = ['" + TestBots.steady().get(0) + "']";
  }

  @Test
  void nothingOutlivesAnArenaThatIsKilledWhileABotIsPaused() throws Exception {
    Needs.program("python3");
    cell.entry = "dir = 'bot'";
    cell.rivalThinksMs = 25_000;
    cell.acts("");
    Path temporary = Files.createDirectory(cell.dir.resolve("temporary"));
    String option = "JAVA_TOOL_OPTIONS=-Djava.io.tmpdir=" + temporary;
    try (RunningJar arena = RunningJar.start(cell.file(true), "env", option)) {
      assertThat(Threads.await(() -> tree(arena).stream().anyMatch(isIn('T')), 60_000))
          .as(arena.printed())
          .isTrue();
      List<String> processes = tree(arena);
      assertThat(temporary).isDirectoryContaining("glob:**/kingmaker-sandbox*");

      arena.signal("KILL");

      assertThat(Threads.await(() -> processes.stream().allMatch(isIn('X')), 15_000)).isTrue();
      assertThat(temporary).isDirectoryNotContaining("glob:**/kingmaker-sandbox*");
    }
  }

  @Test
  void withoutBubblewrapNoGameIsPlayed() throws Exception {
    try (RunningJar arena = RunningJar.start(cell.file(true), "env", "PATH=" + cell.dir)) {
      assertThat(arena.expect(1)).contains("apt install bubblewrap", "sandbox = false");
    }
    assertThat(cell.cup.db()).doesNotExist();
  }

  @Test
  void aBubblewrapThatIsDeniedIsQuoted() throws Exception {
    try (RunningJar arena = withBubblewrapFailingOn("*")) {
      assertThat(arena.expect(1)).contains("bwrap: denied", "user namespaces");
    }
    assertThat(cell.cup.db()).doesNotExist();
  }

  @Test
  void aSandboxThatBreaksLaterIsNoBotsLoss() throws Exception {
    try (RunningJar arena = withBubblewrapFailingOn("*steady*")) {
      assertThat(arena.expect(1)).contains("the sandbox did not start: bwrap: denied");
    }
    assertThat(cell.cup.games()).isEmpty();
  }

  /** The stand-in puts the real program in its own place, where root passes that to "nobody". */
  private RunningJar withBubblewrapFailingOn(String arguments) throws IOException {
    Path standIn =
        cell.write(
            "bin/bwrap",
            """
            #!/bin/sh
            case "$*" in %s) echo 'bwrap: denied' >&2; exit 1;; esac
            for word; do
              shift
              [ "$word" = "$0" ] && word=%2$s
              set -- "$@" "$word"
            done
            exec %2$s "$@"
            """
                .formatted(arguments, Needs.program("bwrap")));
    assertThat(standIn.toFile().setExecutable(true)).isTrue();
    return RunningJar.start(
        cell.file(true), "env", "PATH=" + standIn.getParent() + ":/usr/bin:/bin");
  }

  private static List<String> tree(RunningJar arena) {
    return arena.process().descendants().map(process -> Long.toString(process.pid())).toList();
  }

  private static Predicate<String> isIn(char state) {
    return pid -> TestBots.state(pid) == state;
  }
}
