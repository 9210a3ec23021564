package kingmaker.arena.server.ladder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kingmaker.arena.bot.build.BuildContext;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import kingmaker.arena.bot.submission.Snapshot;
import kingmaker.arena.bot.submission.Snapshots;
import kingmaker.arena.bot.submission.SubmissionRefusedException;
import kingmaker.arena.match.games.GameCopy;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.CompetitionSetup;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.Version;
import kingmaker.arena.store.VersionTable;
import kingmaker.arena.tournament.run.BlockRequest;
import kingmaker.arena.tournament.run.BotCache;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.OpenTournament;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.text.UserLog;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.State;
import kingmaker.sdk.perfect.Table;

/**
 * The server's bots, which run in the sandbox unless the risk is accepted. Uploads are unpacked
 * from the database into the {@link BotCache} on first use, so their folder may be lost without
 * harm.
 */
final class ServerBots {
  private final CompetitionServices services;
  private final Path folder;
  private final Optional<SandboxPolicy> sandbox;
  private final Snapshots snapshots;
  private final BotCache cache;
  private final UploadCache unpacked;

  ServerBots(CompetitionServices services, BackgroundServices.Options options) {
    this.services = services;
    folder = options.folder().toAbsolutePath().normalize();
    snapshots = new Snapshots(folder);
    cache = new BotCache(options.gameJars());
    unpacked = new UploadCache(folder, new VersionTable(services.database())::fingerprintsInPlay);
    List<Path> hidden =
        Stream.concat(Stream.of(folder), services.table().map(Table::file).stream()).toList();
    sandbox =
        options.riskAccepted()
            ? Optional.empty()
            : Optional.of(new SandboxPolicy(options.sandboxPaths(), hidden, List.of()));
    // Fails now if there is no sandbox, or if every bot would see the folder or the database.
    BuildContext.of(options.gameJars(), casualSettings().limits(), sandbox, UserLog.SILENT);
  }

  BotCache cache() {
    return cache;
  }

  UploadCache unpacked() {
    return unpacked;
  }

  CompetitionSetup setup(Competition competition) {
    List<Entry> uploaded = new ArrayList<>();
    services
        .admin()
        .uploadedStaff(competition)
        .forEach((name, version) -> uploaded.add(entry(name, version)));
    return setupForCheck(competition).withUploadedStaff(uploaded);
  }

  /** Leaves out the uploaded staff bots, so that a problem with one holds up no check. */
  CompetitionSetup setupForCheck(Competition competition) {
    return services.admin().setup(competition, sandbox);
  }

  /** Returns the settings of a game that belongs to no competition. */
  BotRuntime.Settings casualSettings() {
    return sandbox
        .map(BotRuntime.Settings.DEFAULT::inSandbox)
        .orElse(BotRuntime.Settings.DEFAULT)
        .unpinned();
  }

  /** Unpacks an upload anew for its check, since the competition's game may have changed. */
  Snapshot snapshot(Version version) throws SubmissionRefusedException {
    cache.forgetUpload(version.id());
    return cachedSnapshot(version);
  }

  private Snapshot cachedSnapshot(Version version) throws SubmissionRefusedException {
    return unpacked.get(
        version.findings().fingerprint(), () -> cache.upload(version.id(), () -> unpack(version)));
  }

  /** Returns the bot of a version that has passed its check. */
  Entry entry(Version version) {
    return entry(version.team().name(), version);
  }

  private Entry entry(String name, Version version) {
    try {
      return new Entry(
          name, cachedSnapshot(version).source(), false, version.player().fingerprint());
    } catch (SubmissionRefusedException e) {
      throw new FailedException(
          version.team().name() + " can no longer be unpacked: " + e.getMessage(), e);
    }
  }

  /**
   * Returns one block between these bots. A ladder's is withdrawn if the ladder closes. Its games
   * are dropped if the rules change meanwhile.
   */
  BlockRequest block(
      CompetitionSetup setup,
      Stage stage,
      List<Entry> group,
      long seed,
      Consumer<List<PlayedGame>> store) {
    Competition competition = setup.competition();
    State start = setup.rules().start();
    List<Player> players = group.stream().map(Entry::player).toList();
    return new BlockRequest(
        new OpenTournament(services.database(), competition.tournament(stage)),
        setup.settings(),
        setup.rules(),
        group,
        OpenTournament.block(setup.fixedSettings(), start, players, seed),
        games -> {
          if (services.admin().hasSameRules(competition)) {
            store.accept(games);
          }
        },
        () ->
            stage != Stage.LADDER || Ladders.isOpen(services.admin().competition(competition.id())),
        Optional.empty());
  }

  private Snapshot unpack(Version version) throws SubmissionRefusedException {
    byte[] content = services.admin().content(version);
    Game game =
        services.admin().competition(version.team().competitionId()).settings().rules().game();
    try {
      Path file = Files.createTempFile(Files.createDirectories(folder), "upload-", "");
      try {
        return snapshots
            .withPythonModel(GameCopy.pythonModel(game))
            .take(Files.write(file, content), version.fileName());
      } finally {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      throw new FailedException("cannot write in " + folder + ": " + IoProblems.describe(e), e);
    }
  }
}
