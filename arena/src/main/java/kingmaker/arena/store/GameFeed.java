package kingmaker.arena.store;

import java.util.List;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.match.records.Player;

/** Follows a tournament as it grows, through all the versions of its bots, past and present. */
public record GameFeed(Database database, String tournament) {
  private static final String GAMES =
      " FROM game WHERE tournament_id = (SELECT id FROM tournament WHERE name = ?)";

  /**
   * What ratings need of a game. The arrays are by seat, and the rest is as in {@link GameResult}.
   */
  @SuppressWarnings("ArrayRecordComponent") // A whole ladder of these is kept in memory.
  public record Item(
      long id, long block, List<Player> players, int[] ranks, int forfeited, long copyKey) {}

  /** The numbers of the game with the highest id, which are 0 if there is none. */
  public record Last(long id, long block) {}

  public Last last() {
    return database.read(
        sql ->
            sql.select("SELECT id, block" + GAMES + " ORDER BY id DESC LIMIT 1", tournament)
                .map((row, context) -> new Last(row.getLong(1), row.getLong(2)))
                .findOne()
                .orElse(new Last(0, 0)));
  }

  /** Returns the games after this id that are neither void nor superseded, in order. */
  public List<Item> after(long id) {
    if (last().id() <= id) {
      return List.of();
    }
    Entrants entrants =
        new Entrants(database, database.tournaments().find(tournament).orElseThrow());
    String query =
        "SELECT id, block, seating, ranks, forfeited, copy_key"
            + GAMES
            + " AND id > ? AND superseded = 0 AND soundness <> ? ORDER BY id";
    int isVoid = GameTable.SOUNDNESS.indexOf(GameResult.Soundness.VOID);
    return database.read(
        sql ->
            sql.select(query, tournament, id, isVoid)
                .map(
                    (row, context) ->
                        new Item(
                            row.getLong(1),
                            row.getLong(2),
                            List.copyOf(entrants.players(ListColumns.numbers(row.getString(3)))),
                            ListColumns.numbers(row.getString(4)),
                            row.getInt(5),
                            row.getLong(6)))
                .list());
  }
}
