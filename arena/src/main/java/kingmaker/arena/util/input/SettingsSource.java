package kingmaker.arena.util.input;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * The values that a user set, in a file or on a form. A validator reads them by their keys in the
 * file, and so serves both. A getter returns empty for a setting that is left out, and throws for a
 * value of the wrong kind or out of range.
 *
 * <p>A message must name settings with {@link #name} or {@link #nameWithValue}, so that the user of
 * a form reads its labels and not a file's keys.
 */
public interface SettingsSource {
  /** Returns the keys that are set. */
  List<String> keys();

  boolean has(String key);

  /** Refuses the first key that is not one of these. */
  void allowOnly(String... keys);

  Optional<String> string(String key);

  Optional<List<String>> strings(String key);

  Optional<Boolean> bool(String key);

  OptionalLong integer(String key, long min, long max);

  /** Returns a finite number, written with or without a decimal point. */
  OptionalDouble number(String key, double min, double max);

  /** Returns a path on this machine. A form never gives one. */
  Optional<Path> path(String key);

  /** Returns the settings under {@code [key]}, of which there may be none. */
  SettingsSource section(String key);

  /** Returns what the user knows a setting as: its key in a file, its label on a form. */
  String name(String key);

  /** Returns words for a setting that has this value, such as {@code players = 2}. */
  String nameWithValue(String key, Object value);

  /** Returns the error to throw for one setting. The message has no full stop at its end. */
  RuntimeException problem(String key, String message);

  /** Returns the error to throw for this section as a whole. */
  RuntimeException problem(String message);
}
