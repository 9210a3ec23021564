package kingmaker.arena.cluster.worker;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.bot.build.NotRunnableException;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import kingmaker.arena.cluster.Job;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.GameSlot;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.DatabaseRetry;
import kingmaker.arena.store.DeclineTable;
import kingmaker.arena.store.FileBundleTable;
import kingmaker.arena.tournament.run.BotCache;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.TableFiles;
import kingmaker.arena.util.text.UserLog;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;

/** Turns a job's description into what it needs on this worker: settings, games and bots. */
final class JobLoader {
  private static final int MOST_GAME_SETS = 32;
  private static final int MOST_CHECKS = 4096;

  private record CheckKey(long publication, Job.Settings settings, Job.Bot bot) {}

  private final Worker.Options options;
  private final DatabaseRetry retry;
  private final BotCache botCache;
  private final DeclineTable declines;
  private final FileBundleCache files;
  private final Cache<List<Path>, Games> gamesByPaths =
      Caffeine.newBuilder().maximumSize(MOST_GAME_SETS).executor(Runnable::run).build();
  private final Cache<CheckKey, StartCheck> checks =
      Caffeine.newBuilder().maximumSize(MOST_CHECKS).executor(Runnable::run).build();

  JobLoader(Database database, Worker.Options options, DatabaseRetry retry, BotCache botCache) {
    this.options = options;
    this.retry = retry;
    this.botCache = botCache;
    declines = new DeclineTable(database);
    FileBundleTable bundles = new FileBundleTable(database);
    files =
        new FileBundleCache(
            options.cache(), (hash, file) -> retry.run(() -> bundles.download(hash, file)));
  }

  /** One job on this worker. Its bots are fetched and built when they are first needed. */
  final class Loaded {
    private final long publication;
    private final Job job;
    private final CancellationToken cancellation;
    private final BotRuntime.Settings settings;
    private final List<Path> jars;
    private final Games games;
    private final Rules rules;

    private Loaded(
        long publication, Job job, GameConditions conditions, CancellationToken cancellation) {
      this.publication = publication;
      this.job = job;
      this.cancellation = cancellation;
      settings = job.settings().onWorker(files.dir(), options.table());
      for (Path shown : settings.sandbox().map(SandboxPolicy::readOnly).orElse(List.of())) {
        if (!Files.exists(shown)) {
          throw JobDeclinedException.lacking("it has no " + shown + ", which sandbox_paths names");
        }
      }
      jars = job.gameJars().isEmpty() ? List.of() : filesIn(files.folderOf(job.gameJars()));
      List<Path> added = new ArrayList<>(jars);
      if (!job.gameFolder().isEmpty()) {
        added.add(files.folderOf(job.gameFolder()));
      }
      games = gamesByPaths.get(added, options.loadGames());
      rules = conditions.rules(games);
    }

    BotRuntime.Settings settings() {
      return settings;
    }

    Rules rules() {
      return rules;
    }

    /** Returns a block's bots, or throws {@link JobDeclinedException} if one cannot play here. */
    Map<Player, PreparedBot> botsOf(List<GameSpec> block, GameSlot slot) {
      Map<Player, PreparedBot> bots = new HashMap<>();
      for (Player player : block.get(0).fixture().players()) {
        bots.put(player, verified(bot(player), slot));
      }
      return bots;
    }

    /** Throws {@link JobDeclinedException} if a bot failed to start in a game, and fails again. */
    void recheckFailedStarts(GameRecord game, GameSlot slot) {
      for (Forfeit forfeit : game.forfeits()) {
        if (forfeit.cause() == Forfeit.Cause.START_FAILED) {
          Job.Bot suspect = bot(game.fixture().players().get(forfeit.seat()));
          check(suspect).invalidate();
          verified(suspect, slot);
        }
      }
    }

    private Job.Bot bot(Player player) {
      return job.bots().stream().filter(bot -> bot.player().equals(player)).findAny().orElseThrow();
    }

    private StartCheck check(Job.Bot bot) {
      return checks.get(new CheckKey(publication, job.settings(), bot), JobLoader.this::newCheck);
    }

    private PreparedBot verified(Job.Bot bot, GameSlot slot) {
      return check(bot).verified(() -> build(bot), slot, cancellation);
    }

    private PreparedBot build(Job.Bot bot) throws NotRunnableException {
      Path folder = bot.parcel().isEmpty() ? files.dir() : files.folderOf(bot.parcel());
      BotSource source =
          bot.label()
              .unpackedIn(folder)
              .withTable(rules, () -> options.table().map(file -> TableFiles.open(file, games)));
      String name = bot.player().name();
      Entry entry = new Entry(name, source, bot.freshProcess(), bot.player().fingerprint());
      UserLog log = options.log().withNotices(line -> options.log().notice("Building " + name));
      return cancellation.interrupting(
          () -> botCache.withGameJars(jars).loggingTo(log).prepare(settings, entry));
    }
  }

  /**
   * Throws {@link JobDeclinedException} if this machine lacks a path that the sandbox must show.
   */
  Loaded load(
      long publication, Job job, GameConditions conditions, CancellationToken cancellation) {
    return new Loaded(publication, job, conditions, cancellation);
  }

  private StartCheck newCheck(CheckKey key) {
    Player bot = key.bot().player();
    return new StartCheck(bot, () -> retry.get(() -> declines.isBroken(key.publication(), bot)));
  }

  private static List<Path> filesIn(Path folder) {
    try (Stream<Path> listing = Files.list(folder)) {
      return listing.sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
