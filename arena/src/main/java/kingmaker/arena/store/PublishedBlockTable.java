package kingmaker.arena.store;

import com.google.gson.Gson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Release;

/**
 * The blocks that are published to workers. A block's row accepts the first result that arrives,
 * and is deleted in the transaction that stores its games. So each game is stored once, even if
 * several workers play it. Every update here is idempotent.
 *
 * <p>The schema calls one coordinator's distributed run of one tournament a <em>handout</em>.
 */
public final class PublishedBlockTable {
  /**
   * What a coordinator and its workers must agree on. Raise the last number when a job, a delivery
   * or a game's rules change between releases.
   */
  public static final String VERSION = Release.NUMBER + "+4";

  /** A coordinator that is silent for longer counts as gone. */
  private static final String IS_LIVE = "seen_at > now() - interval '15 seconds'";

  private static final Gson GSON = new Gson();

  /** A block that is to be played. {@code spec} is JSON that the store does not parse. */
  public record Block(long job, long number, String spec) {}

  /** A block as it was played, and how long that took. */
  public record Delivery(long number, double seconds, List<PlayedGame> games) {}

  private final Database database;
  private final Sql sql;

  public PublishedBlockTable(Database database) {
    this.database = database;
    sql = new Sql(database);
  }

  /** Returns the id of a new handout. Any earlier one of the tournament must have been closed. */
  public long open(String tournament) {
    return sql.insert(
        "INSERT INTO handout (tournament, version) VALUES (?, ?)"
            + " ON CONFLICT (tournament) DO UPDATE SET seen_at = now()",
        tournament,
        VERSION);
  }

  /**
   * Ends the tournament's handout, if it has one, so that no worker can add to it. In the same
   * transaction, {@code store} takes each block that was delivered and is not yet stored.
   */
  public void close(String tournament, Consumer<List<PlayedGame>> store) {
    if (!database.isOnServer()) {
      return;
    }
    database.atomically(
        () -> {
          String find = "SELECT id FROM handout WHERE tournament = ?";
          for (long id : sql.list(find, row -> row.getLong(1), tournament)) {
            cancelUnplayed(id);
            // Another version's deliveries can't be read, and are played again.
            if (sql.number("SELECT count(*) FROM handout WHERE id = ? AND version = ?", id, VERSION)
                > 0) {
              delivered(id, 0, Integer.MAX_VALUE).forEach(block -> store.accept(block.games()));
            }
            remove(id);
          }
        });
  }

  /** Cancels all blocks that have no result. Later results for them are ignored. */
  public void cancelUnplayed(long handout) {
    sql.update("DELETE FROM handed_block WHERE handout_id = ? AND result IS NULL", handout);
    sql.update("DELETE FROM scheduled_tasks WHERE task_instance LIKE ?", handout + "/%");
  }

  public void remove(long handout) {
    sql.update("DELETE FROM handout WHERE id = ?", handout);
  }

  /** Notes that the coordinator is alive, and returns whether the handout is still open. */
  public boolean touch(long handout) {
    return sql.update("UPDATE handout SET seen_at = now() WHERE id = ?", handout) > 0;
  }

  /** Returns the versions of the live coordinators that this program can't work with. */
  public List<String> foreignVersions() {
    return sql.list(
        "SELECT DISTINCT version FROM handout WHERE version <> ? AND " + IS_LIVE,
        row -> row.getString(1),
        VERSION);
  }

  public void add(long handout, List<Block> blocks) {
    sql.update(
        "INSERT INTO handed_block (handout_id, job, number, spec)"
            + " SELECT ?, * FROM unnest(?, ?, ?) ON CONFLICT DO NOTHING",
        handout,
        blocks.stream().mapToLong(Block::job).toArray(),
        blocks.stream().mapToLong(Block::number).toArray(),
        blocks.stream().map(Block::spec).toArray(String[]::new));
  }

  /** Cancels a job, unless some of it has been delivered, and returns whether it did. */
  public boolean withdraw(JobId job) {
    return database.inTransaction(
        () -> {
          String ofJob = " FROM handed_block WHERE handout_id = ? AND job = ?";
          sql.update("DELETE" + ofJob + " AND result IS NULL", job.handout(), job.number());
          sql.update("DELETE FROM scheduled_tasks WHERE task_instance = ?", job.toString());
          return sql.number("SELECT count(*)" + ofJob, job.handout(), job.number()) == 0;
        });
  }

  /** Returns a job's blocks that still need playing, in order. */
  public List<Block> unplayed(JobId job) {
    return sql.list(
        "SELECT number, spec FROM handed_block"
            + " WHERE handout_id = ? AND job = ? AND result IS NULL ORDER BY number",
        row -> new Block(job.number(), row.getLong(1), row.getString(2)),
        job.handout(),
        job.number());
  }

  /**
   * Saves results, and returns the numbers of the blocks that had none yet. It is one statement, so
   * a worker that freezes leaves no row locked.
   */
  public Set<Long> deliver(long handout, List<Delivery> blocks) {
    return Set.copyOf(
        sql.list(
            "UPDATE handed_block b SET result = d.result FROM unnest(?, ?) AS d (number, result)"
                + " WHERE b.handout_id = ? AND b.number = d.number AND b.result IS NULL RETURNING"
                + " b.number",
            row -> row.getLong(1),
            blocks.stream().mapToLong(Delivery::number).toArray(),
            blocks.stream().map(GSON::toJson).toArray(String[]::new),
            handout));
  }

  /** Returns some of the delivered blocks from this number on, in order. */
  public List<Delivery> delivered(long handout, long from, int limit) {
    return sql.list(
        "SELECT result FROM handed_block WHERE handout_id = ? AND number >= ?"
            + " AND result IS NOT NULL ORDER BY number LIMIT ?",
        PublishedBlockTable::delivery,
        handout,
        from,
        limit);
  }

  /** Removes blocks, in the transaction that stores them, and returns whether all were there. */
  public boolean settle(long handout, Collection<Delivery> blocks) {
    long[] numbers = blocks.stream().mapToLong(Delivery::number).toArray();
    String delete = "DELETE FROM handed_block WHERE handout_id = ? AND number = ANY (?)";
    return sql.update(delete, handout, numbers) == numbers.length;
  }

  private static Delivery delivery(ResultSet row) throws SQLException {
    return GSON.fromJson(row.getString(1), Delivery.class);
  }
}
