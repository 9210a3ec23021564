package kingmaker.arena.server.ladder;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.function.UnaryOperator;
import kingmaker.arena.bot.build.BotFolder;
import kingmaker.arena.bot.build.NotRunnableException;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.bot.submission.Snapshot;
import kingmaker.arena.bot.submission.SubmissionRefusedException;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionAdmin;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.CompetitionSetup;
import kingmaker.arena.store.CheckGameTable;
import kingmaker.arena.store.Version;
import kingmaker.arena.store.Version.Findings;
import kingmaker.arena.tournament.check.CheckResult;
import kingmaker.arena.tournament.check.CheckText;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.FailedException;

/**
 * Takes pending uploads through intake, build and check. A fault of the server's leaves one
 * pending.
 */
final class UploadProcessor {
  /**
   * A signal that stops the server may reach a build first, and must not be taken for its failure.
   */
  private static final long DOUBT_MS = 300;

  private record Verdict(boolean passed, Findings findings, List<CheckGameTable.Stored> games) {
    Verdict(boolean passed, Findings findings) {
      this(passed, findings, List.of());
    }

    Verdict with(CheckResult result) {
      return new Verdict(
          passed,
          findings,
          result.games().stream()
              .flatMap(rules -> rules.played().stream())
              .map(played -> new CheckGameTable.Stored(played.game(), played.seat()))
              .toList());
    }
  }

  private final CompetitionAdmin admin;
  private final CheckGameTable checkGames;
  private final ServerBots serverBots;
  private final CoreAllocator cores;
  private final UploadCheck checker;
  private final FairQueue<Version> turns = new FairQueue<>(version -> version.team().id());
  private final RetryBackoff<Long> backoff;
  private final CancellationToken closing = new CancellationToken();

  UploadProcessor(
      CompetitionServices services,
      ServerBots serverBots,
      CoreAllocator cores,
      BackgroundServices.Options options) {
    admin = services.admin();
    checkGames = new CheckGameTable(services.database());
    this.serverBots = serverBots;
    this.cores = cores;
    checker = new UploadCheck(serverBots, cores, closing);
    backoff = new RetryBackoff<>(options.clock(), options.log());
  }

  boolean checkNext() {
    return turns.serve(
        () -> admin.pending().stream().filter(version -> backoff.isDue(version.id())),
        this::settle);
  }

  void close() {
    closing.cancel();
  }

  private void settle(Version version) {
    try {
      Competition competition = admin.competition(version.team().competitionId());
      Verdict verdict = judge(competition, version);
      if (verdict.passed() || !Threads.await(closing::isCancelled, DOUBT_MS)) {
        checkGames.replace(version.id(), verdict.games());
        admin.settle(competition, version, verdict.passed(), verdict.findings());
      }
      backoff.succeeded(version.id());
    } catch (RuntimeException | Error e) {
      if (closing.isCancelled()) {
        return;
      }
      backoff.failed(
          version.id(),
          "the check of " + version.team().name() + "'s version " + version.number(),
          e);
      if (version.team().disqualified()) {
        // The organiser's way to a final that waits for an upload which can never be checked.
        admin.fail(
            version, new Findings("", "", "", "It was not checked: the team is disqualified."));
      }
    }
  }

  private Verdict judge(Competition competition, Version version) {
    CompetitionSetup setup = serverBots.setupForCheck(competition);
    Snapshot snapshot;
    try {
      snapshot = serverBots.snapshot(version);
    } catch (SubmissionRefusedException e) {
      if (e.isMachineFault()) {
        throw new FailedException(String.valueOf(e.getMessage()), e);
      }
      return new Verdict(false, new Findings("", "", "", "FAILED: " + e.getMessage()));
    }
    String game = setup.rules().game().id();
    if (!snapshot.source().plays(game)) {
      return verdict(
          false,
          snapshot,
          "",
          "FAILED: it does not play " + game + ". Add that to games in its bot.toml.");
    }
    Entry entry = new Entry(version.team().name(), snapshot.source(), false, snapshot.key());
    CoreAllocator.Claim only =
        cores.gamesHaveOwnCores() ? null : cores.claim(cores.games(), CoreAllocator.Use.CHECK);
    try (only) {
      serverBots.cache().program(setup.settings(), entry);
      CheckResult result = checker.examine(setup, entry);
      StringWriter text = new StringWriter();
      new CheckText(new PrintWriter(text), "kingmaker check-bot --transcript")
          .print(entry.name(), result);
      return verdict(
              result.passed(), snapshot, BotFolder.buildOutput(snapshot.dir()), text.toString())
          .with(result);
    } catch (NotRunnableException e) {
      if (e.isMachineFault()) {
        throw new FailedException(String.valueOf(e.getMessage()), e);
      }
      return unbuilt(snapshot, e);
    }
  }

  private static Verdict unbuilt(Snapshot snapshot, Exception cause) {
    return verdict(
        false,
        snapshot,
        String.valueOf(cause.getMessage()),
        "FAILED: it could not be built or launched on this server. The build output says why.");
  }

  /** The author never saw the server's folder, so paths are given from the bot's own. */
  private static Verdict verdict(boolean passed, Snapshot snapshot, String build, String report) {
    String dir = snapshot.dir().toString();
    UnaryOperator<String> own =
        text -> text.replace(dir + File.separator, "").replace(dir, ".").strip();
    return new Verdict(
        passed,
        new Findings(snapshot.key(), snapshot.summary(), own.apply(build), own.apply(report)));
  }
}
