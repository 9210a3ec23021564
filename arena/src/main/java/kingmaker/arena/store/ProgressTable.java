package kingmaker.arena.store;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;

/** Changes the state of competitions' finals and grading, and the rulings on teams' marks. */
public final class ProgressTable {
  private final Sql sql;

  public ProgressTable(Database database) {
    sql = new Sql(database);
  }

  /** Makes a team's version its finalist. */
  public void setFinalist(long teamId, int number) {
    sql.update("UPDATE team SET final_number = ? WHERE id = ?", number, teamId);
  }

  /** Returns the competition to the time before its final. */
  public void undoFinal(long id) {
    sql.update(
        "UPDATE competition SET final_at = NULL, finished_at = NULL, final_stopped = 0 WHERE id ="
            + " ?",
        id);
    sql.update("UPDATE team SET final_number = 0 WHERE competition_id = ?", id);
  }

  /** Lets a final that has ended go on. */
  public void undoFinish(long id) {
    sql.update("UPDATE competition SET finished_at = NULL, final_stopped = 0 WHERE id = ?", id);
  }

  public void setFinalPaused(long id, boolean paused) {
    sql.update("UPDATE competition SET final_paused = ? WHERE id = ?", paused, id);
  }

  public void markFinalStopped(long id) {
    sql.update("UPDATE competition SET final_stopped = 1, final_paused = 0 WHERE id = ?", id);
  }

  public void setGradeRelease(long id, GradeRelease release) {
    sql.update("UPDATE competition SET grade_release = ? WHERE id = ?", release.name(), id);
  }

  public void nextGeneration(long id) {
    sql.update("UPDATE competition SET generation = generation + 1 WHERE id = ?", id);
  }

  public void askForGrading(long id) {
    sql.update("UPDATE competition SET grading_asked = grading_asked + 1 WHERE id = ?", id);
  }

  public void setGradingDone(long id, int asked) {
    sql.update("UPDATE competition SET grading_done = ? WHERE id = ?", asked, id);
  }

  public void setFinalWaits(long teamId, boolean waits) {
    sql.update("UPDATE team SET final_waits = ? WHERE id = ?", waits, teamId);
  }

  public void setEarlyNumber(long teamId, int number) {
    sql.update("UPDATE team SET early_number = ? WHERE id = ?", number, teamId);
  }

  public void setExtraRounds(long teamId, int rounds) {
    sql.update("UPDATE team SET extra_rounds = ? WHERE id = ?", rounds, teamId);
  }

  public void setAdjustment(long teamId, BigDecimal points, String reason) {
    sql.update(
        "UPDATE team SET adjustment = ?, adjustment_reason = ? WHERE id = ?",
        points.toPlainString(),
        reason,
        teamId);
  }

  static CompetitionProgress progress(ResultSet row) throws SQLException {
    return new CompetitionProgress(
        row.getInt("generation"),
        row.getInt("final_paused") == 1,
        row.getInt("final_stopped") == 1,
        GradeRelease.valueOf(row.getString("grade_release")),
        row.getInt("grading_asked"),
        row.getInt("grading_done"));
  }

  static TeamRulings rulings(ResultSet row) throws SQLException {
    return new TeamRulings(
        row.getInt("final_waits") == 1,
        row.getInt("early_number"),
        row.getInt("extra_rounds"),
        new BigDecimal(row.getString("adjustment")),
        row.getString("adjustment_reason"));
  }
}
