package kingmaker.arena.match.referee;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.bot.process.ResourceLimits;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.RecordVerifier;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.sdk.game.Rules;

/** One real slot on its own thread. Every game that it plays must verify. */
final class RefereeFixture implements AutoCloseable {
  static final Rules VALLEY = Rules.of("kings-valley");

  Rules rules = VALLEY;
  TimeControl time = TimeControl.perMove(20_000);
  int maxPlies = 8;
  long startupMs = 20_000;
  ResourceLimits limits = ResourceLimits.NONE;
  boolean ponder;
  int liveBots = 8;
  List<String> opening = List.of();
  final List<String> launches = new ArrayList<>();

  private final ExecutorService thread = Executors.newSingleThreadExecutor();
  private BotRuntime botRuntime;
  private GameSlot slot;

  static PreparedBot bot(String name, List<String> command) {
    return PreparedBot.of(new Player(name, "1"), program(command), false);
  }

  static Program program(List<String> command) {
    return new Program(command, Path.of("."), Map.of());
  }

  PlayedGame play(PreparedBot... bots) {
    if (botRuntime == null) {
      GameObserver observer =
          new GameObserver() {
            @Override
            public void started(Player bot, long micros) {
              launches.add(bot.name());
            }
          };
      BotRuntime.Settings settings =
          new BotRuntime.Settings(startupMs, limits, true, 1, ponder, liveBots);
      botRuntime = new BotRuntime(settings, Cores.allowed(), observer);
      slot = onSlotThread(() -> botRuntime.newSlot(rules.players()));
    }
    List<Player> players = List.of(bots).stream().map(PreparedBot::player).toList();
    List<Integer> seeds = IntStream.range(0, bots.length).map(seat -> 7 + seat).boxed().toList();
    GameSpec spec =
        new GameSpec(
            new Fixture("test", 1, 1, 1, players, seeds),
            GameConditions.of(rules, maxPlies, time),
            opening);
    PlayedGame game = onSlotThread(() -> slot.play(spec, rules.start(), List.of(bots)));
    assertThat(RecordVerifier.check(game.record(), rules)).isEmpty();
    return game;
  }

  @Override
  public void close() {
    if (botRuntime != null) {
      CompletableFuture.runAsync(slot::close, thread).join();
      botRuntime.close();
      botRuntime = null;
    }
    thread.shutdown();
  }

  private <T> T onSlotThread(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, thread).join();
  }
}
