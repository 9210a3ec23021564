package kingmaker.samples;

import java.util.OptionalLong;
import kingmaker.sdk.bot.Deadline;

/** How much one move's search may do: a fixed number of nodes, or else what the clock allows. */
final class Budget {
  private static final int NODES_BETWEEN_CLOCK_READINGS = 16;

  private final OptionalLong nodeLimit;
  private final Deadline deadline;
  private long nodes;
  private boolean spent;

  /** The sample's own limit takes precedence over one that is sent with the turn. */
  Budget(OptionalLong ownLimit, OptionalLong turnLimit, Deadline deadline) {
    this.nodeLimit = ownLimit.isPresent() ? ownLimit : turnLimit;
    this.deadline = deadline;
  }

  /** Counts one position that the search has made. */
  void countNode() {
    nodes++;
    if (nodeLimit.isPresent()) {
      spent = nodes >= nodeLimit.getAsLong();
    } else if (nodes % NODES_BETWEEN_CLOCK_READINGS == 0) {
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
