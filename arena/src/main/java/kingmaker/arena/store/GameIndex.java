package kingmaker.arena.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.sdk.game.Outcome;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/** Finds the games of a competition's tournaments by bot, version, result and reason. */
public final class GameIndex {
  private static final String TOURNAMENT = "(SELECT id FROM tournament WHERE name = ?)";

  /** The versions of one team. Its parameters are a tournament's name and the team's. */
  private static final String VERSIONS =
      " FROM listed_tournament l JOIN team t ON t.competition_id = l.competition_id"
          + " JOIN version v ON v.team_id = t.id"
          + " WHERE l.name = ? AND t.name = ? AND t.staff = 0 AND v.fingerprint <> ''";

  private record Seated(Player player, int version) {}

  private final Sql sql;

  public GameIndex(Database database) {
    sql = new Sql(database);
  }

  /** Returns the newest games that pass the filter and seat none of the bots in {@code without}. */
  public List<GameSummary> newest(
      String tournament, GameFilter filter, Set<String> without, int limit) {
    Map<String, Object> tests = new LinkedHashMap<>();
    tests.put("s.tournament_id = " + TOURNAMENT, tournament);
    if (filter.bot().isEmpty()) {
      tests.put("s.seat = ?", 0);
    } else {
      tests.put("s.name = ?", filter.bot());
    }
    filter.result().ifPresent(result -> tests.put("s.result = ?", result.name()));
    if (filter.forfeited()) {
      tests.put(
          filter.bot().isEmpty() ? "g.forfeited > ?" : "((g.forfeited >> s.seat) & 1) > ?", 0);
    }
    if (filter.version() != 0 && !filter.bot().isEmpty()) {
      tests.put("' ' || g.seating || ' ' LIKE ?", "% " + entrantId(tournament, filter) + " %");
    }
    if (!filter.reason().isEmpty()) {
      // When filtering by bot, the index on names is more selective, so keep the database from
      // using the index on reasons.
      tests.put(filter.bot().isEmpty() ? "s.reason = ?" : "s.reason || '' = ?", filter.reason());
    }
    if (filter.round() > 0) {
      tests.put("g.round = ?", filter.round());
    }
    if (filter.before() > 0) {
      tests.put("s.game_id < ?", filter.before());
    }
    StringBuilder query =
        new StringBuilder(
                "SELECT g.tournament_id, g.id, g.round, g.seating, g.ranks, g.reason, g.moves,"
                    + " g.superseded, g.forfeited FROM game_seat s JOIN game g"
                    + " ON g.tournament_id = s.tournament_id AND g.id = s.game_id WHERE ")
            .append(String.join(" AND ", tests.keySet()));
    List<Object> values = new ArrayList<>(tests.values());
    for (String name : without) {
      query.append(
          " AND NOT EXISTS (SELECT 1 FROM game_seat o WHERE o.tournament_id = s.tournament_id"
              + " AND o.game_id = s.game_id AND o.name = ?)");
      values.add(name);
    }
    values.add(limit);
    Map<Integer, Seated> known = new HashMap<>();
    return sql.list(
        query + " ORDER BY s.game_id DESC LIMIT ?",
        row -> summary(row, tournament, known),
        values.toArray());
  }

  /** Returns the reasons for which games have ended, in order, with one look-up for each. */
  public List<String> reasons(String tournament) {
    String next =
        "SELECT reason FROM game_seat WHERE tournament_id = "
            + TOURNAMENT
            + " AND reason > ? ORDER BY reason LIMIT 1";
    Function<String, Optional<String>> after =
        reason -> sql.first(next, row -> row.getString(1), tournament, reason);
    return Stream.iterate(after.apply(""), Optional::isPresent, last -> last.flatMap(after))
        .flatMap(Optional::stream)
        .toList();
  }

  /** Returns the numbers of a team's versions that have passed their check, the newest first. */
  public List<Integer> versions(String tournament, String team) {
    return sql.list(
        "SELECT v.number" + VERSIONS + " AND v.state = 'PASSED' ORDER BY v.number DESC",
        row -> row.getInt(1),
        tournament,
        team);
  }

  /**
   * Returns the number of the version that played, or 0 for a staff bot. Of versions with the same
   * files, that is the active one, or else the first.
   */
  public int version(String tournament, Player player) {
    return sql.first(
            "SELECT v.number"
                + VERSIONS
                + " AND v.fingerprint = ?"
                + " ORDER BY v.number <> t.active_number, v.number LIMIT 1",
            row -> row.getInt(1),
            tournament,
            player.name(),
            player.fingerprint())
        .orElse(0);
  }

  /** Returns the id of the filter's version in a game's seating, or 0 if it has not played. */
  private long entrantId(String tournament, GameFilter filter) {
    return sql.number(
        "SELECT max(id) FROM entrant WHERE tournament_id = "
            + TOURNAMENT
            + " AND name = ? AND fingerprint IN (SELECT v.fingerprint"
            + VERSIONS
            + " AND v.number = coalesce(nullif(?, "
            + GameFilter.ACTIVE
            + "), t.active_number))",
        tournament,
        filter.bot(),
        tournament,
        filter.bot(),
        filter.version());
  }

  boolean covers(String tournament) {
    return sql.number("SELECT count(*) FROM listed_tournament WHERE name = ?", tournament) > 0;
  }

  static void add(Handle handle, Edition edition, List<PlayedGame> games) {
    try (PreparedBatch seats =
        handle.prepareBatch(
            "INSERT INTO game_seat (tournament_id, game_id, seat, name, result, reason)"
                + " VALUES (?, ?, ?, ?, ?, ?)")) {
      for (PlayedGame game : games) {
        Fixture fixture = game.record().fixture();
        Outcome outcome = game.record().outcome();
        for (int seat = 0; seat < fixture.players().size(); seat++) {
          seats.add(
              edition.tournamentId(),
              fixture.id(),
              seat,
              fixture.players().get(seat).name(),
              SeatResult.of(outcome.ranks(), seat).name(),
              outcome.reason());
        }
      }
      seats.execute();
    }
  }

  private GameSummary summary(ResultSet row, String tournament, Map<Integer, Seated> known)
      throws SQLException {
    List<Seated> seats =
        Arrays.stream(ListColumns.numbers(row.getString("seating")))
            .mapToObj(id -> known.computeIfAbsent(id, unknown -> seated(tournament, id)))
            .toList();
    int forfeited = row.getInt("forfeited");
    String moves = row.getString("moves");
    return new GameSummary(
        row.getLong("id"),
        row.getInt("round"),
        seats.stream().map(Seated::player).toList(),
        seats.stream().map(Seated::version).toList(),
        Arrays.stream(ListColumns.numbers(row.getString("ranks"))).boxed().toList(),
        IntStream.range(0, seats.size())
            .filter(seat -> (forfeited >> seat & 1) == 1)
            .boxed()
            .toList(),
        row.getString("reason"),
        moves.isEmpty() ? 0 : 1 + (int) moves.chars().filter(c -> c == ' ').count(),
        row.getInt("superseded") == 1);
  }

  private Seated seated(String tournament, int entrantId) {
    return sql.first(
            "SELECT name, fingerprint FROM entrant WHERE id = ?",
            row -> new Player(row.getString(1), row.getString(2)),
            entrantId)
        .map(player -> new Seated(player, version(tournament, player)))
        .orElseThrow();
  }
}
