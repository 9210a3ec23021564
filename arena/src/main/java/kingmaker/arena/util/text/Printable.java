package kingmaker.arena.util.text;

/** Makes users' text safe for a terminal: control characters are escaped. */
public final class Printable {
  private Printable() {}

  /** Returns text that stays on one line. */
  public static String line(String text) {
    return escape(text, false);
  }

  /** Returns text that keeps its line breaks and tabs. */
  public static String block(String text) {
    return escape(text.replace("\r\n", "\n"), true);
  }

  /** Returns at most {@code limit} characters of the text, and an ellipsis if there were more. */
  public static String excerpt(String text, int limit) {
    return text.codePointCount(0, text.length()) <= limit
        ? text
        : text.substring(0, text.offsetByCodePoints(0, limit)) + "…";
  }

  /** Returns whether a character controls a terminal, a line or the direction of writing. */
  public static boolean isControl(int c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069);
  }

  private static String escape(String text, boolean keepLayout) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!isControl(c) || (keepLayout && (c == '\n' || c == '\t'))) {
        safe.append(c);
      } else {
        safe.append(c == '\n' ? "\\n" : "\\u%04x".formatted((int) c));
      }
    }
    return safe.toString();
  }
}
