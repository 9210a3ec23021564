package kingmaker.arena.server.ladder;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.server.competition.CompetitionSetup;
import kingmaker.arena.tournament.check.BotCheck;
import kingmaker.arena.tournament.check.CheckResult;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.session.GameSession;
import kingmaker.arena.util.concurrent.CancellationToken;

/**
 * Runs check-bot's games under a competition's rules, limits and clock. They are played on the
 * server's cores, where they wait for no game. A bot that is late there may only have been kept
 * waiting, so it is checked again on a core of its own.
 */
final class UploadCheck {
  /** A busy server does not explain an answer that is later than this. */
  private static final long BEYOND_DOUBT_MS = 5000;

  private final ServerBots serverBots;
  private final CoreAllocator cores;
  private final CancellationToken closing;

  UploadCheck(ServerBots serverBots, CoreAllocator cores, CancellationToken closing) {
    this.closing = closing;
    this.serverBots = serverBots;
    this.cores = cores;
  }

  CheckResult examine(CompetitionSetup setup, Entry entry) {
    long start = System.nanoTime();
    CheckResult result = check(setup, entry, cores.server());
    long tookMs = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    if (!cores.gamesHaveOwnCores() || !mayHaveWaited(result, setup, tookMs)) {
      return result;
    }
    CoreAllocator.Claim claim = cores.claim(cores.game(0), CoreAllocator.Use.CHECK);
    try (claim) {
      return check(setup, entry, cores.game(0));
    }
  }

  private static boolean mayHaveWaited(CheckResult result, CompetitionSetup setup, long tookMs) {
    boolean shortClock =
        setup.fixedSettings().conditions().time().firstMicros() <= BEYOND_DOUBT_MS * 1000;
    boolean slowStart = tookMs >= setup.settings().startupMs();
    return result.games().stream()
        .flatMap(game -> game.faults().stream())
        .map(fault -> fault.forfeit().cause())
        .anyMatch(
            cause ->
                cause == Forfeit.Cause.TIMEOUT
                    ? shortClock
                    : cause == Forfeit.Cause.START_FAILED && slowStart);
  }

  private CheckResult check(CompetitionSetup setup, Entry entry, Cores where) {
    closing.throwIfCancelled();
    GameSession session = new GameSession(setup.settings().unpinned(), where, closing);
    return new BotCheck(
            session, BotCheck.heldTo(setup.fixedSettings().conditions().time()), Optional.empty())
        .check(session.prepare(serverBots.cache(), entry), List.of(setup.rules()), true);
  }
}
