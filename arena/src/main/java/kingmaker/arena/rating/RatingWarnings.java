package kingmaker.arena.rating;

import java.util.ArrayList;
import java.util.List;

/** Puts into words what limits a set of standings. Names are not yet made safe to print. */
final class RatingWarnings {
  private static final int MAX_LISTED = 5;

  private RatingWarnings() {}

  static List<String> about(Standings standings) {
    List<String> warnings = new ArrayList<>();
    if (standings.games() == 0) {
      return List.of("no game has been rated, so the ratings mean nothing yet");
    }
    if (standings.groups().size() > 1) {
      warnings.add(
          "the bots fall into "
              + standings.groups().size()
              + " separate groups that never met, and ratings compare only within a group: "
              + some(standings.groups().stream().map(group -> "(" + some(group) + ")").toList()));
    }
    List<String> idle =
        standings.rows().stream().filter(row -> row.games() == 0).map(Standings.Row::name).toList();
    if (!idle.isEmpty()) {
      warnings.add("no game yet, and so only a placeholder rating, for " + some(idle));
    }
    if (standings.options().order() == RatingOptions.Order.SCORE
        && standings.rows().stream()
            .allMatch(row -> standings.figure(Standings.TOTAL_SCORE, row).isEmpty())) {
      warnings.add("these games have no scores to rank by, so the bots are ranked by points");
    }
    RatingOptions.Anchor anchor = standings.options().anchor();
    if (anchor != null
        && standings.rows().stream()
            .noneMatch(r -> r.games() > 0 && r.name().equals(anchor.name()))) {
      warnings.add("the anchor " + anchor.name() + " has no game, so the ratings average 1500");
    }
    if (standings.identicalGames() > 0) {
      warnings.add(
          standings.identicalGames()
              + " of "
              + standings.games()
              + (standings.identicalGames() == 1 ? " games is" : " games are")
              + " identical to an earlier one (the same seats, start and moves). Copies of a block"
              + " do not narrow the intervals: to learn more, vary the openings");
    }
    return warnings;
  }

  private static String some(List<String> items) {
    return items.size() <= MAX_LISTED
        ? String.join(", ", items)
        : String.join(", ", items.subList(0, MAX_LISTED))
            + " and "
            + (items.size() - MAX_LISTED)
            + " more";
  }
}
