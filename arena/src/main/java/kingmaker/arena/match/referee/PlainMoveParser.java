package kingmaker.arena.match.referee;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the answer that nearly every bot gives, {@code {"type":"move","id":7,"move":"a1-a4"}},
 * without allocating. Any other line goes to {@link BotReply}.
 */
final class PlainMoveParser {
  /** What comes before the id, and before the move: compact, then as Python spaces it. */
  private static final byte[][] HEADS = {
    ascii("{\"type\":\"move\",\"id\":"), ascii("{\"type\": \"move\", \"id\": ")
  };

  private static final byte[][] MIDDLES = {ascii(",\"move\":\""), ascii(", \"move\": \"")};

  private PlainMoveParser() {}

  /** Returns the legal move that the bytes give in answer to this id, or null. */
  static @Nullable String find(byte[] line, int from, int to, int id, List<String> legal) {
    int at = after(HEADS, line, from, to);
    if (at < 0 || at == to || line[at] == '0') {
      return null;
    }
    long given = 0;
    while (at < to && line[at] >= '0' && line[at] <= '9' && given <= id) {
      given = given * 10 + (line[at++] - '0');
    }
    at = after(MIDDLES, line, at, to);
    int end = to - 2;
    if (given != id || at < 0 || at > end || line[end] != '"' || line[end + 1] != '}') {
      return null;
    }
    for (int i = at; i < end; i++) {
      if (line[i] < ' ' || line[i] == '"' || line[i] == '\\') {
        return null;
      }
    }
    int low = 0;
    int high = legal.size() - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      String move = legal.get(middle);
      int order = compare(move, line, at, end - at);
      if (order == 0) {
        return move;
      }
      low = order < 0 ? middle + 1 : low;
      high = order > 0 ? middle - 1 : high;
    }
    return null;
  }

  private static int compare(String move, byte[] line, int from, int length) {
    int common = Math.min(length, move.length());
    for (int i = 0; i < common; i++) {
      if (move.charAt(i) != line[from + i]) {
        return move.charAt(i) - line[from + i];
      }
    }
    return move.length() - length;
  }

  private static int after(byte[][] choices, byte[] line, int from, int to) {
    for (byte[] text : choices) {
      int end = from + text.length;
      if (end <= to && Arrays.equals(line, from, end, text, 0, text.length)) {
        return end;
      }
    }
    return -1;
  }

  private static byte[] ascii(String text) {
    return text.getBytes(US_ASCII);
  }
}
