package kingmaker.arena.tournament.imports;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.Printable;

/** Reads games from the tags of a PGN file. The moves are skipped, so any game's PGN will do. */
final class PgnGames {
  /** A tag. Its value may hold a quotation mark or a backslash, after a backslash. */
  static final Pattern TAG =
      Pattern.compile("\\[\\s*(\\w++)\\s*\"((?:[^\"\\\\]++|\\\\.)*+)\"\\s*]");

  private static final Map<String, List<Double>> PLACES =
      Map.of("1-0", List.of(1.0, 2.0), "0-1", List.of(2.0, 1.0), "1/2-1/2", List.of(1.0, 1.0));

  private final SheetFile file;
  private final GameCollector games;
  private final Map<String, String> tags = new HashMap<>();
  private long firstLine;

  private PgnGames(SheetFile file, GameCollector games) {
    this.file = file;
    this.games = games;
  }

  static void read(SheetFile file, GameCollector games) {
    PgnGames reader = new PgnGames(file, games);
    long number = 0;
    for (Iterator<String> lines = file.text().lines().iterator(); lines.hasNext(); ) {
      reader.readLine(lines.next().strip(), ++number);
    }
    reader.endGame();
  }

  private void readLine(String line, long number) {
    Matcher tag = TAG.matcher(line);
    if (!tag.lookingAt()) {
      if (!line.isEmpty() && !line.startsWith("[")) {
        endGame();
      }
      return;
    }
    do {
      if (tags.containsKey(tag.group(1))) {
        endGame();
      }
      if (tags.isEmpty()) {
        firstLine = number;
      }
      tags.put(tag.group(1), tag.group(2).replaceAll("\\\\(.)", "$1"));
    } while (tag.find());
  }

  private void endGame() {
    if (tags.isEmpty()) {
      return;
    }
    String result = required("Result").replace("½", "1/2");
    List<Double> places = PLACES.get(result);
    if (result.equals("*")) {
      games.leaveOut();
    } else if (places == null) {
      throw problem(
          "'%s' is not a result: write 1-0, 0-1, 1/2-1/2 or *"
              .formatted(Printable.excerpt(result, 40)));
    } else {
      List<String> players = List.of(required("White"), required("Black"));
      games.add(
          new GameCollector.Game(optional("Event"), block(players), players, places),
          this::problem);
    }
    tags.clear();
  }

  /** Two players' games from one position in one round share an opening. */
  private String block(List<String> players) {
    return optional("FEN").isEmpty() || optional("Round").isEmpty()
        ? ""
        : Stream.concat(Stream.of(optional("Round"), optional("FEN")), players.stream().sorted())
            .collect(Collectors.joining("\n"));
  }

  /** PGN writes an unknown value as a question mark. */
  private String optional(String tag) {
    String value = tags.getOrDefault(tag, "").strip();
    return value.equals("?") ? "" : value;
  }

  private String required(String tag) {
    String value = optional(tag);
    if (value.isEmpty()) {
      throw problem("the game needs a tag such as [" + tag + " \"...\"], with a known value");
    }
    return value;
  }

  private BadInputException problem(String problem) {
    return BadInputException.at(file.name(), firstLine, problem);
  }
}
