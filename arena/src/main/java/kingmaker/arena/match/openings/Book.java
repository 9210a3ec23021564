package kingmaker.arena.match.openings;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.TextLines;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.State;
import org.hipparchus.util.ArithmeticUtils;

/**
 * A list of openings that reach different positions.
 *
 * @param lines each opening's moves
 * @param positions the position that each opening's moves are played from, or "" for the start
 */
public record Book(List<List<String>> lines, List<String> positions) {
  private static final Pattern FROM_POSITION =
      Pattern.compile("(?i)\\s*position\\s+(.*?)(?:\\s+moves\\b(.*))?");
  private static final int MAX_LINE_BYTES = 64 * 1024;
  private static final int MAX_LINES = 200_000;
  private static final Pattern SEPARATORS = Pattern.compile("[\\s\\h,;|\"]+");
  private static final Pattern COMMENT = Pattern.compile("(^|[\\s\\h,;|\"])#.*");

  /** Makes a book whose openings all begin at the start. */
  public Book(List<List<String>> lines) {
    this(lines, Collections.nCopies(lines.size(), ""));
  }

  /** Reads what {@link #text} returns. */
  public static Book ofText(List<String> text) {
    List<Line> read = text.stream().map(Line::of).toList();
    return new Book(
        read.stream()
            .map(
                line ->
                    line.moves().isBlank()
                        ? List.<String>of()
                        : List.of(line.moves().strip().split(" ", -1)))
            .toList(),
        read.stream().map(Line::position).toList());
  }

  /** Returns each opening as a line of a book file. */
  public List<String> text() {
    return IntStream.range(0, lines.size())
        .mapToObj(
            i ->
                (positions.get(i).isEmpty() ? "" : "position " + positions.get(i) + " moves ")
                    + String.join(" ", lines.get(i)))
        .toList();
  }

  /** Reads a user's book. Of several lines that reach one position, the first is kept. */
  public static Book read(Path file, Rules rules) {
    Book book = read(TextLines.open(file, MAX_LINE_BYTES), rules);
    if (book.lines.isEmpty()) {
      throw new BadInputException(
          file + " has no openings: give one a line, as moves with spaces or as a position");
    }
    return book;
  }

  /**
   * Returns the book in the jar for exactly these rules, if there is one. A test checks these
   * books, so they are not replayed at every start.
   */
  public static Optional<Book> bundled(Rules rules) {
    String name = "/books/" + rules.toString().replaceAll("[^a-z0-9_]+", "-") + ".txt";
    InputStream in = Book.class.getResourceAsStream(name);
    if (in == null) {
      return Optional.empty();
    }
    List<List<String>> lines = new ArrayList<>();
    try (TextLines source = new TextLines(Path.of(name), in, MAX_LINE_BYTES)) {
      for (String line = source.next(); line != null; line = source.next()) {
        if (!line.startsWith("#")) {
          lines.add(List.of(line.split(" ", -1)));
        }
      }
    }
    return Optional.of(new Book(lines));
  }

  public int longest() {
    return lines.stream().mapToInt(List::size).max().orElse(0);
  }

  /** Gives each group the lines in its own order. {@code ranOut} runs when a line is repeated. */
  public Openings openings(Runnable ranOut) {
    return new Openings() {
      @Override
      public List<String> draw(long group, int round) {
        if (round > lines.size()) {
          ranOut.run();
        }
        return lines.get(index(group, round));
      }

      @Override
      public Optional<String> position(long group, int round) {
        return Optional.of(positions.get(index(group, round))).filter(text -> !text.isEmpty());
      }
    };
  }

  private int index(long group, int round) {
    int size = lines.size();
    // A stride that shares no factor with the size visits every line once.
    long stride = 1L + Seeds.below(Seeds.mix(group, 1), size);
    while (ArithmeticUtils.gcd(stride, (long) size) != 1) {
      stride++;
    }
    return (int) ((Seeds.below(group, size) + stride * round) % size);
  }

  private static Book read(TextLines source, Rules rules) {
    Set<String> reached = new HashSet<>();
    List<List<String>> lines = new ArrayList<>();
    List<String> positions = new ArrayList<>();
    try (source) {
      for (String line = source.next(); line != null; line = source.next()) {
        if (source.number() > MAX_LINES) {
          throw source.problem("a book may have at most " + MAX_LINES + " lines");
        }
        Line given = Line.of(COMMENT.matcher(line).replaceFirst(""), rules);
        State start = given.start(rules, source);
        History game = replay(given.moves(), start, rules, source);
        boolean blank = game.moves().isEmpty() && given.position().isEmpty();
        if (!blank && reached.add(game.state().position())) {
          lines.add(List.copyOf(game.moves()));
          positions.add(given.position().isEmpty() ? "" : start.position());
        }
      }
    }
    return new Book(lines, positions);
  }

  /** A line of a book file, split into its position, which may be empty, and its moves. */
  private record Line(String position, String moves) {
    static Line of(String text) {
      Matcher parts = FROM_POSITION.matcher(text);
      return parts.matches()
          ? new Line(parts.group(1).strip(), Objects.requireNonNullElse(parts.group(2), ""))
          : new Line("", text);
    }

    /** A position may also stand alone, if it does not begin with a legal move. */
    static Line of(String text, Rules rules) {
      Line line = of(text);
      String bare = text.strip();
      String first = SEPARATORS.splitAsStream(bare).findFirst().orElse("");
      if (!line.position.isEmpty()
          || first.isEmpty()
          || rules.start().legalMoves().contains(first)) {
        return line;
      }
      try {
        rules.parse(bare);
        return new Line(bare, "");
      } catch (RulesException notAPosition) {
        return bare.contains("/") ? new Line(bare, "") : line;
      }
    }

    State start(Rules rules, TextLines source) {
      try {
        State state = position.isEmpty() ? rules.start() : rules.parse(position);
        if (state.isOver() || state.players() != rules.players()) {
          throw source.problem(
              "the position must be of an unfinished game of " + rules.players() + " seats");
        }
        return state;
      } catch (RulesException e) {
        throw source.problem("this is not a position of " + rules + ": " + e.getMessage());
      }
    }
  }

  private static History replay(String line, State start, Rules rules, TextLines source) {
    History game = new History(start, Integer.MAX_VALUE);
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
