package kingmaker.arena.match.openings;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.TextLines;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import org.hipparchus.util.ArithmeticUtils;

/** A list of openings, each a list of moves, that reach different positions. */
public record Book(List<List<String>> lines) {
  private static final int MAX_LINE_BYTES = 64 * 1024;
  private static final int MAX_LINES = 200_000;
  private static final Pattern SEPARATORS = Pattern.compile("[\\s\\h,;|\"]+");
  private static final Pattern COMMENT = Pattern.compile("(^|[\\s\\h,;|\"])#.*");

  /** Reads a user's book. Of several lines that reach one position, the first is kept. */
  public static Book read(Path file, Rules rules) {
    Book book = read(TextLines.open(file, MAX_LINE_BYTES), rules);
    if (book.lines.isEmpty()) {
      throw new BadInputException(file + " has no openings: give one a line, as moves with spaces");
    }
    return book;
  }

  /** Returns the book in the jar for exactly these rules, if there is one. */
  public static Optional<Book> bundled(Rules rules) {
    String name = "/books/" + rules.toString().replaceAll("[^a-z0-9_]+", "-") + ".txt";
    InputStream in = Book.class.getResourceAsStream(name);
    return in == null
        ? Optional.empty()
        : Optional.of(read(new TextLines(Path.of(name), in, MAX_LINE_BYTES), rules));
  }

  public int longest() {
    return lines.stream().mapToInt(List::size).max().orElse(0);
  }

  /** Gives each group the lines in its own order. {@code ranOut} runs when a line is repeated. */
  public Openings openings(Runnable ranOut) {
    int size = lines.size();
    return (group, round) -> {
      if (round > size) {
        ranOut.run();
      }
      // A stride that shares no factor with the size visits every line once.
      long stride = 1L + Seeds.below(Seeds.mix(group, 1), size);
      while (ArithmeticUtils.gcd(stride, (long) size) != 1) {
        stride++;
      }
      return lines.get((int) ((Seeds.below(group, size) + stride * round) % size));
    };
  }

  private static Book read(TextLines source, Rules rules) {
    Map<String, List<String>> byPosition = new LinkedHashMap<>();
    try (source) {
      for (String line = source.next(); line != null; line = source.next()) {
        if (source.number() > MAX_LINES) {
          throw source.problem("a book may have at most " + MAX_LINES + " lines");
        }
        History game = replay(COMMENT.matcher(line).replaceFirst(""), rules, source);
        if (!game.moves().isEmpty()) {
          byPosition.putIfAbsent(game.state().position(), List.copyOf(game.moves()));
        }
      }
    }
    return new Book(new ArrayList<>(byPosition.values()));
  }

  private static History replay(String line, Rules rules, TextLines source) {
    History game = new History(rules.start(), Integer.MAX_VALUE);
    for (String word : SEPARATORS.split(line, -1)) {
      if (word.isEmpty()) {
        continue;
      }
      State state = game.state();
      List<String> legal = state.legalMoves();
      Optional<String> move =
          legal.contains(word)
              ? Optional.of(word)
              : legal.stream().filter(word::equalsIgnoreCase).findFirst();
      if (move.isEmpty()) {
        throw source.problem(
            "move %s is illegal in %s: %s"
                .formatted(
                    game.moves().size() + 1,
                    rules,
                    state.whyIllegal(word).orElse("an opening may not resign")));
      }
      game.play(move.get());
      if (game.outcome().isPresent()) {
        throw source.problem(
            "%s ends the game (%s): an opening must leave the bots something to play"
                .formatted(word, game.outcome().get().reason()));
      }
    }
    return game;
  }
}
