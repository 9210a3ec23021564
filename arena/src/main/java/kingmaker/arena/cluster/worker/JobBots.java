package kingmaker.arena.cluster.worker;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.bot.build.NotRunnableException;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import kingmaker.arena.cluster.Job;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.GameSlot;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.store.DeclineTable;
import kingmaker.arena.store.DeclineTable.Reason;
import kingmaker.arena.tournament.run.BotPreparer;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.TableFiles;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import org.jspecify.annotations.Nullable;

/**
 * One handout's game and bots, made ready on a worker and shared by its slots. No bot plays here
 * until it has been seen to start here, or is known to fail on the coordinator too.
 */
final class JobBots {
  private final BotRuntime.Settings settings;
  private final SharedRuntime sharedRuntime;
  private final FileBundleCache cache;
  private final Games games;
  private final List<Path> jars;
  private final Worker.Options options;
  private final Predicate<Player> isBroken;
  private final Map<Job.Bot, Candidate> candidates = new ConcurrentHashMap<>();

  /** Declines if this machine lacks what the sandbox is to show. */
  JobBots(Job job, FileBundleCache cache, Worker.Options options, Predicate<Player> isBroken) {
    this.cache = cache;
    this.isBroken = isBroken;
    settings = job.settings().onWorker(cache.dir(), options.table());
    sharedRuntime = new SharedRuntime(settings, options.cores());
    for (Path shown : settings.sandbox().map(SandboxPolicy::readOnly).orElse(List.of())) {
      if (!Files.exists(shown)) {
        throw JobDeclinedException.lacking("it has no " + shown + ", which sandbox_paths names");
      }
    }
    jars = job.gameJars().isEmpty() ? List.of() : filesIn(cache.folderOf(job.gameJars()));
    games = options.loadGames().apply(jars);
    this.options = options;
  }

  BotRuntime.Settings settings() {
    return settings;
  }

  SharedRuntime sharedRuntime() {
    return sharedRuntime;
  }

  Rules rules(GameConditions conditions) {
    return conditions.rules(games);
  }

  Candidate candidate(Job.Bot bot) {
    return candidates.computeIfAbsent(bot, Candidate::new);
  }

  private static List<Path> filesIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** One bot, and what is known of it here. */
  final class Candidate {
    private final Job.Bot bot;
    private @Nullable PreparedBot preparedBot;
    private @Nullable Reason failure;
    private boolean broken;
    private long triedAt;

    private Candidate(Job.Bot bot) {
      this.bot = bot;
    }

    /**
     * Fetches, builds and tries the bot if it is new here. Its process stays at the table.
     *
     * @param building ends a build
     * @throws JobDeclinedException if it might lose through a fault of this machine's
     */
    synchronized PreparedBot ready(Rules rules, GameSlot table, CancellationToken building) {
      if (preparedBot == null
          || (failure != null && System.nanoTime() - triedAt > DeclineTable.STANDS_FOR.toNanos())) {
        preparedBot = attempt(rules, table, building);
        triedAt = System.nanoTime();
      }
      if (failure != null) {
        if (failure.lacking() || !isBroken.test(bot.player())) {
          throw new JobDeclinedException(failure);
        }
        broken = true;
        failure = null;
      }
      return preparedBot;
    }

    /**
     * Has the bot tried again, since a start of it has failed and this machine may have changed.
     */
    synchronized void doubt() {
      if (!broken && failure == null) {
        preparedBot = null;
      }
    }

    private PreparedBot attempt(Rules rules, GameSlot table, CancellationToken building) {
      try {
        PreparedBot prepared = prepare(entry(rules), building);
        failure = table.tryOut(prepared).map(text -> reason(false, text)).orElse(null);
        return prepared;
      } catch (NotRunnableException | BadInputException e) {
        building.throwIfCancelled();
        String text = String.valueOf(e.getMessage());
        // What was good input on the coordinator is bad here only for want of something.
        failure = reason(!(e instanceof NotRunnableException own) || own.isLack(), text);
        return PreparedBot.unrunnable(bot.player(), text);
      }
    }

    private Entry entry(Rules rules) {
      Path folder = bot.parcel().isEmpty() ? cache.dir() : cache.folderOf(bot.parcel());
      BotSource source =
          bot.label()
              .unpackedIn(folder)
              .equipped(rules, () -> options.table().map(file -> TableFiles.open(file, games)));
      return new Entry(bot.player().name(), source, bot.freshProcess(), bot.player().fingerprint());
    }

    private PreparedBot prepare(Entry entry, CancellationToken building)
        throws NotRunnableException {
      BotPreparer preparation =
          new BotPreparer(
              settings,
              jars,
              options.log().withNotices(line -> options.log().notice("Building " + entry.name())));
      return building.interrupting(() -> preparation.prepare(entry));
    }

    private Reason reason(boolean lacking, String text) {
      String name = bot.player().name();
      return new Reason(name, lacking, "it cannot start " + name + ": " + text);
    }
  }
}
