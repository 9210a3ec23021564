package kingmaker.arena.store;

import kingmaker.arena.util.input.FailedException;

/**
 * The database's server did not answer. A change that was under way may or may not have been
 * committed.
 */
public final class UnreachableException extends FailedException {
  UnreachableException(String message, Throwable cause) {
    super(message, cause);
  }
}
