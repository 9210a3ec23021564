package kingmaker.arena.tournament.run;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.bot.build.BuildContext;
import kingmaker.arena.bot.build.NotRunnableException;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.bot.submission.Snapshot;
import kingmaker.arena.bot.submission.SubmissionRefusedException;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.text.UserLog;

/**
 * Makes bots ready to launch, and remembers the results: unpacked uploads and built programs. When
 * it is full, it evicts the entries that are least likely to be used again. Thread-safe.
 */
public final class BotCache {
  private static final int CAPACITY = 4096;

  /** Unpacks an upload into a folder. */
  public interface Unpacker {
    Snapshot unpack() throws SubmissionRefusedException;
  }

  private record Key(List<Path> gameJars, BotRuntime.Settings settings, BotSource source) {}

  /** What the views made by {@link #loggingTo} and {@link #withGameJars} share. */
  private record Contents(
      Cache<Key, Program> programs, Cache<Long, Snapshot> uploads, CancellationToken closing) {}

  private final List<Path> gameJars;
  private final UserLog log;
  private final Contents contents;

  /** {@code gameJars} are added games, for the bots' class path. */
  public BotCache(List<Path> gameJars) {
    this(gameJars, UserLog.SILENT, new Contents(bounded(), bounded(), new CancellationToken()));
  }

  private BotCache(List<Path> gameJars, UserLog log, Contents contents) {
    this.gameJars = gameJars;
    this.log = log;
    this.contents = contents;
  }

  /** Returns a view of this cache that reports the progress of builds. */
  public BotCache loggingTo(UserLog other) {
    return new BotCache(gameJars, other, contents);
  }

  /** Returns a view of this cache for bots that play other added games. */
  public BotCache withGameJars(List<Path> others) {
    return new BotCache(others, log, contents);
  }

  /**
   * Looks at the bot's files again, builds it if it needs that, and caches the result.
   *
   * @throws CancellationException if the cache is closed
   */
  public PreparedBot prepare(BotRuntime.Settings settings, Entry entry)
      throws NotRunnableException {
    return prepared(entry, build(settings, entry));
  }

  /** Returns the cached program, or builds the bot if there is none or its folder is gone. */
  public Program program(BotRuntime.Settings settings, Entry entry) throws NotRunnableException {
    Program cached = contents.programs().getIfPresent(new Key(gameJars, settings, entry.source()));
    return cached != null && Files.isDirectory(cached.dir()) ? cached : build(settings, entry);
  }

  /**
   * Returns a bot that is known to have run here.
   *
   * @throws FailedException if it no longer does, which is this machine's fault
   */
  public PreparedBot require(BotRuntime.Settings settings, Entry entry) {
    try {
      return prepared(entry, program(settings, entry));
    } catch (NotRunnableException e) {
      throw new FailedException(entry.name() + " can no longer be run: " + e.getMessage(), e);
    }
  }

  /** Returns an upload's files. They are unpacked on first use, and if their folder is gone. */
  public Snapshot upload(long id, Unpacker unpacker) throws SubmissionRefusedException {
    Snapshot snapshot = contents.uploads().getIfPresent(id);
    if (snapshot == null || !Files.isDirectory(snapshot.dir())) {
      // Unpacking brings a lost folder back without its build.
      contents.programs().asMap().values().removeIf(program -> !Files.isDirectory(program.dir()));
      snapshot = unpacker.unpack();
      contents.uploads().put(id, snapshot);
    }
    return snapshot;
  }

  /** Has an upload unpacked again at its next use. */
  public void forgetUpload(long id) {
    contents.uploads().invalidate(id);
  }

  /** Stops all builds, and refuses new ones. */
  public void close() {
    contents.closing().cancel();
  }

  private static PreparedBot prepared(Entry entry, Program program) {
    return PreparedBot.of(entry.player(), program, entry.freshProcess()).withParams(entry.params());
  }

  private Program build(BotRuntime.Settings settings, Entry entry) throws NotRunnableException {
    CancellationToken closing = contents.closing();
    closing.throwIfCancelled();
    BuildContext context = BuildContext.of(gameJars, settings.limits(), settings.sandbox(), log);
    try {
      Program program = closing.interrupting(() -> entry.source().prepare(context));
      contents.programs().put(new Key(gameJars, settings, entry.source()), program);
      return program;
    } finally {
      // An interrupted build fails, which must not count against the bot.
      closing.throwIfCancelled();
    }
  }

  private static <K, V> Cache<K, V> bounded() {
    return Caffeine.newBuilder().maximumSize(CAPACITY).executor(Runnable::run).build();
  }
}
