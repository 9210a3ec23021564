package kingmaker.arena.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.util.text.ScoreText;
import org.jspecify.annotations.Nullable;

/** How lists are kept in the text columns of a game. */
final class ListColumns {
  private ListColumns() {}

  static String numbers(int[] values) {
    StringBuilder text = new StringBuilder();
    for (int value : values) {
      text.append(value).append(' ');
    }
    return trimmed(text);
  }

  static int[] numbers(String text) {
    long[] values = longs(text);
    int[] narrowed = new int[values.length];
    Arrays.setAll(narrowed, i -> (int) values[i]);
    return narrowed;
  }

  private static long[] longs(String text) {
    int count = text.isEmpty() ? 0 : 1;
    for (int at = 0; at < text.length(); at++) {
      count += text.charAt(at) == ' ' ? 1 : 0;
    }
    long[] values = new long[count];
    for (int at = 0, index = 0; at < text.length(); at++) {
      if (text.charAt(at) == ' ') {
        index++;
      } else {
        values[index] = values[index] * 10 + (text.charAt(at) - '0');
      }
    }
    return values;
  }

  static int[] unboxed(List<Integer> values) {
    int[] array = new int[values.size()];
    for (int i = 0; i < array.length; i++) {
      array[i] = values.get(i);
    }
    return array;
  }

  static @Nullable String scores(List<Double> scores) {
    return scores.isEmpty() ? null : String.join(" ", ScoreText.exact(scores));
  }

  static List<Double> scores(@Nullable String text) {
    return text == null ? List.of() : Arrays.stream(text.split(" ")).map(Double::valueOf).toList();
  }

  /** A space within a move, which an added game may have, is kept as a tab. */
  static String moves(List<Ply> plies) {
    StringBuilder text = new StringBuilder(plies.size() * 8);
    for (Ply ply : plies) {
      text.append(ply.move().replace(' ', '\t')).append(' ');
    }
    return trimmed(text);
  }

  static String micros(List<Ply> plies) {
    StringBuilder text = new StringBuilder(plies.size() * 4);
    for (Ply ply : plies) {
      text.append(ply.micros()).append(' ');
    }
    return trimmed(text);
  }

  static @Nullable String info(List<Ply> plies) {
    StringBuilder text = new StringBuilder(plies.size());
    for (Ply ply : plies) {
      text.append(ply.info() == null ? "" : ply.info()).append('\n');
    }
    return text.length() == plies.size() ? null : trimmed(text);
  }

  static List<Ply> plies(String moves, String micros, @Nullable String info) {
    if (moves.isEmpty()) {
      return List.of();
    }
    String[] texts = moves.split(" ", -1);
    long[] times = longs(micros);
    String[] notes = info == null ? null : info.split("\n", -1);
    List<Ply> plies = new ArrayList<>(texts.length);
    for (int i = 0; i < texts.length; i++) {
      String note = notes == null || notes[i].isEmpty() ? null : notes[i];
      plies.add(new Ply(texts[i].replace('\t', ' '), times[i], note));
    }
    return plies;
  }

  private static String trimmed(StringBuilder text) {
    return text.substring(0, Math.max(0, text.length() - 1));
  }
}
