package kingmaker.arena.match.records;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.input.TextLines;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.RulesException;

/** Reads exported records as a stream. */
public final class RecordFile {
  private static final int MAX_LINE_BYTES = 16 << 20;

  /**
   * A record in its place.
   *
   * @param counts false for one that is marked as superseded or withdrawn
   * @param problem makes an error that names the file and this line
   */
  public record Line(
      GameRecord game, long number, boolean counts, Function<String, BadInputException> problem) {

    /** Returns an error that also names the game. */
    public BadInputException wrong(String what) {
      long id = game.fixture().id();
      return problem.apply(id > 0 ? "game " + id + ": " + what : what);
    }
  }

  private RecordFile() {}

  /** Reads a file, or stdin for {@code -}, and returns how many records it has: at least one. */
  public static long read(Path file, Games games, Consumer<Line> reader) {
    long count = 0;
    try (TextLines lines = TextLines.open(file, MAX_LINE_BYTES)) {
      for (String text = lines.next(); text != null; text = lines.next()) {
        if (!text.isBlank()) {
          reader.accept(line(text.strip(), lines, games));
          count++;
        }
      }
    }
    if (count == 0) {
      throw new BadInputException(
          file + " has no game records: write some with 'kingmaker export'");
    }
    return count;
  }

  private static Line line(String text, TextLines source, Games games) {
    try {
      JsonObject json = Json.parse(text);
      boolean counts = !isSet(json, "superseded") && !isSet(json, "withdrawn");
      return new Line(RecordReader.game(json, games), source.number(), counts, source::problem);
    } catch (BadInputException | RulesException e) {
      throw source.problem("this is no game record (one JSON object a line): " + e.getMessage());
    }
  }

  private static boolean isSet(JsonObject json, String flag) {
    return json.has(flag) && json.get(flag).toString().equals("true");
  }
}
