package kingmaker.arena.store;

/** The status of a competition or an account. */
public enum Lifecycle {
  ACTIVE,
  /** Out of use, with all its data. It can be restored. */
  ARCHIVED,
  /** Only an empty row is left, so that its id is never used again. */
  DELETED
}
