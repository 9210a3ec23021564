package kingmaker.arena.tournament.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import kingmaker.arena.rating.Results;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.input.TextDecoder;
import org.apache.commons.io.IOUtils;

/**
 * The games in a file that was made anywhere.
 *
 * @param title the tournament that all records name, or else the file's name
 * @param warnings what was left out or looks like a mistake, in words
 */
public record ImportedResults(String title, Results results, List<String> warnings) {
  private static final int PEEK_BYTES = 4096;
  private static final int MAX_CSV_BYTES = 256 << 20;

  /** An object, or a list of them. */
  private static final Pattern JSON_START = Pattern.compile("[\\s\\uFEFF\\[]*\\{");

  /**
   * How to read a file.
   *
   * @param columns for a usual heading, the heading that a CSV file has in its place
   * @param mergeVersions whether a name is one bot whatever its fingerprints
   */
  public record Options(
      SheetFile.Encoding encoding, Map<String, String> columns, boolean mergeVersions) {}

  /**
   * Reads JSON lines, PGN or CSV, whichever the content is, from a file or for {@code -} from
   * stdin.
   */
  public static ImportedResults read(Path file, Options options) {
    boolean piped = file.toString().equals("-");
    Path name = piped ? Path.of("standard input") : file;
    if (!piped && Files.isDirectory(file)) {
      throw new BadInputException(file + " is a folder: name a file");
    }
    try (InputStream in =
        new BufferedInputStream(piped ? System.in : new FileInputStream(file.toFile()))) {
      in.mark(PEEK_BYTES);
      InputStream head = new ByteArrayInputStream(in.readNBytes(PEEK_BYTES));
      String start = IOUtils.toString(TextDecoder.open(head, UTF_8).reader());
      in.reset();
      GameCollector games = new GameCollector(options.mergeVersions());
      if (JSON_START.matcher(start).lookingAt() || name.toString().endsWith(".jsonl")) {
        JsonGames.read(name, in, games);
      } else if (!start.isBlank()) {
        SheetFile sheet = SheetFile.read(name, in, MAX_CSV_BYTES, options.encoding());
        if (start
            .replace("\uFEFF", "")
            .lines()
            .anyMatch(line -> PgnGames.TAG.matcher(line.strip()).lookingAt())) {
          PgnGames.read(sheet, games);
        } else {
          CsvGames.read(sheet, options.columns(), games);
        }
        return games.finish(name, sheet.warnings());
      }
      return games.finish(name, List.of());
    } catch (IOException e) {
      String reason = Files.exists(file) || piped ? IoProblems.describe(e) : "no such file";
      throw new BadInputException("cannot read " + name + ": " + reason, e);
    }
  }
}
