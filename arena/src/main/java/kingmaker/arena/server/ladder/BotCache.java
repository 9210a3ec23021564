package kingmaker.arena.server.ladder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import kingmaker.arena.bot.build.BuildContext;
import kingmaker.arena.bot.build.NotRunnableException;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import kingmaker.arena.bot.submission.Snapshot;
import kingmaker.arena.bot.submission.Snapshots;
import kingmaker.arena.bot.submission.SubmissionRefusedException;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionAdmin;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.CompetitionSetup;
import kingmaker.arena.store.Version;
import kingmaker.arena.tournament.run.BotPreparer;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.text.UserLog;
import kingmaker.sdk.perfect.Table;

/**
 * Makes bots ready to launch, in the sandbox unless the risk is accepted. Uploads are unpacked from
 * the database on first use, so the folder may be lost without harm.
 */
final class BotCache {
  private record Key(BotRuntime.Settings settings, String fingerprint) {}

  private final CompetitionAdmin admin;
  private final Path folder;
  private final List<Path> gameJars;
  private final Optional<SandboxPolicy> sandbox;
  private final Snapshots snapshots;
  private final Map<Long, Snapshot> unpacked = new ConcurrentHashMap<>();
  private final Map<Key, Program> programs = new ConcurrentHashMap<>();
  private final CancellationToken closing = new CancellationToken();

  BotCache(CompetitionServices services, BackgroundServices.Options options) {
    admin = services.admin();
    folder = options.folder().toAbsolutePath().normalize();
    gameJars = options.gameJars();
    snapshots = new Snapshots(folder);
    sandbox =
        options.riskAccepted()
            ? Optional.empty()
            : Optional.of(
                new SandboxPolicy(
                    List.of(),
                    Stream.concat(Stream.of(folder), services.table().map(Table::file).stream())
                        .toList(),
                    List.of()));
    if (sandbox.isPresent()) {
      // Fails now if there is no sandbox, or if every bot would see the folder or the database.
      preparation(casualSettings());
    }
  }

  CompetitionSetup setup(Competition competition) {
    return admin.setup(competition, sandbox);
  }

  /** Returns the settings of a game that belongs to no competition. */
  BotRuntime.Settings casualSettings() {
    return sandbox
        .map(BotRuntime.Settings.DEFAULT::inSandbox)
        .orElse(BotRuntime.Settings.DEFAULT)
        .unpinned();
  }

  BotPreparer preparation(BotRuntime.Settings settings) {
    return new BotPreparer(settings, gameJars, UserLog.SILENT);
  }

  Snapshot snapshot(Version version) throws SubmissionRefusedException {
    Snapshot snapshot = unpacked.get(version.id());
    if (snapshot == null || !Files.isDirectory(snapshot.dir())) {
      programs.values().removeIf(program -> !Files.isDirectory(program.dir()));
      snapshot = unpack(version);
      unpacked.put(version.id(), snapshot);
    }
    return snapshot;
  }

  /** Returns a version that has passed. */
  Entry entry(Version version) {
    try {
      return new Entry(
          version.team().name(), snapshot(version).source(), false, version.player().fingerprint());
    } catch (SubmissionRefusedException e) {
      throw new FailedException(
          version.team().name() + " can no longer be unpacked: " + e.getMessage(), e);
    }
  }

  /** Builds a bot if it needs that. */
  Program program(BotRuntime.Settings settings, Entry entry) throws NotRunnableException {
    Key key = new Key(settings, entry.fingerprint());
    Program program = programs.get(key);
    if (program == null) {
      closing.throwIfCancelled();
      BuildContext context =
          BuildContext.of(gameJars, settings.limits(), settings.sandbox(), UserLog.SILENT);
      try {
        program = closing.interrupting(() -> entry.source().prepare(context));
      } finally {
        // An interrupted build fails, which must not count against the bot.
        closing.throwIfCancelled();
      }
      programs.put(key, program);
    }
    return program;
  }

  /**
   * Returns a bot that is known to run. If it no longer does, it is the server that has changed.
   */
  Program proven(BotRuntime.Settings settings, Entry entry) {
    try {
      return program(settings, entry);
    } catch (NotRunnableException e) {
      throw new FailedException(entry.name() + " can no longer be run: " + e.getMessage(), e);
    }
  }

  /** Stops all builds. */
  void close() {
    closing.cancel();
  }

  private Snapshot unpack(Version version) throws SubmissionRefusedException {
    byte[] content = admin.content(version);
    try {
      Path file = Files.createTempFile(Files.createDirectories(folder), "upload-", "");
      try {
        return snapshots.take(Files.write(file, content), version.fileName());
      } finally {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      throw new FailedException("cannot write in " + folder + ": " + IoProblems.describe(e), e);
    }
  }
}
