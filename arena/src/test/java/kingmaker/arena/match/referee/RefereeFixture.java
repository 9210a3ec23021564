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
import kingmaker.arena.bot.process.Limits;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.match.records.Conditions;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.match.records.Verifier;
import kingmaker.sdk.game.Rules;

/** One real table on its own thread. Every game that it plays must verify. */
final class RefereeFixture implements AutoCloseable {
  static final Rules VALLEY = Rules.of("kings-valley");

  Rules rules = VALLEY;
  TimeControl time = TimeControl.perMove(20_000);
  int maxPlies = 8;
  long startupMs = 20_000;
  Limits limits = Limits.NONE;
  boolean ponder;
  int liveBots = 8;
  List<String> opening = List.of();
  final List<String> launches = new ArrayList<>();

  private final ExecutorService thread = Executors.newSingleThreadExecutor();
  private Venue venue;
  private Table table;

  static Contestant bot(String name, List<String> command) {
    return Contestant.of(new Player(name, "1"), program(command), false);
  }

  static Program program(List<String> command) {
    return new Program(command, Path.of("."), Map.of());
  }

  PlayedGame play(Contestant... bots) {
    if (venue == null) {
      Observer observer =
          new Observer() {
            @Override
            public void started(Player bot, long micros) {
              launches.add(bot.name());
            }
          };
      Venue.Settings settings = new Venue.Settings(startupMs, limits, true, 1, ponder, liveBots);
      venue = new Venue(settings, Cores.allowed(), observer);
      table = onTable(() -> venue.newTable(rules.players()));
    }
    List<Player> players = List.of(bots).stream().map(Contestant::player).toList();
    List<Integer> seeds = IntStream.range(0, bots.length).map(seat -> 7 + seat).boxed().toList();
    GameSpec spec =
        new GameSpec(
            new Fixture("test", 1, 1, 1, players, seeds),
            Conditions.of(rules, maxPlies, time),
            opening);
    PlayedGame game = onTable(() -> table.play(spec, rules.start(), List.of(bots)));
    assertThat(Verifier.check(game.record(), rules)).isEmpty();
    return game;
  }

  @Override
  public void close() {
    if (venue != null) {
      CompletableFuture.runAsync(table::close, thread).join();
      venue.close();
      venue = null;
    }
    thread.shutdown();
  }

  private <T> T onTable(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, thread).join();
  }
}
