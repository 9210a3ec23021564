package kingmaker.arena.util.text;

import java.util.function.Consumer;

/**
 * Receives the messages for the user that are not results: warnings, and notices of progress. It
 * may be called from any thread. A lambda receives the warnings and drops the notices.
 */
@FunctionalInterface
public interface UserLog {
  UserLog SILENT = message -> {};

  /** Reports a problem that does not stop the work. */
  void warning(String message);

  /** Reports progress, such as that a build has begun. */
  default void notice(String message) {}

  /** Returns a log that passes its warnings to this one and its notices to {@code notices}. */
  default UserLog withNotices(Consumer<String> notices) {
    UserLog warnings = this;
    return new UserLog() {
      @Override
      public void warning(String message) {
        warnings.warning(message);
      }

      @Override
      public void notice(String message) {
        notices.accept(message);
      }
    };
  }
}
