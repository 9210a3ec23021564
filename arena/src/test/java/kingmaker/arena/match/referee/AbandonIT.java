package kingmaker.arena.match.referee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.testing.TestBots;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AbandonIT {
  @TempDir Path dir;

  @Test
  void anAbandonedSlotGivesNoResultAndTheOtherSlotsPlayOn() throws IOException {
    try (BotRuntime botRuntime =
            new BotRuntime(
                BotRuntime.Settings.DEFAULT.unpinned(), Cores.allowed(), new GameObserver() {});
        GameSlot dropped = botRuntime.newSlot(2);
        GameSlot kept = botRuntime.newSlot(2)) {
      CompletableFuture<PlayedGame> lost = heldGame(dropped, "dropped");
      CompletableFuture<PlayedGame> played = heldGame(kept, "kept");

      dropped.abandon();
      assertThatThrownBy(lost::join).hasCauseInstanceOf(GameAbandonedException.class);
      Files.createFile(dir.resolve("gate"));
      assertThat(played.join().record().forfeits()).isEmpty();
    }
  }

  private CompletableFuture<PlayedGame> heldGame(GameSlot slot, String name) {
    Path turns = dir.resolve(name);
    List<PreparedBot> bots =
        List.of(
            RefereeFixture.bot(
                "held", TestBots.scripted("gate=" + dir.resolve("gate"), "turns=" + turns)),
            RefereeFixture.bot("steady", TestBots.steady()));
    GameSpec spec =
        new GameSpec(
            new Fixture(
                "", 1, 1, 1, bots.stream().map(PreparedBot::player).toList(), List.of(1, 2)),
            GameConditions.of(RefereeFixture.VALLEY, 4, TimeControl.perMove(200_000)),
            List.of());
    CompletableFuture<PlayedGame> game =
        CompletableFuture.supplyAsync(
            () -> slot.play(spec, RefereeFixture.VALLEY.start(), bots),
            work -> Threads.daemon(name, work));
    await().until(() -> Files.exists(turns));
    return game;
  }
}
