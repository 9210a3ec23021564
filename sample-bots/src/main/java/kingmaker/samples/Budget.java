package kingmaker.samples;

import java.util.OptionalLong;
import kingmaker.sdk.bot.Deadline;

/** How much one move's search may do: a fixed number of nodes, or else what the clock allows. */
final class Budget {
  /** A power of two. */
  private static final int NODES_BETWEEN_CLOCK_READINGS = 16;

  private final OptionalLong nodeLimit;
  private final Deadline deadline;
  private final int readingMask;
  private long nodes;
  private boolean spent;

  /** The sample's own limit takes precedence over one that is sent with the turn. */
  Budget(OptionalLong ownLimit, OptionalLong turnLimit, Deadline deadline, Evaluation evaluation) {
    this.nodeLimit = ownLimit.isPresent() ? ownLimit : turnLimit;
    this.deadline = deadline;
    // In an unknown game, a few nodes may take longer than the deadline's margin.
    readingMask = evaluation.equals(Evaluation.NONE) ? 0 : NODES_BETWEEN_CLOCK_READINGS - 1;
  }

  /** Counts one position that the search has made. */
  void countNode() {
    nodes++;
    if (nodeLimit.isPresent()) {
      spent = nodes >= nodeLimit.getAsLong();
    } else if ((nodes & readingMask) == 0) {
      spent = deadline.passed();
    }
  }

  boolean isSpent() {
    return spent;
  }

  long nodes() {
    return nodes;
  }
}
