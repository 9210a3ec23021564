package kingmaker.arena.util.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Picks the end of a bot's log for a message. A stack trace there is kept whole. */
public final class LogExcerpt {
  private static final int LINES = 12;
  private static final int CHARACTERS = 1200;

  /** A frame of a trace from Java, Node, Python, a C sanitiser or Rust. */
  private static final Pattern FRAME =
      Pattern.compile("\\s+(at |File \"|\\.\\.\\. \\d+ |#\\d+ |\\d+: )");

  /** The most lines from one frame to the next. Python puts seven between chained exceptions. */
  private static final int FRAME_GAP = 10;

  /** The lines above the first frame, which hold the exception and its message. */
  private static final int HEADING = 6;

  private static final int TRACE_LINES = 200;
  private static final int TRACE_WIDTH = 400;

  private LogExcerpt() {}

  /** Returns the last lines. Only a trace of over 200 lines loses its middle. */
  public static String of(String log) {
    List<String> lines = log.strip().lines().toList();
    int from = Math.max(0, lines.size() - LINES);
    int firstFrame = -1;
    int searchFrom = from;
    for (int at = lines.size() - 1; at >= searchFrom; at--) {
      if (FRAME.matcher(lines.get(at)).lookingAt()) {
        firstFrame = at;
        searchFrom = Math.max(0, at - FRAME_GAP);
      }
    }
    if (firstFrame >= 0) {
      return trace(lines.subList(Math.max(0, Math.min(from, firstFrame - HEADING)), lines.size()));
    }
    String tail = String.join("\n", lines.subList(from, lines.size()));
    int extra = tail.codePointCount(0, tail.length()) - CHARACTERS;
    return extra <= 0 ? tail : "…" + tail.substring(tail.offsetByCodePoints(0, extra));
  }

  private static String trace(List<String> whole) {
    List<String> lines = withoutRepeats(whole);
    int extra = lines.size() - TRACE_LINES;
    if (extra > 1) {
      lines.subList(TRACE_LINES / 2, TRACE_LINES / 2 + extra).clear();
      lines.add(TRACE_LINES / 2, "[kingmaker] " + extra + " lines left out");
    }
    return lines.stream().map(LogExcerpt::shortened).collect(Collectors.joining("\n"));
  }

  /** Endless recursion prints one frame a thousand times. */
  private static List<String> withoutRepeats(List<String> lines) {
    List<String> kept = new ArrayList<>();
    int at = 0;
    while (at < lines.size()) {
      int end = at + 1;
      while (end < lines.size() && lines.get(end).equals(lines.get(at))) {
        end++;
      }
      if (end - at > LINES) {
        kept.add(lines.get(at));
        kept.add("[kingmaker] the line above comes " + (end - at) + " times");
      } else {
        kept.addAll(lines.subList(at, end));
      }
      at = end;
    }
    return kept;
  }

  private static String shortened(String line) {
    return line.codePointCount(0, line.length()) <= TRACE_WIDTH
        ? line
        : line.substring(0, line.offsetByCodePoints(0, TRACE_WIDTH)) + "…";
  }
}
