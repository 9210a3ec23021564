package kingmaker.arena.server.ladder;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import kingmaker.arena.cluster.coordinator.RemoteGameExecutor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionAdmin;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.GradingField;
import kingmaker.arena.server.competition.Phase;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.tournament.run.Capacity;
import kingmaker.arena.tournament.run.GameExecutor;
import kingmaker.arena.tournament.run.LocalGameExecutor;
import kingmaker.arena.tournament.run.Scoreboard;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.tournament.run.TournamentRun;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.FailedException;
import org.jspecify.annotations.Nullable;

/**
 * Plays the competitions' finals and grading games, on all game cores or on the workers. They take
 * turns in time slices, and busy ladders get as much time as they do. A competition's grading goes
 * before its final.
 */
final class Finals {
  /** An extension's end signals no change, so whether grading is due is looked up this often. */
  private static final Duration GRADING_POLL = Duration.ofSeconds(5);

  private record GradingCheck(long revision, Phase phase, Instant time, boolean due) {}

  private final CompetitionServices services;
  private final Database database;
  private final CompetitionAdmin admin;
  private final ServerBots serverBots;
  private final StandingsCache standings;
  private final StageTournaments tournaments;
  private final CoreAllocator cores;
  private final BackgroundServices.Options options;
  private final RetryBackoff<String> backoff;
  private final CancellationToken closing = new CancellationToken();
  private final Map<Long, GradingCheck> gradingChecks = new ConcurrentHashMap<>();
  private final Map<Long, Long> lastServed = new HashMap<>();
  private long slices;
  private Instant laddersUntil = Instant.MIN;
  private boolean sharing;
  private volatile @Nullable TimeSlice current;

  Finals(
      CompetitionServices services,
      ServerBots serverBots,
      StandingsCache standings,
      CoreAllocator cores,
      BackgroundServices.Options options) {
    this.services = services;
    this.serverBots = serverBots;
    this.standings = standings;
    this.cores = cores;
    this.options = options;
    database = services.database();
    admin = services.admin();
    tournaments = new StageTournaments(services, serverBots, standings);
    backoff = new RetryBackoff<>(options.clock(), options.log());
  }

  /**
   * Plays one time slice for the competition that has waited longest, and returns whether any
   * wanted one.
   */
  boolean playNext() {
    if (options.clock().instant().isBefore(laddersUntil) && cores.ladderIsBusy()) {
      return false;
    }
    List<Competition> inTurn =
        admin.competitions().stream()
            .sorted(Comparator.comparingLong(each -> lastServed.getOrDefault(each.id(), 0L)))
            .toList();
    for (Competition competition : inTurn) {
      Optional<Stage> stage = due(competition);
      if (stage.isPresent()) {
        lastServed.put(competition.id(), ++slices);
        serve(competition, stage.get());
        return true;
      }
    }
    sharing = false;
    return false;
  }

  /**
   * Ends the current slice if its games are no longer wanted, and tells it whether others wait.
   * Call it from another thread.
   */
  void supervise() {
    TimeSlice slice = current;
    if (slice == null) {
      return;
    }
    if (isWanted(slice)) {
      slice.setOthersWait(
          admin.competitions().stream()
              .anyMatch(
                  each ->
                      due(each)
                          .filter(
                              stage ->
                                  each.id() != slice.competition().id()
                                      || (stage == Stage.GRADING && slice.stage() == Stage.FINAL))
                          .isPresent()));
    } else {
      slice.ended().cancel();
    }
  }

  Optional<String> notice(Competition competition) {
    if (competition.progress().finalPaused()) {
      return Optional.of("The organiser has paused the final.");
    }
    if (competition.progress().finalStopped()) {
      return Optional.of(
          "The organiser stopped the final early. The games played until then count.");
    }
    if (competition.phase() == Phase.FINAL
        && backoff.isPending(competition.tournament(Stage.FINAL))) {
      return Optional.of(
          "The final is held up by a problem on the server, and goes on once that is mended.");
    }
    boolean none =
        competition.phase() == Phase.FINISHED
            && standings.finalTable(competition).isEmpty()
            && database
                .tournaments()
                .find(competition.tournament(Stage.FINAL))
                .filter(edition -> database.games(edition).totals().current() > 0)
                .isEmpty();
    return none
        ? Optional.of("There was no final: too few bots had passed their check.")
        : Optional.empty();
  }

  /** Cancels the games that are being played. */
  void close() {
    closing.cancel();
  }

  private Optional<Stage> due(Competition competition) {
    if (backoff.isDue(competition.tournament(Stage.GRADING)) && isGradingDue(competition)) {
      return Optional.of(Stage.GRADING);
    }
    boolean due =
        competition.phase() == Phase.FINAL
            ? !competition.progress().finalPaused()
            : admin.finals().isDue(competition);
    return due && backoff.isDue(competition.tournament(Stage.FINAL))
        ? Optional.of(Stage.FINAL)
        : Optional.empty();
  }

  private boolean isGradingDue(Competition competition) {
    long revision = services.changes().revision();
    Instant now = options.clock().instant();
    GradingCheck last = gradingChecks.get(competition.id());
    if (last == null
        || last.revision() != revision
        || last.phase() != competition.phase()
        || now.isAfter(last.time().plus(GRADING_POLL))) {
      Competition fresh = admin.competition(competition.id());
      last = new GradingCheck(revision, competition.phase(), now, admin.grading().isDue(fresh));
      gradingChecks.put(competition.id(), last);
    }
    return last.due();
  }

  private void serve(Competition competition, Stage stage) {
    String name = competition.tournament(stage);
    try {
      if (stage == Stage.GRADING) {
        GradingField field = admin.grading().begin(competition);
        if (play(field.competition(), stage, tournaments.grading(field))) {
          admin.grading().finish(field.competition());
        }
      } else if (admin.finals().begin(competition)) {
        Competition begun = admin.competition(competition.id());
        // Grading may have become due with the last check that the final waited for.
        if (due(begun).equals(Optional.of(stage))
            && play(begun, stage, tournaments.finalOf(begun))) {
          admin.finals().finish(begun);
        }
      }
      backoff.succeeded(name);
    } catch (CancellationException stopped) {
      backoff.succeeded(name);
    } catch (RuntimeException | Error e) {
      backoff.failed(name, "the " + stage + " of " + competition.slug(), e);
    }
  }

  /** Returns whether all the games are played, and are still wanted. */
  private boolean play(Competition competition, Stage stage, Optional<Tournament> tournament) {
    TimeSlice slice = new TimeSlice(competition, stage, cores, options);
    backoff.succeeded(competition.tournament(stage));
    current = slice;
    try {
      if (tournament.isPresent() && isWanted(slice)) {
        Edition edition = run(slice, tournament.get(), false);
        if (stage == Stage.FINAL && Scoreboard.of(database, edition).voidGames() > 0) {
          // A second run plays again the games that are void.
          run(slice, tournament.get(), true);
        }
      }
      return isWanted(slice);
    } finally {
      current = null;
      sharing = slice.yielded();
      laddersUntil = sharing ? options.clock().instant().plus(slice.elapsed()) : Instant.MIN;
      if (!admin.hasSameRules(competition)) {
        database.tournaments().setAside(competition.tournament(stage));
      }
      if (stage == Stage.FINAL && slice.ended().isCancelled()) {
        // A stopped final may have stored a last game since its standings were computed.
        admin.competitions().stream()
            .filter(now -> now.id() == competition.id() && now.phase() == Phase.FINISHED)
            .forEach(standings::exact);
      }
    }
  }

  private boolean isWanted(TimeSlice slice) {
    return admin.competitions().stream()
        .anyMatch(now -> now.id() == slice.competition().id() && slice.isWantedBy(now));
  }

  private Edition run(TimeSlice slice, Tournament tournament, boolean retryVoid) {
    TournamentRun run =
        new TournamentRun(
            database, new TournamentRun.Options(executor(tournament), false, Set.of()), slice);
    slice.ended().onCancel(run::cancel);
    CancellationToken.Registration stop = closing.onCancel(run::cancel);
    try (stop) {
      return retryVoid ? run.play(tournament) : run.playMissingOnly(tournament);
    } catch (FailedException e) {
      throw run.isCancelled() ? new CancellationException() : e;
    }
  }

  /**
   * After a ladder's turn, its last blocks may finish: they could be longer than the whole turn.
   */
  private GameExecutor executor(Tournament tournament) {
    if (options.distributed()) {
      return new RemoteGameExecutor(options.gameJars());
    }
    return new LocalGameExecutor(
        Capacity.of(tournament, cores.games(), OptionalInt.empty()),
        serverBots.cache(),
        () ->
            sharing
                ? cores.claimAfterOthers(cores.games(), CoreAllocator.Use.FINAL)
                : cores.claim(cores.games(), CoreAllocator.Use.FINAL));
  }
}
