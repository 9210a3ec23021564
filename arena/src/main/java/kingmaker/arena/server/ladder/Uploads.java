package kingmaker.arena.server.ladder;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.function.UnaryOperator;
import kingmaker.arena.bot.build.BotFolder;
import kingmaker.arena.bot.build.NotRunnableException;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.bot.submission.RefusedException;
import kingmaker.arena.bot.submission.Snapshot;
import kingmaker.arena.server.competition.Backstage;
import kingmaker.arena.server.competition.Setup;
import kingmaker.arena.store.Version;
import kingmaker.arena.store.Version.Findings;
import kingmaker.arena.tournament.check.CheckResult;
import kingmaker.arena.tournament.check.CheckText;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;

/**
 * Takes pending uploads through intake, build and check. A fault of the server's leaves one
 * pending.
 */
final class Uploads {
  /**
   * A signal that stops the server may reach a build first, and must not be taken for its failure.
   */
  private static final long DOUBT_MS = 300;

  private record Verdict(boolean passed, Findings findings) {}

  private final Backstage backstage;
  private final Stable stable;
  private final GameCores cores;
  private final Examiner examiner;
  private final Turns<Version> turns = new Turns<>(version -> version.team().id());
  private final Setbacks<Long> setbacks;
  private volatile boolean closed;

  Uploads(Backstage backstage, Stable stable, GameCores cores, Engine.Options options) {
    this.backstage = backstage;
    this.stable = stable;
    this.cores = cores;
    examiner = new Examiner(stable, cores);
    setbacks = new Setbacks<>(options.clock(), options.warnings());
  }

  boolean checkNext() {
    return turns.serve(
        () -> backstage.pending().stream().filter(version -> setbacks.isDue(version.id())),
        this::settle);
  }

  void close() {
    closed = true;
    examiner.close();
  }

  private void settle(Version version) {
    try {
      Verdict verdict = judge(version);
      if (verdict.passed()) {
        backstage.pass(version, verdict.findings());
      } else if (!Threads.await(() -> closed, DOUBT_MS)) {
        backstage.fail(version, verdict.findings());
      }
      setbacks.succeeded(version.id());
    } catch (RuntimeException e) {
      if (closed) {
        return;
      }
      setbacks.failed(
          version.id(),
          "the check of " + version.team().name() + "'s version " + version.number(),
          e);
      if (version.team().disqualified()) {
        // The organiser's way to a final that waits for an upload which can never be checked.
        backstage.fail(
            version, new Findings("", "", "", "It was not checked: the team is disqualified."));
      }
    }
  }

  private Verdict judge(Version version) {
    Setup setup = stable.setup(backstage.competition(version.team().competitionId()));
    Snapshot snapshot;
    try {
      snapshot = stable.snapshot(version);
    } catch (RefusedException e) {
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
    GameCores.Claim only =
        cores.houseIsApart() ? null : cores.claim(cores.games(), GameCores.Use.CHECK);
    try (only) {
      stable.program(setup.settings(), entry);
      CheckResult result = examiner.examine(setup, entry);
      StringWriter text = new StringWriter();
      new CheckText(new PrintWriter(text)).print(entry.name(), result);
      String report =
          text.toString().replace(". --transcript", ". kingmaker check-bot --transcript");
      return verdict(result.passed(), snapshot, BotFolder.buildOutput(snapshot.dir()), report);
    } catch (NotRunnableException e) {
      if (e.isMachineFault()) {
        throw new FailedException(String.valueOf(e.getMessage()), e);
      }
      return unbuilt(snapshot, e);
    } catch (BadInputException e) {
      // Such as a build that overfills its folder. A problem with anything else is the server's.
      if (!String.valueOf(e.getMessage()).contains(snapshot.key())) {
        throw e;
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
