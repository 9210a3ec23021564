package kingmaker.sdk.testing;

import java.util.Objects;
import kingmaker.sdk.game.RulesException;

/**
 * A violation of the game contract. The caller adds the game and the position.
 */
final class Breach extends RuntimeException {
  Breach(String promise) {
    super(promise);
  }

  static void require(boolean kept, String promise) {
    if (!kept) {
      throw new Breach(promise);
    }
  }

  static void requireEqual(Object actual, Object expected, String what) {
    if (!Objects.equals(actual, expected)) {
      throw new Breach(what + " must be " + expected + ", but is " + actual);
    }
  }

  /** Returns the message of the {@link RulesException} that an action must throw. */
  static String requireRefusal(Runnable action, String what) {
    try {
      action.run();
    } catch (RulesException e) {
      return String.valueOf(e.getMessage());
    } catch (RuntimeException e) {
      throw new Breach(what + " must throw RulesException, but threw " + e);
    }
    throw new Breach(what + " must throw RulesException");
  }
}
