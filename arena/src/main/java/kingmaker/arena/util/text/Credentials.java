package kingmaker.arena.util.text;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Recognises a database's password, in the environment and in URLs. */
public final class Credentials {
  /** The variables that may give the password, in order of precedence. */
  public static final List<String> VARIABLES = List.of("KINGMAKER_DB_PASSWORD", "PGPASSWORD");

  /** Each pattern captures the password. A NUL or a line break ends an argument. */
  private static final List<Pattern> PLACES =
      List.of(
          Pattern.compile("(?:" + String.join("|", VARIABLES) + ")=([^\\x00\\n]+)"),
          Pattern.compile("(?i)[?&; ](?:ssl)?password=([^&\\x00\\n]+)"),
          Pattern.compile(
              "(?i)postgres(?:ql)?://[^:/@\\s\\x00]*:(?!\\d{1,5}/)([^\\x00\\n]+?)@(?![^/?\\s]*@)"));

  private Credentials() {}

  /** Returns the text with each password overwritten by as many stars. */
  public static String hidden(String text) {
    StringBuilder safe = new StringBuilder(text);
    for (Pattern place : PLACES) {
      for (MatchResult found : place.matcher(text).results().toList()) {
        safe.replace(found.start(1), found.end(1), "*".repeat(found.group(1).length()));
      }
    }
    return safe.toString();
  }

  /** Takes the variables that hold a password out of an environment. */
  public static void removeFrom(Map<String, String> environment) {
    environment.keySet().removeAll(VARIABLES);
    environment
        .values()
        .removeIf(
            value ->
                value.toLowerCase(Locale.ROOT).contains("postgres")
                    && !hidden(value).equals(value));
  }
}
