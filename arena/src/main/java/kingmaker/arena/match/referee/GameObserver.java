package kingmaker.arena.match.referee;

import kingmaker.arena.match.records.Player;
import kingmaker.arena.util.text.UserLog;

/** Receives the events of a game slot, on that slot's thread. */
public interface GameObserver {
  /** Returns whether to call {@link #sent} and {@link #received}, which costs time. */
  default boolean wantsTranscript() {
    return false;
  }

  default void sent(Player to, String line) {}

  default void received(Player from, String line) {}

  /** A new process answered {@code hello}. */
  default void started(Player bot, long micros) {}

  /** A bot could not be started for a game. */
  default void failedToStart(Player bot, String detail) {}

  /** A bot printed a line that is not a protocol message. */
  default void strayPrint(Player bot, String line) {}

  /** Returns the log for a bot's other mistakes that do not forfeit. The bot's log has them too. */
  default UserLog botWarnings() {
    return UserLog.SILENT;
  }
}
