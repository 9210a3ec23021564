package kingmaker.arena.store;

import java.time.Duration;
import java.util.List;
import kingmaker.arena.match.records.Player;

/**
 * The jobs that workers have declined, and the bots that were found to be broken on every machine.
 */
public final class DeclineTable {
  /**
   * How long a decline is valid. Then the worker tries again, since the missing tool may have been
   * installed.
   */
  public static final Duration VALID_FOR = Duration.ofSeconds(30);

  /**
   * Why a job was declined.
   *
   * @param bot the name of the bot that could not be run, or empty if none of them could
   * @param lacking whether the cause is known to be the worker's, and not the bot's. If it is false
   *     and no bot is named, the cause is the game's own code
   */
  public record Reason(String bot, boolean lacking, String text) {
    /** Returns the reason for a job in which the game's own code failed. */
    public static Reason gameFailed(String text) {
      return new Reason("", false, text);
    }

    public boolean isGameFailure() {
      return bot.isEmpty() && !lacking;
    }
  }

  public record Decline(JobId job, long workerId, Reason reason) {}

  private final Sql sql;

  public DeclineTable(Database database) {
    sql = new Sql(database);
  }

  public void add(Decline decline) {
    sql.update(
        """
        INSERT INTO decline (handout_id, task_instance, worker_id, bot, lacking, reason)
        SELECT id, ?, ?, ?, ?, ? FROM handout WHERE id = ? FOR KEY SHARE
        ON CONFLICT (task_instance, worker_id) DO UPDATE SET bot = excluded.bot,
          lacking = excluded.lacking, reason = excluded.reason, declined_at = now()
        """,
        decline.job().toString(),
        decline.workerId(),
        decline.reason().bot(),
        decline.reason().lacking(),
        decline.reason().text(),
        decline.job().handout());
  }

  /** Removes a decline, because the worker has now accepted the job. */
  public void remove(JobId job, long workerId) {
    sql.update(
        "DELETE FROM decline WHERE task_instance = ? AND worker_id = ?", job.toString(), workerId);
  }

  /**
   * Returns the declines of a run's unfinished jobs. Other declines are kept for some minutes, so
   * that the list of workers can still show the reason.
   */
  public List<Decline> standing(long handout) {
    String queued = "task_instance IN (SELECT task_instance FROM scheduled_tasks)";
    sql.update(
        "DELETE FROM decline WHERE handout_id = ? AND declined_at < now() - interval '5 minutes'"
            + " AND NOT "
            + queued,
        handout);
    return sql.list(
        "SELECT * FROM decline WHERE handout_id = ? AND " + queued + " ORDER BY worker_id",
        row ->
            new Decline(
                JobId.parse(row.getString("task_instance")),
                row.getLong("worker_id"),
                new Reason(
                    row.getString("bot"), row.getInt("lacking") == 1, row.getString("reason"))),
        handout);
  }

  /**
   * Marks this version of a bot as broken, so that workers let it forfeit instead of declining.
   * Reopens the jobs that were declined because of it.
   */
  public void markBroken(long handout, Player bot) {
    sql.update(
        "UPDATE handout SET broken = array_append(array_remove(broken, ?), ?) WHERE id = ?",
        key(bot),
        key(bot),
        handout);
    sql.update(
        "DELETE FROM decline WHERE handout_id = ? AND bot = ? AND lacking = 0",
        handout,
        bot.name());
  }

  public boolean isBroken(long handout, Player bot) {
    return sql.number(
            "SELECT count(*) FROM handout WHERE id = ? AND ? = ANY (broken)", handout, key(bot))
        > 0;
  }

  /**
   * The fingerprint alone is not unique: two bots share one if they differ only in files that no
   * command names.
   */
  private static String key(Player bot) {
    return bot.fingerprint() + " " + bot.name();
  }

  /** Returns a condition on {@code scheduled_tasks} that leaves out what a worker has declined. */
  static String notDeclinedBy(long workerId) {
    return " AND NOT EXISTS (SELECT 1 FROM decline d"
        + " WHERE d.task_instance = scheduled_tasks.task_instance"
        + " AND d.worker_id = %s AND d.declined_at > now() - interval '%s seconds') "
            .formatted(workerId, VALID_FOR.toSeconds());
  }
}
