package kingmaker.arena.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.sdk.game.Outcome;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/** Finds the games of a competition's tournaments by bot, version, result and reason. */
public final class GameIndex {
  private static final String TOURNAMENT = "(SELECT id FROM tournament WHERE name = ?)";

  /** The versions of the team with a name. Its first parameter is a tournament's name. */
  private static final String VERSIONS =
      " FROM listed_tournament l JOIN team t ON t.competition_id = l.competition_id"
          + " JOIN version v ON v.team_id = t.id"
          + " WHERE l.name = ? AND t.name = %s AND t.staff = 0 AND v.fingerprint <> ''";

  /** The number of that team's version with a fingerprint. */
  private static final String VERSION_OF =
      "SELECT v.number"
          + VERSIONS
          + " AND v.fingerprint = %s ORDER BY v.number <> t.active_number, v.number LIMIT 1";

  private record Seated(Player player, int version) {}

  private final Sql sql;

  public GameIndex(Database database) {
    sql = new Sql(database);
  }

  /** Returns the newest games that pass the filter and seat none of the bots in {@code without}. */
  public List<GameSummary> newest(
      String tournament, GameFilter filter, Set<String> without, int limit) {
    long id = tournamentId(tournament);
    long entrantId = filter.version() == 0 ? 0 : entrantId(tournament, filter);
    List<Long> ids = new GameSearch(sql, id, filter, entrantId, without, limit).ids();
    if (ids.isEmpty()) {
      return List.of();
    }
    String games = " FROM game WHERE tournament_id = ? AND id IN " + listOf(ids);
    Map<Integer, Seated> entrants =
        entrants(tournament, sql.list("SELECT seating" + games, row -> row.getString(1), id));
    return sql.list(
        "SELECT id, round, seating, ranks, reason, moves, superseded, forfeited"
            + games
            + " ORDER BY id DESC",
        row -> summary(row, entrants),
        id);
  }

  /** Returns the reasons for which games have ended, in order. */
  public List<String> reasons(String tournament) {
    return GameSearch.reasons(sql, tournamentId(tournament));
  }

  /** Returns the numbers of a team's versions that have passed their check, the newest first. */
  public List<Integer> versions(String tournament, String team) {
    return sql.list(
        "SELECT v.number"
            + VERSIONS.formatted("?")
            + " AND v.state = 'PASSED' ORDER BY v.number DESC",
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
            VERSION_OF.formatted("?", "?"),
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
            + VERSIONS.formatted("?")
            + " AND v.number = coalesce(nullif(?, "
            + GameFilter.ACTIVE
            + "), t.active_number))",
        tournament,
        filter.bot(),
        tournament,
        filter.bot(),
        filter.version());
  }

  /** Returns 0 for a tournament that has not begun. */
  private long tournamentId(String tournament) {
    return sql.number("SELECT " + TOURNAMENT, tournament);
  }

  boolean covers(String tournament) {
    return sql.number("SELECT count(*) FROM listed_tournament WHERE name = ?", tournament) > 0;
  }

  static void add(Handle handle, Edition edition, Entrants entrants, List<PlayedGame> games) {
    try (PreparedBatch seats =
        handle.prepareBatch(
            "INSERT INTO game_seat (tournament_id, game_id, seat, name, result, reason, round,"
                + " entrant_id, forfeited, any_forfeited) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")) {
      for (PlayedGame game : games) {
        Fixture fixture = game.record().fixture();
        Outcome outcome = game.record().outcome();
        int[] ids = entrants.ids(fixture.players());
        int forfeited = game.record().forfeitedSeats();
        for (int seat = 0; seat < fixture.players().size(); seat++) {
          seats.add(
              edition.tournamentId(),
              fixture.id(),
              seat,
              fixture.players().get(seat).name(),
              SeatResult.of(outcome.ranks(), seat).name(),
              outcome.reason(),
              fixture.round(),
              ids[seat],
              forfeited >> seat & 1,
              forfeited == 0 ? 0 : 1);
        }
      }
      seats.execute();
    }
  }

  private static GameSummary summary(ResultSet row, Map<Integer, Seated> entrants)
      throws SQLException {
    List<Seated> seats =
        Arrays.stream(ListColumns.numbers(row.getString("seating")))
            .mapToObj(id -> Objects.requireNonNull(entrants.get(id)))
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

  /** Returns the bots of some games by their ids, each with what {@link #version} gives. */
  private Map<Integer, Seated> entrants(String tournament, List<String> seatings) {
    List<Integer> ids =
        seatings.stream()
            .flatMapToInt(seating -> Arrays.stream(ListColumns.numbers(seating)))
            .boxed()
            .toList();
    return sql
        .list(
            "SELECT e.id, e.name, e.fingerprint, ("
                + VERSION_OF.formatted("e.name", "e.fingerprint")
                + ") FROM entrant e WHERE e.id IN "
                + listOf(ids),
            row ->
                Map.entry(
                    row.getInt(1),
                    new Seated(new Player(row.getString(2), row.getString(3)), row.getInt(4))),
            tournament)
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  private static String listOf(List<? extends Number> ids) {
    return ids.stream().map(String::valueOf).collect(Collectors.joining(", ", "(", ")"));
  }
}
