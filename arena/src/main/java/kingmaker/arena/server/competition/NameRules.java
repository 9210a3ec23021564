package kingmaker.arena.server.competition;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Checks the names that people type. */
final class NameRules {
  static final int MAX_BOT = 40;
  static final int MAX_PERSON = 100;

  private static final Pattern UNSEEN =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\p{Cf}&&[^\\u200C\\u200D]]");
  private static final Pattern USERNAME =
      Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}._@+-]{0,99}");

  private NameRules() {}

  /** Returns one line of visible text with single spaces. {@code what} begins the message. */
  static String line(String field, String what, String given, int most) {
    String text =
        Normalizer.normalize(given, Normalizer.Form.NFC).replaceAll("[\\s\\p{Zs}]+", " ").strip();
    if (folded(text).isEmpty() || text.length() > most) {
      throw new Refusal.Invalid(field, what + " must have 1 to " + most + " characters.");
    }
    if (UNSEEN.matcher(text).find()) {
      throw new Refusal.Invalid(field, what + " holds an invisible character. Type it again.");
    }
    return text;
  }

  static String username(String given) {
    String name = folded(given);
    if (!USERNAME.matcher(name).matches()) {
      throw new Refusal.Invalid(
          "username",
          "A username has up to 100 letters, digits and . _ @ + -, and begins with a letter or a"
              + " digit.");
    }
    return name;
  }

  /** Returns a username that is as close to an address or an id as the rules allow, or nothing. */
  static String suggestedUsername(String wish) {
    String name =
        folded(wish)
            .replaceAll("[^\\p{L}\\p{M}\\p{N}._@+-]", "")
            .replaceFirst("^[^\\p{L}\\p{N}]+", "");
    return USERNAME.matcher(name).matches() ? name : "";
  }

  /** Returns the form in which names are compared. */
  static String folded(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC)
        .replaceAll("[\\u200C\\u200D]", "")
        .strip()
        .toLowerCase(Locale.ROOT);
  }
}
