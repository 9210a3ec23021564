package kingmaker.arena.server.web;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kingmaker.arena.server.competition.CompetitionSettings;
import kingmaker.samples.Perfect;
import kingmaker.samples.Samples;

/**
 * The fields of a form: what was sent, or what a page offers at first.
 *
 * @param action the path that it is sent to
 * @param faulty the name of the field for which it was refused, or empty
 */
public record FormView(String action, Map<String, String> fields, String faulty) {
  /** Returns a field just as it was typed, or nothing if it is missing. */
  public String get(String name) {
    return fields.getOrDefault(name, "");
  }

  /** A setting of one game has the game's id before its name, which a refusal leaves out. */
  public boolean isFaulty(String name) {
    return name.equals(faulty) || name.equals(get("game") + ":" + faulty);
  }

  public boolean has(String name) {
    return !get(name).isBlank();
  }

  /**
   * Returns how many rows of fields such as {@code staff.0.name} to show, including some empty
   * ones.
   */
  public int rows(String table) {
    Pattern cell = Pattern.compile(table + "\\.(\\d{1,2})\\..+");
    return fields.keySet().stream()
        .filter(this::has)
        .map(cell::matcher)
        .filter(Matcher::matches)
        .mapToInt(found -> Integer.parseInt(found.group(1)) + 3)
        .reduce(3, Math::max);
  }

  @Override
  public String toString() {
    return "a form";
  }

  /** Returns the choices for a staff bot: the samples, and an upload. */
  public static List<String> samples() {
    return Stream.concat(
            Samples.names().stream(),
            Stream.of(Perfect.NAME, CompetitionSettings.StaffBot.UPLOADED))
        .toList();
  }
}
