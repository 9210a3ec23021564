package kingmaker.arena.report.grading;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Shortens the paths in a bot's log to those that its author knows. A server, a worker and a
 * teacher's machine all run an upload in a folder that is named after a hash of its content.
 */
final class BotPaths {
  private static final Pattern HASH_FOLDER = Pattern.compile("/[0-9a-f]{32,64}(?![\\w.-])/?");
  private static final String BEFORE_PATH = " \t\n\"'`([<=:,";
  private static final String URL_SCHEME = "file:";
  private static final int LONGEST_PATH = 1000;

  private BotPaths() {}

  /** Returns the text with each path in the bot's folder given from that folder. */
  static String relative(String text) {
    StringBuilder result = new StringBuilder();
    int done = 0;
    for (Matcher folder = HASH_FOLDER.matcher(text); folder.find(); ) {
      int start = pathStart(text, Math.max(done, folder.start() - LONGEST_PATH), folder.start());
      if (start >= 0) {
        result.append(text, done, start).append(folder.group().endsWith("/") ? "" : ".");
        done = folder.end();
      }
    }
    return result.append(text, done, text.length()).toString();
  }

  /** Looks back along the line for the root of the path, whose names may have spaces. */
  private static int pathStart(String text, int earliest, int end) {
    for (int at = end; at >= earliest && text.charAt(at) != '\n'; at--) {
      if (text.charAt(at) == '/' && (at == 0 || BEFORE_PATH.indexOf(text.charAt(at - 1)) >= 0)) {
        int scheme = at - URL_SCHEME.length();
        return scheme >= earliest && text.startsWith(URL_SCHEME, scheme) ? scheme : at;
      }
    }
    return -1;
  }
}
