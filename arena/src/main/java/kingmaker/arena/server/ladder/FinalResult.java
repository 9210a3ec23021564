package kingmaker.arena.server.ladder;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import kingmaker.arena.rating.CrossTable;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.tournament.format.BracketMatch;

/**
 * Who wins a final, or leads it. Only a team that is not disqualified can.
 *
 * @param winners several if no tie-break separates them, and none before the first game
 * @param level the other teams that have as many points as the winner, but lost on the tie-break
 * @param tieBreak what decided between teams with equal points, or empty
 */
public record FinalResult(List<String> winners, List<String> level, String tieBreak) {
  private record TieBreak(String name, ToDoubleFunction<Standings.Row> value) {}

  /** {@code eligible} are the names of the teams that can win. */
  static FinalResult of(Standings standings, List<BracketMatch> bracket, Set<String> eligible) {
    List<Standings.Row> teams =
        standings.rows().stream()
            .filter(row -> row.games() > 0 && eligible.contains(row.name()))
            .toList();
    if (teams.isEmpty()) {
      return new FinalResult(List.of(), List.of(), "");
    }
    Standings.Row first = teams.get(0);
    if (!bracket.isEmpty()) {
      BracketMatch last = bracket.get(bracket.size() - 1);
      return new FinalResult(
          List.of(first.name()), List.of(), first.name().equals(last.winner()) ? last.note() : "");
    }
    List<Standings.Row> level = equalTo(first, teams, Standings.Row::points);
    List<Standings.Row> tied = level;
    List<String> used = new ArrayList<>();
    for (TieBreak rule : tieBreaks(standings, first)) {
      List<Standings.Row> still = equalTo(first, tied, rule.value());
      if (still.size() < tied.size()) {
        used.add(rule.name());
      }
      tied = still;
    }
    List<String> winners = tied.stream().map(Standings.Row::name).toList();
    return new FinalResult(
        winners,
        level.stream().map(Standings.Row::name).filter(name -> !winners.contains(name)).toList(),
        String.join(", then ", used));
  }

  /** Returns the rules that order equal points in the standings, all but the last: the alphabet. */
  private static List<TieBreak> tieBreaks(Standings standings, Standings.Row first) {
    CrossTable table = standings.crossTable();
    Optional<ToDoubleFunction<Standings.Row>> buchholz =
        standings.options().columns().stream()
            .filter(column -> column.name().equals("buchholz"))
            .findAny()
            .map(
                column ->
                    row ->
                        column.values().get(row.name()) instanceof Number number
                            ? number.doubleValue()
                            : 0);
    List<Standings.Row> level = equalTo(first, standings.rows(), Standings.Row::points);
    List<Standings.Row> group = buchholz.map(value -> equalTo(first, level, value)).orElse(level);
    TieBreak headToHead =
        new TieBreak(
            "the games between them",
            row ->
                group.stream()
                    .mapToDouble(
                        other ->
                            table.score(row.bot(), other.bot())
                                - table.score(other.bot(), row.bot()))
                    .sum());
    TieBreak wins = new TieBreak("the number of wins", Standings.Row::wins);
    if (buchholz.isPresent()) {
      return List.of(new TieBreak("the Buchholz score", buchholz.get()), headToHead, wins);
    }
    return List.of(
        new TieBreak("the Elo rating", row -> Math.round(row.elo() * 1e3)),
        headToHead,
        new TieBreak(
            "the Sonneborn-Berger score",
            row ->
                standings.rows().stream()
                    .mapToDouble(other -> table.score(row.bot(), other.bot()) * other.points())
                    .sum()),
        wins);
  }

  private static List<Standings.Row> equalTo(
      Standings.Row first, List<Standings.Row> rows, ToDoubleFunction<Standings.Row> value) {
    long wanted = Math.round(value.applyAsDouble(first) * 1e4);
    return rows.stream()
        .filter(row -> Math.round(value.applyAsDouble(row) * 1e4) == wanted)
        .toList();
  }
}
