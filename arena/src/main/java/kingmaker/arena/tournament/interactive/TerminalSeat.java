package kingmaker.arena.tournament.interactive;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.tournament.session.FrontEnd;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.TextLines;
import kingmaker.arena.util.text.BoardText;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.game.SeatView;
import kingmaker.sdk.game.State;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;

/** A person at the terminal. There is no clock, and a wrong move is explained and asked again. */
final class TerminalSeat implements FrontEnd {
  private static final int WIDTH = 79;
  private static final String HELP =
      """
      Type a move, such as %s, or one of these:
        moves   list the legal moves
        board   draw the board again
        auto    move at random; in a setup, place all your remaining pieces
        resign  give up
        quit    leave the game
      """;

  private final TextLines in;
  private final PrintWriter out;
  private final Random random = new Random(0);
  private List<String> names = List.of();
  private boolean placingAtRandom;
  private String legend = "";
  private @Nullable SeatView latest;
  private int pliesShown;

  /** The person left a game that is not over. The message is what to tell them. */
  static final class Left extends RuntimeException {
    Left(String message) {
      super(message, null, false, false);
    }
  }

  TerminalSeat(TextLines in, PrintWriter out) {
    this.in = in;
    this.out = out;
  }

  @Override
  public Player player() {
    return new Player(TerminalGame.NAME, "");
  }

  /** A person's game is not worth playing without all its bots. */
  @Override
  public void failedToStart(Player bot, String detail) {
    throw new FailedException(bot.name() + " cannot start: " + detail);
  }

  @Override
  public void begin(GameSpec spec, int seat) {
    names = spec.fixture().names();
    random.setSeed(spec.fixture().seeds().get(seat));
  }

  @Override
  public Ply move(Prompt prompt) {
    boolean placing = isPlacing(prompt);
    placingAtRandom &= placing;
    if (placingAtRandom) {
      return new Ply(anyMove(prompt), 0, null);
    }
    draw(prompt.view());
    if (prompt.id() == 1) {
      say("Type a move, such as " + prompt.legal().get(0) + ". \"help\" lists the commands.");
      if (placing) {
        say("\"auto\" places all your remaining pieces at random.");
      }
    }
    Optional<String> move = Optional.empty();
    while (move.isEmpty()) {
      String typed = ask();
      if (!typed.isEmpty()) {
        move = TypedMoves.meant(typed, prompt.legal()).or(() -> runCommand(typed, prompt));
      }
    }
    return new Ply(move.get(), 0, null);
  }

  @Override
  public void observe(SeatView view) {
    latest = view;
    for (String move : view.movesFrom(pliesShown)) {
      String name =
          view.knownMoverOf(pliesShown++)
              .map(mover -> mover == State.CHANCE ? "chance" : names.get(mover))
              .orElse("someone");
      say("%s. %s: %s".formatted(pliesShown, name, Printable.excerpt(move, 40)));
    }
  }

  /** Draws the position in which the game ended. */
  void drawEnd() {
    if (latest != null) {
      draw(latest);
    }
  }

  /** Draws the board, and its legend whenever that has changed. */
  private void draw(SeatView view) {
    out.println();
    out.print(BoardText.draw(view.board(), view::description, names.size()));
    String signs = BoardText.legend(view.board(), names.size());
    if (!signs.equals(legend)) {
      legend = signs;
      out.print(signs);
    }
  }

  /** Handles input that is no legal move. Returns a move for "auto" and "resign". */
  private Optional<String> runCommand(String typed, Prompt prompt) {
    Optional<State> state = prompt.view().wholeState();
    switch (typed.toLowerCase(Locale.ROOT)) {
      case "help", "?" -> out.print(HELP.formatted(Printable.line(prompt.legal().get(0))));
      case "moves" ->
          out.println(WordUtils.wrap(Printable.line(String.join(" ", prompt.legal())), WIDTH));
      case "board" -> {
        legend = "";
        draw(prompt.view());
      }
      case "auto" -> {
        placingAtRandom = isPlacing(prompt);
        return Optional.of(anyMove(prompt));
      }
      case State.RESIGN -> {
        if (!state.map(now -> now.play(State.RESIGN).isOver()).orElse(names.size() == 2)) {
          throw new Left("You resigned. The bots do not play on.");
        }
        return Optional.of(State.RESIGN);
      }
      case "quit", "exit" -> throw new Left(TerminalGame.ABANDONED);
      default -> {
        String rule =
            state
                .flatMap(now -> now.whyIllegal(TypedMoves.recased(typed, prompt.legal())))
                .orElse("that is not a legal move");
        say(Printable.excerpt(rule, 300) + ". \"moves\" lists the legal ones.");
      }
    }
    return Optional.empty();
  }

  private String ask() {
    out.print("Your move: ");
    out.flush();
    try {
      String line = in.next();
      if (line == null) {
        out.println();
        throw new Left(TerminalGame.ABANDONED);
      }
      return line.strip();
    } catch (BadInputException e) {
      if (e.getCause() != null) {
        throw e; // The input stream failed, not just this line.
      }
      say(String.valueOf(e.getMessage()));
      return "";
    }
  }

  private String anyMove(Prompt prompt) {
    return prompt.legal().get(random.nextInt(prompt.legal().size()));
  }

  /** Returns whether every legal move adds a piece to the board, as in a setup. */
  private static boolean isPlacing(Prompt prompt) {
    State state = prompt.view().wholeState().orElse(null);
    if (state == null) {
      return false;
    }
    int pieces = state.board().pieces().size();
    return prompt.legal().stream()
        .allMatch(move -> state.play(move).board().pieces().size() > pieces);
  }

  void say(String text) {
    out.println(Printable.line(text));
    out.flush();
  }
}
