package kingmaker.arena.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.match.records.GameResult.Soundness;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.RecordReader;
import kingmaker.arena.match.records.RecordWriter.Standing;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Trait;
import org.jdbi.v3.core.statement.PreparedBatch;

/** One tournament's games. They are read as a stream, in the order of their ids. */
public final class GameTable {
  /** Indexed by the number that is stored in the database. */
  static final List<Soundness> SOUNDNESS =
      List.of(Soundness.SOUND, Soundness.START_FAILED, Soundness.VOID);

  private static final int ROWS_AT_ONCE = 1000;
  private static final String OF_TOURNAMENT = " FROM game WHERE tournament_id = ?";
  private static final String CURRENT = OF_TOURNAMENT + " AND superseded = 0 ORDER BY id";
  private static final String RECORD =
      "SELECT id, block, round, seating, ranks, reason, seeds, opening_plies, forfeits, moves,"
          + " micros, info, edition_id, superseded, worker, params, scores, limits, start";

  private final Database database;
  private final Edition edition;
  private final Entrants entrants;
  private final boolean listed;
  private final Map<Long, GameConditions> conditions = new HashMap<>();

  /** A record, and whether it counts. */
  public record Stored(GameRecord record, Standing standing) {}

  /** The highest game and block ids so far, and the counts of superseded and other games. */
  public record Totals(long lastId, long lastBlock, long superseded, long current) {}

  private interface RowVisitor {
    void visit(ResultSet row) throws SQLException;
  }

  GameTable(Database database, Edition edition) {
    this.database = database;
    this.edition = edition;
    entrants = new Entrants(database, edition);
    listed = new GameIndex(database).covers(edition.name());
    conditions.put(edition.id(), edition.conditions());
  }

  /** Stores all these games or none. On return they are on the disk. */
  public List<GameResult> insert(List<PlayedGame> games) {
    return database.write(
        sql -> {
          List<GameResult> results =
              new GameWriter(database, edition, entrants).insert(sql.getConnection(), games);
          if (listed) {
            GameIndex.add(sql, edition, entrants, games);
          }
          return results;
        });
  }

  /** Returns the results of games that are stored already. */
  public List<GameResult> resultsOf(List<PlayedGame> games) {
    GameWriter writer = new GameWriter(database, edition, entrants);
    return games.stream().map(game -> writer.resultOf(game.record())).toList();
  }

  /** Reads the results of the games that count, void ones included. */
  public void forEachResult(Consumer<GameResult> reader) {
    scan(
        "SELECT id, block, round, seating, ranks, soundness, forfeited, copy_key, scores" + CURRENT,
        row -> {
          int[] places = entrants.places(ListColumns.numbers(row.getString(4)));
          if (places != null) {
            reader.accept(
                new GameResult(
                    row.getLong(1),
                    row.getLong(2),
                    row.getInt(3),
                    places,
                    ListColumns.numbers(row.getString(5)),
                    SOUNDNESS.get(row.getInt(6)),
                    row.getInt(7),
                    row.getLong(8),
                    ListColumns.scores(row.getString(9))));
          }
        });
  }

  /** Reads the games that count. */
  public void forEachRecord(Consumer<GameRecord> reader) {
    scan(
        RECORD + CURRENT,
        row -> {
          Stored game = stored(row);
          if (game.standing() == Standing.COUNTS) {
            reader.accept(game.record());
          }
        });
  }

  /** Reads every game that was ever stored. */
  public void forEachStored(Consumer<Stored> reader) {
    scan(RECORD + OF_TOURNAMENT + " ORDER BY id", row -> reader.accept(stored(row)));
  }

  public Optional<Stored> find(long id) {
    return database.read(
        sql ->
            sql.select(RECORD + OF_TOURNAMENT + " AND id = ?", edition.tournamentId(), id)
                .map((row, context) -> stored(row))
                .findOne());
  }

  /** Returns a game's logs by seat, with a note in the place of one that was removed. */
  public List<String> logs(GameRecord game) {
    List<String> logs = new ArrayList<>(Collections.nCopies(game.conditions().players(), ""));
    scan(
        "SELECT seat, log FROM game_log WHERE tournament_id = ? AND game_id = ?",
        row -> {
          String log = row.getString(2);
          logs.set(row.getInt(1), log.isEmpty() ? GameLogTable.REMOVED : log);
        },
        game.fixture().id());
    return logs;
  }

  /**
   * Returns whether a game's luck is yet to be played from another seating, so that showing the
   * game would give it away. The test holds for the games that are stored now.
   */
  public Predicate<GameRecord> luckStillToBePlayed() {
    Set<Long> unfinished = new HashSet<>();
    if (edition.conditions().traits().has(Trait.CHANCE)) {
      scan(
          "SELECT block"
              + OF_TOURNAMENT
              + " AND superseded = 0 AND soundness <> ? GROUP BY block HAVING count(*) < ?",
          row -> unfinished.add(row.getLong(1)),
          SOUNDNESS.indexOf(Soundness.VOID),
          edition.conditions().players());
    }
    return game -> unfinished.contains(game.fixture().block());
  }

  public Totals totals() {
    return database.read(
        sql ->
            sql.select(
                    "SELECT max(id), max(block), sum(superseded), sum(1 - superseded)"
                        + OF_TOURNAMENT,
                    edition.tournamentId())
                .map(
                    (row, context) ->
                        new Totals(row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4)))
                .one());
  }

  /**
   * Supersedes the games of every matching bot, whether or not it is in the roster. Returns the
   * count by name.
   */
  public Map<String, Integer> supersedeGamesOf(Predicate<Player> bots) {
    List<Long> ids = new ArrayList<>();
    Map<String, Integer> counts = new HashMap<>();
    scan(
        "SELECT id, seating" + CURRENT,
        row -> {
          List<Player> seated = entrants.players(ListColumns.numbers(row.getString(2)));
          List<Player> chosen = seated.stream().filter(bots).toList();
          chosen.forEach(bot -> counts.merge(bot.name(), 1, Integer::sum));
          if (!chosen.isEmpty()) {
            ids.add(row.getLong(1));
          }
        });
    supersede(ids);
    return counts;
  }

  /** Keeps these games, but no longer counts them, so that they can be played again. */
  public void supersede(List<Long> ids) {
    if (!ids.isEmpty()) {
      database.write(
          sql -> {
            PreparedBatch batch =
                sql.prepareBatch(
                    "UPDATE game SET superseded = 1 WHERE tournament_id = ? AND id = ?");
            ids.forEach(id -> batch.add(edition.tournamentId(), id));
            return batch.execute();
          });
    }
  }

  /** Runs a query whose first parameter is the tournament. */
  private void scan(String query, RowVisitor visitor, Object... more) {
    List<Object> parameters = new ArrayList<>(Arrays.asList(more));
    parameters.add(0, edition.tournamentId());
    database.stream(
        sql ->
            sql.select(query, parameters.toArray())
                .setFetchSize(ROWS_AT_ONCE)
                .scanResultSet(
                    (supplier, context) -> {
                      try (context;
                          ResultSet rows = supplier.get()) {
                        while (rows.next()) {
                          visitor.visit(rows);
                        }
                        return true;
                      }
                    }));
  }

  private Stored stored(ResultSet row) throws SQLException {
    int[] seating = ListColumns.numbers(row.getString(4));
    String forfeits = row.getString(9);
    String params = row.getString("params");
    String limits = row.getString("limits");
    String start = row.getString("start");
    GameConditions shared = conditions.computeIfAbsent(row.getLong(13), this::conditionsOf);
    GameRecord record =
        new GameRecord(
            new Fixture(
                edition.name(),
                row.getLong(1),
                row.getLong(2),
                row.getInt(3),
                entrants.players(seating),
                boxed(row.getString(7)),
                params == null ? List.of() : RecordReader.params(params),
                limits == null ? List.of() : RecordReader.limits(limits)),
            start == null ? shared : shared.withStart(start),
            row.getInt(8),
            ListColumns.plies(row.getString(10), row.getString(11), row.getString(12)),
            new Outcome(
                boxed(row.getString(5)),
                row.getString(6),
                ListColumns.scores(row.getString("scores"))),
            forfeits == null ? List.of() : RecordReader.forfeits(forfeits),
            row.getString(15));
    Standing current = entrants.places(seating) == null ? Standing.WITHDRAWN : Standing.COUNTS;
    return new Stored(record, row.getInt(14) == 0 ? current : Standing.SUPERSEDED);
  }

  private GameConditions conditionsOf(long editionId) {
    String query = "SELECT conditions FROM edition WHERE id = ?";
    return RecordReader.conditions(
        database.read(sql -> sql.select(query, editionId).mapTo(String.class).one()));
  }

  private static List<Integer> boxed(String numbers) {
    return Arrays.stream(ListColumns.numbers(numbers)).boxed().toList();
  }
}
