package kingmaker.arena.match.records;

import org.jspecify.annotations.Nullable;

/**
 * The explanation of a forfeit. What the bot logged is private to its author, so it is kept apart
 * from the start.
 *
 * @param detail what was sent, what was expected and what to try, with quotes from the bot's log
 * @param publicDetail the same without those quotes. It is null where only {@code detail} was kept:
 *     in a record file, and in rows that an earlier version stored
 * @param logExcerpt the end of the bot's log if {@code detail} quotes it, or else empty
 */
public record ForfeitText(String detail, @Nullable String publicDetail, String logExcerpt) {
  /** Returns a text that quotes nothing from a log. */
  public static ForfeitText of(String text) {
    return new ForfeitText(text, text, "");
  }

  public ForfeitText plus(String text) {
    return plus(of(text));
  }

  public ForfeitText plus(ForfeitText next) {
    return new ForfeitText(
        detail + next.detail,
        publicDetail == null || next.publicDetail == null ? null : publicDetail + next.publicDetail,
        logExcerpt + next.logExcerpt);
  }
}
