package kingmaker.arena.match.records;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/**
 * A seat's loss by a fault.
 *
 * @param ply the index in the moves of the {@code resign} that stands for it; the number of moves,
 *     if the game ended before a seat that failed to start had a turn
 * @param stage the last message that the bot was sent
 */
public record Forfeit(int seat, int ply, Cause cause, Stage stage, ForfeitText text) {
  /** Makes a forfeit of which only the whole detail is known. */
  public Forfeit(int seat, int ply, Cause cause, Stage stage, String detail) {
    this(seat, ply, cause, stage, new ForfeitText(detail, null, ""));
  }

  /** Returns the whole explanation, which may quote the bot's log. */
  public String detail() {
    return text.detail();
  }

  /** Why a seat forfeits. */
  public enum Cause {
    START_FAILED,
    TIMEOUT,
    CRASH,
    ILLEGAL_MOVE,
    PROTOCOL,
    OUTPUT_LIMIT,
    RESOURCE_LIMIT;

    /** Returns the name in records, such as {@code start-failed}. */
    @Override
    public String toString() {
      return label(this);
    }
  }

  /** How far the conversation with the bot had come. */
  public enum Stage {
    LAUNCH,
    HELLO,
    START,
    TURN;

    @Override
    public String toString() {
      return label(this);
    }
  }

  private static String label(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static <E extends Enum<E>> Optional<E> named(Class<E> type, String label) {
    return Arrays.stream(type.getEnumConstants()).filter(e -> label(e).equals(label)).findFirst();
  }
}
