package kingmaker.arena.bot.submission;

import java.math.BigInteger;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where an attempt stands among a student's others. File times never count.
 *
 * @param numbers compared from left to right; empty if the attempt cannot be ordered
 */
record AttemptOrder(Optional<List<BigInteger>> numbers) {
  static final AttemptOrder UNKNOWN = new AttemptOrder(Optional.empty());

  private static final Pattern NUMBER = Pattern.compile("[0-9]+");
  private static final Pattern DATE =
      Pattern.compile(
          "(?i)(?:(?<month>\\p{L}+)\\.? (?<day>\\d{1,2})|(?<day2>\\d{1,2})\\.? (?:de"
              + " )?(?<month2>\\p{L}+)\\.?),? (?:de )?(?<year>\\d{4}),?"
              + " (?<hour>\\d{1,2})[:_.h]?(?<minute>\\d\\d)(?: ?(?<half>[ap])\\.? ?m\\.?)?");
  private static final Pattern ISO_DATE =
      Pattern.compile("(\\d{4}-\\d\\d-\\d\\d) (\\d{1,2})[:_.]?(\\d\\d)");
  private static final List<String> LANGUAGES = List.of("en", "fr", "es", "pt", "nl", "de");

  /** Reads a date with a month's name, or else the numbers in the text, so that 10 is after 9. */
  static AttemptOrder of(String text) {
    if (DATE.matcher(spaced(text)).matches()) {
      return ofDate(text);
    }
    return new AttemptOrder(
        Optional.of(
            NUMBER.matcher(text).results().map(MatchResult::group).map(BigInteger::new).toList()));
  }

  /** Reads a date such as {@code Oct 1, 2026 915 AM} or {@code 2026-10-01 0915}. */
  static AttemptOrder ofDate(String text) {
    Matcher iso = ISO_DATE.matcher(spaced(text));
    if (iso.matches()) {
      return of(iso.replaceFirst("$1-$2-$3"));
    }
    Matcher date = DATE.matcher(spaced(text));
    if (!date.matches()) {
      return UNKNOWN;
    }
    boolean monthFirst = date.group("month") != null;
    String name = date.group(monthFirst ? "month" : "month2").toLowerCase(Locale.ROOT);
    List<Month> months = Stream.of(Month.values()).filter(m -> isNamed(m, name)).toList();
    if (months.size() != 1) {
      return UNKNOWN;
    }
    int hour = Integer.parseInt(date.group("hour"));
    String half = date.group("half");
    if (half != null) {
      hour = hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0);
    }
    String day = date.group(monthFirst ? "day" : "day2");
    return of(
        "%s-%s-%s-%s-%s"
            .formatted(
                date.group("year"), months.get(0).getValue(), day, hour, date.group("minute")));
  }

  /** Returns false if either cannot be ordered. */
  boolean isBefore(AttemptOrder other) {
    return numbers.isPresent()
        && other.numbers.isPresent()
        && Arrays.compare(
                numbers.get().toArray(BigInteger[]::new),
                other.numbers.get().toArray(BigInteger[]::new))
            < 0;
  }

  private static String spaced(String text) {
    return text.replaceAll("\\p{Z}+", " ").strip();
  }

  private static boolean isNamed(Month month, String start) {
    return LANGUAGES.stream()
        .map(language -> month.getDisplayName(TextStyle.FULL, Locale.forLanguageTag(language)))
        .anyMatch(name -> name.toLowerCase(Locale.ROOT).startsWith(start));
  }
}
