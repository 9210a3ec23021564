package kingmaker.arena.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The workers of a database, as each last described itself. All times are the database's. */
public final class WorkerTable {
  /** What a worker is doing. */
  public enum State {
    PLAYING,
    IDLE,
    /** It has no job, and has declined some. */
    DECLINING,
    /** Its heartbeats stopped without an orderly exit. */
    LOST,
    LEFT,
    REFUSED;

    public boolean isAlive() {
      return compareTo(LOST) < 0;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * Who a worker is.
   *
   * @param slots how many games it plays at once
   * @param heartbeatTimeout how long it may send no heartbeat before it counts as lost
   */
  public record Identity(long id, String name, int slots, Duration heartbeatTimeout) {}

  /**
   * A worker as it is now.
   *
   * @param jobs how many it holds
   * @param pace its games a minute, lately
   * @param silence the time since its last heartbeat
   * @param note why it declines jobs or was refused, or empty
   */
  public record Row(
      long id,
      String name,
      String version,
      State state,
      int slots,
      int jobs,
      long games,
      double pace,
      Duration silence,
      String note) {
    /** Returns the note as a sentence about the worker. */
    public Optional<String> remark() {
      String did = state == State.REFUSED ? " was refused, as " : " declines jobs, as ";
      return note.isEmpty() ? Optional.empty() : Optional.of(name + did + note);
    }
  }

  private final Database database;
  private final Sql sql;

  public WorkerTable(Database database) {
    this.database = database;
    sql = new Sql(database);
  }

  /** Returns an id for a new worker, and forgets those that have been gone for a day. */
  public long newId() {
    sql.update("DELETE FROM worker WHERE seen_at < now() - interval '1 day'");
    return sql.number("SELECT nextval(pg_get_serial_sequence('worker', 'id'))");
  }

  /** Notes that a worker is alive, and returns the database's time. */
  public Instant report(Identity worker, long games, double pace) {
    return sql.first(
            """
            INSERT INTO worker (id, name, version, slots, patience, games, pace)
            VALUES (?, ?, ?, ?, ? * interval '1 millisecond', ?, ?)
            ON CONFLICT (id) DO UPDATE SET games = excluded.games, pace = excluded.pace,
              seen_at = now()
            RETURNING clock_timestamp()
            """,
            row -> row.getObject(1, OffsetDateTime.class).toInstant(),
            worker.id(),
            worker.name(),
            PublishedBlockTable.VERSION,
            worker.slots(),
            worker.heartbeatTimeout().toMillis(),
            games,
            pace)
        .orElseThrow();
  }

  /** {@code ending} is {@link State#LEFT} or {@link State#REFUSED}. */
  public void end(long id, State ending, String note) {
    sql.update("UPDATE worker SET ending = ?, note = ? WHERE id = ?", ending.name(), note, id);
  }

  /** Returns the workers of the last day, the live ones first, and then by name. */
  public List<Row> all() {
    if (!database.isOnServer()) {
      return List.of();
    }
    return sql.list(
        """
        SELECT w.*, extract(epoch FROM now() - seen_at) AS silence,
          ending IS NOT NULL OR now() - seen_at > patience AS gone,
          (SELECT count(*) FROM scheduled_tasks WHERE picked_by = CAST(w.id AS TEXT)) AS jobs,
          (SELECT reason FROM decline WHERE worker_id = w.id
            ORDER BY declined_at DESC LIMIT 1) AS declining
        FROM worker w WHERE seen_at > now() - interval '1 day' ORDER BY gone, name, id
        """,
        WorkerTable::row);
  }

  /** Returns how long a worker may send no heartbeat before its jobs are reassigned. */
  Duration heartbeatTimeout(long id) {
    return Duration.ofMillis(
        sql.number("SELECT max(extract(epoch FROM patience)) * 1000 FROM worker WHERE id = ?", id));
  }

  private static Row row(ResultSet row) throws SQLException {
    Optional<String> declining = Optional.ofNullable(row.getString("declining"));
    boolean gone = row.getBoolean("gone");
    int jobs = row.getInt("jobs");
    State busy = jobs > 0 ? State.PLAYING : declining.isPresent() ? State.DECLINING : State.IDLE;
    return new Row(
        row.getLong("id"),
        row.getString("name"),
        row.getString("version"),
        Optional.ofNullable(row.getString("ending"))
            .map(State::valueOf)
            .orElse(gone ? State.LOST : busy),
        row.getInt("slots"),
        jobs,
        row.getLong("games"),
        gone ? 0 : row.getDouble("pace"),
        Duration.ofMillis(Math.max(0, Math.round(row.getDouble("silence") * 1000))),
        gone ? row.getString("note") : declining.orElse(""));
  }
}
