package kingmaker.arena.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import kingmaker.arena.testing.RunningJar;
import kingmaker.arena.testing.TestTournament;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the release archive on Java and Python for Windows. */
class WineIT {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  /** Leaves an orphan, says that it is ready, and then neither reads nor ends. */
  private static final String HUNG_BOT =
      """
      import subprocess, sys, time
      if "parent" in sys.argv:
          subprocess.Popen([sys.executable, __file__, sys.argv[1] + "-orphan", "orphan"])
          sys.exit()
      if "orphan" not in sys.argv:
          subprocess.run([sys.executable, __file__, sys.argv[1], "parent"], check=True)
          input()
          print('{"type":"ready"}', flush=True)
      time.sleep(300)
      """;

  private static WineFolder windows;
  private static RunningJar bystander;

  /** Tells this test's processes from all others. */
  private final String mark = UUID.randomUUID().toString();

  @BeforeAll
  static void unpack(@TempDir Path temp) throws Exception {
    windows = WineFolder.unpack(temp);
    windows.write("hung.py", HUNG_BOT);
    // This also keeps Wine running between the commands.
    bystander =
        windows.start("exec wine python -c 'import time; time.sleep(900)' </dev/null &>/dev/null");
  }

  @AfterAll
  static void stopWine() throws Exception {
    if (bystander != null) {
      windows.run("wineserver -k");
      bystander.close();
    }
  }

  @Test
  void theQuickstartIsPlayedIntoADatabaseOnAShare() throws Exception {
    String printed =
        windows.run(
            """
            mkdir -p "$WINEPREFIX/dosdevices/unc/host" share temp/kingmaker-sqlite-old
            ln -sfn "$PWD/share" "$WINEPREFIX/dosdevices/unc/host/share"
            touch -d yesterday temp/kingmaker-sqlite-old
            # Without a usable cache, SQLite is unpacked into the temporary folder.
            touch no-cache
            export XDG_CACHE_HOME=no-cache
            kingmaker run 'arena\\tournaments\\quickstart.toml' --db '\\\\host\\share\\k.db'
            find share temp local
            """);

    assertThat(printed)
        .contains("quickstart: 60 games", "share/k.db\n", "/kingmaker.jsa\n")
        .doesNotContain("kingmaker-sqlite-old");
  }

  @ParameterizedTest
  @ValueSource(strings = {"python", "java"})
  void aStarterPassesItsCheckAndPlaysAMatch(String language) throws Exception {
    String printed =
        windows.run(
            """
            kingmaker new-bot %1$s 'my %1$s'
            kingmaker check-bot 'my %1$s' --game kings-valley
            kingmaker match 'my %1$s' greedy --rounds 1 --concurrency 1 --move-ms 2000 --db %1$s.db
            """
                .formatted(language));

    assertThat(printed).contains("PASSED");
    assertThat(games(language + ".db"))
        .hasSize(2)
        .allSatisfy(game -> assertThat(game.getAsJsonArray("forfeits")).isEmpty());
  }

  @Test
  void aHungBotLosesOnTimeAndOnlyItsTreeEnds() throws Exception {
    windows.run(hungMatch(300, "hung.db"));

    assertThat(games("hung.db"))
        .hasSize(2)
        .allSatisfy(game -> assertThat(game.get("forfeits").toString()).contains("\"timeout\""));
    await().atMost(PATIENCE).until(() -> processesWith(mark).isEmpty());
    assertThat(bystander.process().isAlive()).isTrue();
  }

  @Test
  void aKilledArenaTakesItsBotsTreesWithIt() throws Exception {
    try (RunningJar match = windows.start(hungMatch(200_000, "killed.db"))) {
      await(match.output().toString())
          .atMost(PATIENCE)
          .until(() -> !processesWith(mark + "-orphan").isEmpty());

      assertThat(processesWith(mark, "-jar"))
          .singleElement()
          .matches(ProcessHandle::destroyForcibly);

      await().atMost(PATIENCE).until(() -> processesWith(mark).isEmpty());
      assertThat(bystander.process().isAlive()).isTrue();
    }
  }

  private String hungMatch(int moveMs, String database) {
    return "kingmaker match 'python ../hung.py %s' random --rounds 1 --concurrency 1"
            .formatted(mark)
        + " --move-ms %s --db %s".formatted(moveMs, database);
  }

  /** Reads with Linux's Java, so this also shows that the file is portable. */
  private static List<JsonObject> games(String database) throws Exception {
    windows.run("cp %s* ..".formatted(database));
    return new TestTournament(windows.shell().dir(), database).games();
  }

  private static List<ProcessHandle> processesWith(String... words) {
    return ProcessHandle.allProcesses()
        .filter(process -> List.of(words).stream().allMatch(commandLine(process)::contains))
        .toList();
  }

  private static String commandLine(ProcessHandle process) {
    try {
      Path file = Path.of("/proc/" + process.pid() + "/cmdline");
      return Files.readString(file, StandardCharsets.ISO_8859_1);
    } catch (IOException ended) {
      return "";
    }
  }
}
