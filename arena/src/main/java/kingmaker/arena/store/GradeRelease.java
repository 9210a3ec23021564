package kingmaker.arena.store;

/** Whether teams see their marks and grading games. */
public enum GradeRelease {
  HIDDEN,
  RELEASED,
  /** Once the final has begun. Competitions that were created by release 1.0.0 have this. */
  WITH_FINAL
}
