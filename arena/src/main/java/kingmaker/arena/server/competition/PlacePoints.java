package kingmaker.arena.server.competition;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.report.grading.Mark;
import kingmaker.arena.report.grading.MarkDetails;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.Team;
import kingmaker.arena.store.TeamTable;
import kingmaker.arena.tournament.run.GradingRules;
import kingmaker.arena.tournament.run.Scoreboard;

/** Adds the points for a place in the final to a team's mark, if the settings give any. */
final class PlacePoints {
  private final GradingRules rules;
  private final boolean waiting;
  private final Map<String, Integer> places;

  PlacePoints(ServiceContext context, Competition competition) {
    rules = competition.settings().gradingRules();
    boolean used = !rules.places().isEmpty();
    waiting = used && competition.phase() != Phase.FINISHED;
    Optional<Edition> played =
        used && !waiting
            ? context.database.tournaments().find(competition.tournament(Stage.FINAL))
            : Optional.empty();
    places = played.map(edition -> places(context, competition, edition)).orElse(Map.of());
  }

  /** A mark from games stays incomplete until the final is over. */
  Mark addTo(Mark mark, Team team) {
    int place = places.getOrDefault(team.name(), 0);
    BigDecimal points = place == 0 ? BigDecimal.ZERO : rules.pointsFor(place);
    return new Mark(
        mark.student(),
        mark.id(),
        mark.handIn(),
        waiting ? Mark.Status.INCOMPLETE : mark.status(),
        mark.scores(),
        mark.forfeits(),
        mark.flags(),
        mark.games(),
        mark.folder(),
        mark.correction(),
        new MarkDetails(Optional.empty(), "", false, place, points));
  }

  /** Returns what the team may read about its place. */
  List<String> notes(Team team) {
    if (rules.places().isEmpty()) {
      return List.of();
    }
    if (waiting) {
      return List.of("the points for a place are added when the final is over");
    }
    int place = places.getOrDefault(team.name(), 0);
    return List.of(
        place == 0
            ? "no place in the final"
            : "place %s in the final earns %s"
                .formatted(place, rules.pointsFor(place).toPlainString()));
  }

  /** A final that was stopped early may have teams without a game. They have no place. */
  private static Map<String, Integer> places(
      ServiceContext context, Competition competition, Edition edition) {
    Set<String> teams =
        context.teams.in(competition.id()).stream()
            .map(TeamTable.Row::team)
            .filter(team -> !team.disqualified())
            .map(Team::name)
            .collect(Collectors.toSet());
    Scoreboard board = Scoreboard.of(context.database, edition);
    Standings standings = board.standings(board.scoring());
    Map<String, Integer> places =
        new FinalRanking(standings, board.scheduler().bracket(), teams).places();
    standings.rows().stream()
        .filter(row -> row.games() == 0)
        .forEach(row -> places.remove(row.name()));
    return places;
  }
}
