package kingmaker.arena.server.ladder;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Phase;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.CompetitionProgress;
import kingmaker.arena.tournament.run.RunListener;
import kingmaker.arena.util.concurrent.CancellationToken;

/**
 * One stretch in which a final or a grading has all the games' cores. If other work waits, it ends
 * with the first game that is stored after {@link #LENGTH}.
 */
final class TimeSlice implements RunListener {
  static final Duration LENGTH = Duration.ofSeconds(20);

  /** The games in progress are dropped at the end, so each core finishes about this many first. */
  private static final int GAMES_A_CORE = 3;

  private final Competition competition;
  private final Stage stage;
  private final CoreAllocator cores;
  private final BackgroundServices.Options options;
  private final CancellationToken ended = new CancellationToken();
  private volatile boolean othersWait;
  private Instant began;
  private int games;
  private boolean yielded;

  TimeSlice(
      Competition competition,
      Stage stage,
      CoreAllocator cores,
      BackgroundServices.Options options) {
    this.competition = competition;
    this.stage = stage;
    this.cores = cores;
    this.options = options;
    began = options.clock().instant();
  }

  Competition competition() {
    return competition;
  }

  Stage stage() {
    return stage;
  }

  CancellationToken ended() {
    return ended;
  }

  void setOthersWait(boolean wait) {
    othersWait = wait;
  }

  /** Returns whether it ended to let other work have the cores. */
  boolean yielded() {
    return yielded;
  }

  Duration elapsed() {
    return Duration.between(began, options.clock().instant());
  }

  /** Returns whether the organiser has changed nothing that its games depend on. */
  boolean isWantedBy(Competition now) {
    CompetitionProgress before = competition.progress();
    return now.progress().generation() == before.generation()
        && now.settings().form().equals(competition.settings().form())
        && (stage == Stage.FINAL
            ? now.phase() == Phase.FINAL && !now.progress().finalPaused()
            : now.progress().gradingAsked() == before.gradingAsked());
  }

  @Override
  public void warning(String message) {
    options.log().warning(competition.tournament(stage) + ": " + message);
  }

  /** Moves the storing thread off the games' cores. The playing threads pin themselves. */
  @Override
  public void begin(long all, long played) {
    began = options.clock().instant();
    cores.server().confineThisThread();
  }

  @Override
  public void stored(List<PlayedGame> more) {
    games += more.size();
    if (games >= GAMES_A_CORE * cores.games().fair()
        && elapsed().compareTo(LENGTH) >= 0
        && (othersWait || cores.ladderWaits())) {
      yielded = true;
      ended.cancel();
    }
  }

  @Override
  public void status(String status) {}
}
