package kingmaker.sdk.testing;

import java.util.Objects;
import kingmaker.sdk.game.GameFailedException;
import kingmaker.sdk.game.RulesException;

/** A violation of the game contract. The caller adds the game and the position. */
final class ContractViolation extends RuntimeException {
  ContractViolation(String promise) {
    super(promise);
  }

  static void require(boolean kept, String promise) {
    if (!kept) {
      throw new ContractViolation(promise);
    }
  }

  static void requireEqual(Object actual, Object expected, String what) {
    if (!Objects.equals(actual, expected)) {
      throw new ContractViolation(what + " must be " + expected + ", but is " + actual);
    }
  }

  /** Returns the message of the {@link RulesException} that an action must throw. */
  static String requireRefusal(Runnable action, String what) {
    return requireRefusal(action, what, "");
  }

  /** {@code advice} is added to the complaint if the action throws nothing. */
  static String requireRefusal(Runnable action, String what, String advice) {
    try {
      action.run();
    } catch (RulesException e) {
      return String.valueOf(e.getMessage());
    } catch (GameFailedException e) {
      throw e;
    } catch (RuntimeException e) {
      throw new ContractViolation(what + " must throw RulesException, but threw " + e);
    }
    throw new ContractViolation(what + " must throw RulesException" + advice);
  }
}
