package kingmaker.arena.server.competition;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import kingmaker.arena.report.grading.StaffForfeits;
import kingmaker.arena.store.CompetitionProgress;
import kingmaker.arena.store.Edition;

/** The grading operations for the background services. They check no permissions. */
public final class GradingAdmin {
  private static final int REPLAYS = 2;

  private record Replays(int request, int count) {}

  private final ServiceContext context;
  private final Map<Long, Replays> replays = new ConcurrentHashMap<>();

  GradingAdmin(ServiceContext context) {
    this.context = context;
  }

  /** Returns whether there are grading games to play. */
  public boolean isDue(Competition competition) {
    GradingField field = GradingField.of(context, competition);
    return competition.isActive()
        && !field.versions().isEmpty()
        && field.hasAllStaff()
        && (field.isRequested()
            || edition(competition).map(field::scheduledIn).orElse(List.of()).size()
                < field.versions().size());
  }

  /**
   * Notes that grading is unfinished, so that it goes on after a restart, and returns its field.
   */
  public GradingField begin(Competition competition) {
    return context.changed(
        () -> {
          CompetitionProgress progress = context.competition(competition.id()).progress();
          if (progress.gradingAsked() == progress.gradingDone()) {
            context.progress.askForGrading(competition.id());
          }
          return GradingField.of(context, context.competition(competition.id()));
        });
  }

  /**
   * Notes that the games of {@link #begin} have all been played. Void games, and those that a staff
   * bot forfeited, leave marks incomplete. At most twice they are set aside instead, and grading
   * stays due.
   */
  public void finish(Competition begun) {
    int request = begun.progress().gradingAsked();
    Replays now =
        replays.merge(
            begun.id(),
            new Replays(request, 1),
            (old, first) ->
                old.request() == request ? new Replays(request, old.count() + 1) : first);
    boolean again = now.count() <= REPLAYS && setAsideUncounted(begun) > 0;
    context.change(
        () -> {
          if (!again) {
            context.progress.setGradingDone(begun.id(), request);
          }
        });
  }

  /** Returns how many of the current grading games each staff bot has forfeited. */
  Map<String, Integer> staffForfeits(Competition competition) {
    Map<String, Integer> counts = new TreeMap<>();
    edition(competition)
        .ifPresent(
            edition -> {
              List<String> names = edition.names();
              context
                  .database
                  .games(edition)
                  .forEachResult(
                      game ->
                          IntStream.range(0, game.bots().length)
                              .filter(seat -> (game.forfeited() >> seat & 1) != 0)
                              .forEach(
                                  seat ->
                                      counts.merge(names.get(game.bots()[seat]), 1, Integer::sum)));
            });
    counts
        .keySet()
        .retainAll(
            competition.settings().staff().stream()
                .map(CompetitionSettings.StaffBot::name)
                .toList());
    return counts;
  }

  private int setAsideUncounted(Competition competition) {
    List<Long> voids = new ArrayList<>();
    edition(competition)
        .map(context.database::games)
        .ifPresent(
            games -> {
              games.forEachResult(
                  game -> {
                    if (game.isVoid()) {
                      voids.add(game.id());
                    }
                  });
              games.supersede(voids);
            });
    return voids.size()
        + StaffForfeits.reopen(context.database, competition.tournament(Stage.GRADING));
  }

  private Optional<Edition> edition(Competition competition) {
    return context.database.tournaments().find(competition.tournament(Stage.GRADING));
  }
}
