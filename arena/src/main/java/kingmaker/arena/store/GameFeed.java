package kingmaker.arena.store;

import java.util.List;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.match.records.Player;

/** Reads a tournament's games incrementally, including those of its bots' earlier versions. */
public record GameFeed(Database database, String tournament) {
  private static final String GAMES =
      " FROM game WHERE tournament_id = (SELECT id FROM tournament WHERE name = ?)";

  /**
   * What ratings need of a game. The arrays are by seat, and the rest is as in {@link GameResult}.
   */
  // Kept small, since all of a ladder's games are held in memory.
  @SuppressWarnings("ArrayRecordComponent")
  public record Item(
      long id,
      long block,
      List<Player> players,
      int[] ranks,
      int forfeited,
      long copyKey,
      List<Double> scores) {}

  /** The id and block of the newest game, or 0 if there is none. */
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
        "SELECT id, block, seating, ranks, forfeited, copy_key, scores"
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
                            row.getLong(6),
                            ListColumns.scores(row.getString(7))))
                .list());
  }
}
