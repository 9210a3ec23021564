package kingmaker.arena.util.text;

import java.util.Locale;

/** Formats counts and durations for messages. */
public final class Words {
  private Words() {}

  /** Returns "1 game" or "1,200 games". */
  public static String count(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }

  /** Returns a length of time in the one unit that suits it. */
  public static String duration(double seconds) {
    if (seconds < 100) {
      return Math.max(1, Math.round(seconds)) + " s";
    }
    if (seconds < 6000) {
      return Math.round(seconds / 60) + " min";
    }
    return seconds < 72 * 3600
        ? String.format(Locale.ROOT, "%.1f h", seconds / 3600)
        : count(Math.round(seconds / 86_400), "day");
  }
}
