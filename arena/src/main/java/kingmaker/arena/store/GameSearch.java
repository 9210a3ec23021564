package kingmaker.arena.store;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds the newest games that pass a filter, in a time that does not grow with the tournament.
 *
 * <p>Three indexes of {@code game_seat} group the games by how they ended: one for all bots, one by
 * name and one by version. A filter selects some groups, and the newest games of each are read and
 * merged. So no combination is slow for being rare. These indexes and the one of rounds are ordered
 * by {@code -game_id}, which no other index offers: PostgreSQL would otherwise walk through all
 * games whenever it expects many to match.
 *
 * @param entrantId the filter's version, if it has one
 * @param without bots whose games are left out
 */
record GameSearch(
    Sql sql, long tournamentId, GameFilter filter, long entrantId, Set<String> without, int limit) {
  private record Test(String condition, List<Object> values) {
    Test(String condition, Object value) {
      this(condition, List.of(value));
    }

    /** Returns the same test in a form for which the database chooses no index. */
    Test unindexed() {
      return new Test("(" + condition + ") IS TRUE", values);
    }
  }

  /** Returns the games' ids, the newest first. */
  List<Long> ids() {
    if (without.contains(filter.bot())) {
      return List.of();
    }
    if (filter.round() > 0) {
      return inRound();
    }
    if (hasVersion() || !endingTests().isEmpty()) {
      return byEnding();
    }
    return newest(List.of(subject()), "game_id < ? ORDER BY game_id DESC", before());
  }

  /** Returns the reasons for which games have ended, in order, with one look-up for each. */
  static List<String> reasons(Sql sql, long tournamentId) {
    String next =
        "SELECT reason FROM game_seat WHERE tournament_id = ? AND seat = 0 AND reason > ?"
            + " ORDER BY reason LIMIT 1";
    Function<String, Optional<String>> after =
        reason -> sql.first(next, row -> row.getString(1), tournamentId, reason);
    return Stream.iterate(after.apply(""), Optional::isPresent, last -> last.flatMap(after))
        .flatMap(Optional::stream)
        .toList();
  }

  /** A round's size depends only on the field, so its games are simply tested one by one. */
  private List<Long> inRound() {
    List<Test> tests = new ArrayList<>(List.of(new Test("round = ?", filter.round())));
    tests.add(subject().unindexed());
    endingTests().forEach(test -> tests.add(test.unindexed()));
    return newestByNegatedId(tests);
  }

  private List<Long> byEnding() {
    List<Long> ids = new ArrayList<>();
    for (String reason :
        filter.reason().isEmpty() ? reasons(sql, tournamentId) : List.of(filter.reason())) {
      for (SeatResult result : filter.result().map(List::of).orElse(List.of(SeatResult.values()))) {
        for (boolean forfeited : filter.forfeited() ? List.of(true) : List.of(true, false)) {
          ids.addAll(
              newestByNegatedId(
                  List.of(subject(), reason(reason), result(result), forfeited(forfeited))));
        }
      }
    }
    return ids.stream().sorted(Comparator.reverseOrder()).limit(limit).toList();
  }

  /** Selects one seat of each game: the bot's, or else the first. */
  private Test subject() {
    if (filter.bot().isEmpty()) {
      return new Test("seat = 0", List.of());
    }
    return hasVersion()
        ? new Test("entrant_id = ?", entrantId)
        : new Test("name = ?", filter.bot());
  }

  private List<Test> endingTests() {
    List<Test> tests = new ArrayList<>();
    if (!filter.reason().isEmpty()) {
      tests.add(reason(filter.reason()));
    }
    filter.result().ifPresent(result -> tests.add(result(result)));
    if (filter.forfeited()) {
      tests.add(forfeited(true));
    }
    return tests;
  }

  private static Test reason(String reason) {
    return new Test("reason = ?", reason);
  }

  private static Test result(SeatResult result) {
    return new Test("result = ?", result.name());
  }

  private Test forfeited(boolean forfeited) {
    return new Test(filter.bot().isEmpty() ? "any_forfeited = ?" : "forfeited = ?", forfeited);
  }

  private boolean hasVersion() {
    return filter.version() != 0 && !filter.bot().isEmpty();
  }

  private long before() {
    return filter.before() > 0 ? filter.before() : Long.MAX_VALUE;
  }

  private List<Long> newestByNegatedId(List<Test> tests) {
    return newest(tests, "-game_id > ? ORDER BY -game_id", -before());
  }

  private List<Long> newest(List<Test> tests, String boundAndOrder, long bound) {
    StringBuilder query =
        new StringBuilder("SELECT game_id FROM game_seat s WHERE tournament_id = ?");
    List<Object> values = new ArrayList<>(List.of(tournamentId));
    for (Test test : tests) {
      query.append(" AND ").append(test.condition());
      values.addAll(test.values());
    }
    for (String name : without) {
      query.append(
          " AND NOT EXISTS (SELECT 1 FROM game_seat o WHERE o.tournament_id = s.tournament_id"
              + " AND o.game_id = s.game_id AND o.name = ?)");
      values.add(name);
    }
    Collections.addAll(values, bound, limit);
    return sql.list(
        query + " AND " + boundAndOrder + " LIMIT ?", row -> row.getLong(1), values.toArray());
  }
}
