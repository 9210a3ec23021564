package kingmaker.arena.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.Credentials;
import org.postgresql.Driver;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;

/** A PostgreSQL URL, in JDBC's form or in psql's, with its passwords taken out of the text. */
final class PostgresUrl {
  static final String EXAMPLE = "jdbc:postgresql://HOST:5432/DATABASE?user=NAME";

  private static final String SCHEME = "(?is)\\s*(?:jdbc:)?postgres(?:ql)?:";
  private static final Pattern PARTS =
      Pattern.compile(SCHEME + "(?:(//)(?:([^:/@?]*)(?::([^/?]*))?@)?)?([^?@]*)(?:\\?(.*))?");
  private static final String HOSTS = "([\\w.-]*|\\[[\\p{XDigit}:.%\\w]+\\])(:\\d{1,5})?";

  /**
   * Silences the driver, which would print a malformed URL with its password on stderr. The field
   * keeps the logger from being garbage collected.
   */
  private static final Logger DRIVER_LOG = Logger.getLogger("org.postgresql");

  private static final Map<PGProperty, String> DEFAULTS =
      Map.of(
          PGProperty.APPLICATION_NAME, "kingmaker",
          PGProperty.REWRITE_BATCHED_INSERTS, "true",
          PGProperty.TCP_KEEP_ALIVE, "true",
          PGProperty.SOCKET_TIMEOUT, "600");

  private final String text;
  private final Map<String, String> apart;

  private PostgresUrl(String text, Map<String, String> apart) {
    this.text = text;
    this.apart = apart;
  }

  static boolean isOne(String location) {
    return location.matches(SCHEME + ".*");
  }

  /** A password in the URL takes precedence over one in the environment. */
  static PostgresUrl parse(String location, Map<String, String> environment) {
    DRIVER_LOG.setLevel(Level.OFF);
    Matcher url = PARTS.matcher(location.strip());
    if (!url.matches()
        || (url.group(1) != null && !url.group(4).matches(HOSTS + "(," + HOSTS + ")*/[^/=]*"))) {
      throw malformed();
    }
    Map<String, String> apart = new LinkedHashMap<>();
    Credentials.VARIABLES.stream()
        .filter(name -> !environment.getOrDefault(name, "").isEmpty())
        .findFirst()
        .ifPresent(name -> apart.put("password", environment.getOrDefault(name, "")));
    List<String> shown = new ArrayList<>();
    if (url.group(2) != null) {
      shown.add("user=" + url.group(2));
    }
    if (url.group(3) != null) {
      apart.put("password", decoded(url.group(3).replace("+", "%2B")));
    }
    for (String pair : url.group(5) == null ? new String[0] : url.group(5).split("&")) {
      String[] parts = pair.split("=", 2);
      String key = parts[0].toLowerCase(Locale.ROOT);
      if (parts.length == 2 && key.matches("(ssl)?password")) {
        apart.put(key, decoded(parts[1]));
      } else if (parts.length == 2 && !Credentials.hidden(pair).equals(pair)) {
        throw malformed();
      } else if (parts.length == 2 || PGProperty.forName(pair) != null) {
        shown.add(pair);
      } else if (!pair.isEmpty()) {
        throw malformed(); // Most likely the rest of a password with an & in it.
      }
    }
    String text =
        "jdbc:postgresql:"
            + (url.group(1) == null ? "" : "//")
            + url.group(4)
            + (shown.isEmpty() ? "" : "?" + String.join("&", shown));
    if (Driver.parseURL(text, null) == null) {
      throw malformed();
    }
    return new PostgresUrl(text, apart);
  }

  PGSimpleDataSource dataSource() {
    PGSimpleDataSource source = new PGSimpleDataSource();
    DEFAULTS.forEach(source::setProperty);
    source.setUrl(text);
    try {
      for (Map.Entry<String, String> secret : apart.entrySet()) {
        source.setProperty(secret.getKey(), secret.getValue());
      }
    } catch (SQLException e) {
      throw new IllegalStateException("the driver knows both kinds of password", e);
    }
    return source;
  }

  /** Returns the URL without any password. */
  @Override
  public String toString() {
    return text;
  }

  private static String decoded(String text) {
    try {
      return URLDecoder.decode(text, UTF_8);
    } catch (IllegalArgumentException strayPercent) {
      throw malformed();
    }
  }

  /** The message leaves out the URL, since it is not clear which part is the password. */
  private static BadInputException malformed() {
    return new BadInputException(
        "the database's URL is not of the form %s. A password is best given in %s: in a URL, its / ? @ & and %% must be percent-encoded"
            .formatted(EXAMPLE, Credentials.VARIABLES.get(0)));
  }
}
