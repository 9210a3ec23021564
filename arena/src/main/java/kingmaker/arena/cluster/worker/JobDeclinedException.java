package kingmaker.arena.cluster.worker;

import kingmaker.arena.store.DeclineTable.Reason;

/** A worker can't play a job as it is meant to be played, and leaves it to the others. */
final class JobDeclinedException extends RuntimeException {
  private final Reason reason;

  JobDeclinedException(Reason reason) {
    super(reason.text(), null, false, false);
    this.reason = reason;
  }

  /** Returns a decline that is about this machine, and about no bot. */
  static JobDeclinedException lacking(String what) {
    return new JobDeclinedException(new Reason("", true, what));
  }

  Reason reason() {
    return reason;
  }
}
