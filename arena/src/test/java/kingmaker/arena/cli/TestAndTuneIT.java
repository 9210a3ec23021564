package kingmaker.arena.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kingmaker.arena.match.records.SeatLimits;
import kingmaker.arena.testing.DialBot;
import kingmaker.arena.testing.RunningJar;
import kingmaker.arena.testing.TestTournament;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestAndTuneIT {
  private static final String PATIENT = "--move-ms=20000";

  @TempDir Path dir;
  private Path bot;
  private TestTournament store;

  @BeforeEach
  void writeBot() throws IOException {
    bot = DialBot.write(dir.resolve("dial"), DialBot.X);
    store = new TestTournament(dir, "games.db");
  }

  @Test
  void aTestResumesAndItsStatusIsTheVerdict() throws IOException {
    String better = bot + ":x=70";
    assertThat(test(better, bot, "--rounds=3").expect(3).out()).contains("UNDECIDED");
    List<JsonObject> first = store.games();
    assertThat(test(better, bot).expect(0).out()).contains("PASSED");
    assertThat(store.games()).hasSizeGreaterThan(6).containsAll(first);
    assertThat(test(better, bot).expect(0).err()).contains("nothing to play");

    Files.writeString(bot.resolve("weights.txt"), "a new version");
    test(better, bot, "--rounds=1").expect(3);
    assertThat(store.games()).hasSize(2);
    JsonObject worse = test(bot, better, "--format=json").expect(1).json();
    assertThat(worse.getAsJsonObject("sprt").get("verdict").getAsString()).isEqualTo("h0");
  }

  @Test
  void theOldBotFillsTheTable() {
    test(bot + ":x=70", bot + ":nodes=5", "--players=3").expect(0);
    assertThat(store.records())
        .allSatisfy(
            game -> {
              assertThat(game.fixture().names())
                  .containsExactlyInAnyOrder("dial:x=70", "dial:nodes=5", "dial:nodes=5-2");
              assertThat(game.fixture().limits())
                  .map(SeatLimits::nodes)
                  .containsExactlyInAnyOrder(0L, 5L, 5L);
            });
  }

  @Test
  void aTestCountsByTheGamesMethodAndAnotherMethodBeginsAnew() {
    test(bot + ":x=70", bot, "--players=3", "--rounds=2").expect(3);
    assertThat(store.command("standings", "--format=json").out())
        .containsPattern("\"rate_by\": ?\"wins\"");
    test(bot + ":x=70", bot, "--players=3", "--rounds=1", "--rate-by=ranks").expect(3);
    assertThat(store.command("standings", "--format=json").out())
        .containsPattern("\"rate_by\": ?\"ranks\"");
    assertThat(store.games()).hasSize(3);
  }

  @Test
  void aBotIsTestedAgainstItselfOnlyIfItsLimitsAreTheSameToo() {
    assertThat(test(bot, bot, "--rounds=1").expect(3).err()).contains("against itself");
    assertThat(test(bot + ":nodes=5", bot, "--rounds=1").expect(3).err())
        .doesNotContain("against itself");
  }

  @Test
  void aBotThatCannotStartNeitherPassesNorLetsAnotherPass() throws IOException {
    Path broken = DialBot.write(dir.resolve("broken"), DialBot.X);
    Files.writeString(broken.resolve("bot.toml"), "command = './missing'\n" + DialBot.X);
    test(broken, bot).expect(1);
    assertThat(test(bot, broken).expect(3).out()).contains("failed to start");
    assertThat(store.command("tune", broken).expect(1).err()).contains("check-bot");
  }

  @Test
  void anInterruptedTestIsUndecided() throws Exception {
    try (RunningJar running = start("test", bot.toString(), bot + ":x=16", "--elo1=1")) {
      await().atMost(Duration.ofMinutes(1)).until(() -> running.printed().contains("Games "));
      running.signal("INT");
      assertThat(running.expect(3)).contains("Run it again");
    }
  }

  @Test
  void tuningFindsTheOptimumWithKeptProcessesAndSurvivesAKill() throws Exception {
    String[] tune = {
      bot.toString(), "--rounds=200", "--elo1=100", "--format=json", "--concurrency=2", PATIENT
    };
    TestTournament whole = new TestTournament(dir, "whole.db");
    JsonObject result = whole.command("tune", (Object[]) tune).expect(0).json();
    assertThat(result.getAsJsonObject("params").get("x").getAsInt()).isBetween(60, 80);
    assertThat(result.get("result").getAsString()).isEqualTo("passed");
    String name = "--tournament=" + result.get("tournament").getAsString();
    assertThat(DialBot.notes(whole.games(name), "dial-plus", "params")).hasSizeGreaterThan(20);
    assertThat(DialBot.notes(whole.games(name), "dial-plus", "pid")).hasSizeLessThan(10);

    try (RunningJar killed = start("tune", bot.toString(), "--rounds=200")) {
      await()
          .atMost(Duration.ofMinutes(1))
          .pollInterval(Duration.ofMillis(20))
          .ignoreExceptions()
          .until(() -> !store.records().isEmpty());
      killed.signal("KILL");
    }
    assertThat(store.command("tune", (Object[]) tune).expect(0).json()).isEqualTo(result);
  }

  @Test
  void aBotWithoutARangeCannotBeTuned() throws IOException {
    DialBot.write(bot, "[params]\nx = 15");
    assertThat(store.command("tune", bot).expect(2).err()).contains("min = 0, max = 100");
  }

  private Cli test(Object... arguments) {
    return store.command(
        "test", Stream.concat(Stream.of(PATIENT, "--elo1=100"), Stream.of(arguments)).toArray());
  }

  private RunningJar start(String... arguments) throws IOException {
    List<String> all = new ArrayList<>(List.of(arguments));
    all.addAll(List.of(PATIENT, "--db", store.location().toString()));
    return RunningJar.start(dir, Map.of(), List.of(), all);
  }
}
