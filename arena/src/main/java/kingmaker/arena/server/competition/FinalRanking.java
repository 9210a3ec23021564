package kingmaker.arena.server.competition;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import kingmaker.arena.rating.CrossTable;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.rating.Standings.Row;
import kingmaker.arena.tournament.format.BracketMatch;

/**
 * Finds the ties in a final's standings. Those give every bot a rank of its own, in the end by the
 * alphabet, which must decide no place.
 */
public final class FinalRanking {
  private static final String BUCHHOLZ = "buchholz";

  private record Criterion(String name, ToDoubleFunction<Row> value) {
    boolean isLevel(Row one, Row other) {
      return Math.round(value.applyAsDouble(one) * 1e4)
          == Math.round(value.applyAsDouble(other) * 1e4);
    }

    List<Row> levelWith(Row one, List<Row> rows) {
      return rows.stream().filter(other -> isLevel(one, other)).toList();
    }
  }

  private final List<BracketMatch> bracket;
  private final List<Row> teams;
  private final List<Criterion> criteria;

  /** {@code eligible} are the names of the teams that can win. */
  public FinalRanking(Standings standings, List<BracketMatch> bracket, Set<String> eligible) {
    this.bracket = bracket;
    teams = standings.rows().stream().filter(row -> eligible.contains(row.name())).toList();
    criteria = criteria(standings);
  }

  /** Returns each eligible team's place among them, by name. Tied teams share the higher place. */
  public Map<String, Integer> places() {
    Map<String, Integer> places = new HashMap<>();
    int place = 1;
    for (int at = 0; at < teams.size(); at++) {
      if (at > 0 && !isTie(teams.get(at - 1), teams.get(at))) {
        place = at + 1;
      }
      places.put(teams.get(at).name(), place);
    }
    return places;
  }

  public FinalResult result() {
    List<Row> played = teams.stream().filter(row -> row.games() > 0).toList();
    if (played.isEmpty()) {
      return new FinalResult(List.of(), List.of(), "");
    }
    Row first = played.get(0);
    if (!bracket.isEmpty()) {
      BracketMatch last = bracket.get(bracket.size() - 1);
      return new FinalResult(
          List.of(first.name()), List.of(), first.name().equals(last.winner()) ? last.note() : "");
    }
    List<Row> level = criteria.get(0).levelWith(first, played);
    List<Row> tied = level;
    List<String> used = new ArrayList<>();
    for (Criterion tieBreak : criteria.subList(1, criteria.size())) {
      List<Row> still = tieBreak.levelWith(first, tied);
      if (still.size() < tied.size()) {
        used.add(tieBreak.name());
      }
      tied = still;
    }
    List<String> winners = tied.stream().map(Row::name).toList();
    return new FinalResult(
        winners,
        level.stream().map(Row::name).filter(name -> !winners.contains(name)).toList(),
        String.join(", then ", used));
  }

  /** A knockout has no ties: seeds order the teams that went out in the same stage. */
  private boolean isTie(Row one, Row other) {
    return bracket.isEmpty() && criteria.stream().allMatch(each -> each.isLevel(one, other));
  }

  /** Returns the figure on which teams can be level, and then the tie-breaks in order. */
  private static List<Criterion> criteria(Standings standings) {
    CrossTable table = standings.crossTable();
    Criterion points = new Criterion("points", Row::points);
    Criterion wins = new Criterion("the number of wins", Row::wins);
    if (standings.options().columns().stream().anyMatch(column -> column.name().equals(BUCHHOLZ))) {
      Criterion buchholz = column(standings, "the Buchholz score", BUCHHOLZ);
      return List.of(points, buchholz, headToHead(standings, List.of(points, buchholz)), wins);
    }
    Criterion headToHead = headToHead(standings, List.of(points));
    Criterion elo = new Criterion("the Elo rating", row -> Math.round(row.elo() * 1e3));
    Criterion sonnebornBerger =
        new Criterion(
            "the Sonneborn-Berger score",
            row ->
                standings.rows().stream()
                    .mapToDouble(other -> table.score(row.bot(), other.bot()) * other.points())
                    .sum());
    return switch (standings.options().order()) {
      case ELO -> List.of(points, elo, headToHead, sonnebornBerger, wins);
      case POINTS -> List.of(points, headToHead, sonnebornBerger, wins, elo);
      case SCORE ->
          List.of(
              column(standings, "the total score", Standings.TOTAL_SCORE),
              points,
              headToHead,
              sonnebornBerger,
              wins,
              elo);
    };
  }

  private static Criterion column(Standings standings, String name, String column) {
    return new Criterion(name, row -> standings.figure(column, row).orElse(0.0));
  }

  /** Counts a bot's games against those that are level with it on all of {@code earlier}. */
  private static Criterion headToHead(Standings standings, List<Criterion> earlier) {
    CrossTable table = standings.crossTable();
    return new Criterion(
        "the games between them",
        row ->
            standings.rows().stream()
                .filter(other -> earlier.stream().allMatch(each -> each.isLevel(row, other)))
                .mapToDouble(
                    other ->
                        table.score(row.bot(), other.bot()) - table.score(other.bot(), row.bot()))
                .sum());
  }
}
