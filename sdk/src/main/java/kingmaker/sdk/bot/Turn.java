package kingmaker.sdk.bot;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import kingmaker.sdk.protocol.ArenaMessage;
import kingmaker.sdk.protocol.internal.NoteJson;
import org.jspecify.annotations.Nullable;

/**
 * All that a bot knows when it is to move. {@link #state()}, {@link #rules()} and {@link
 * #occurrences} need the game on the class path, as the built-in games always are; without it they
 * throw an {@link IllegalStateException} that says what to do.
 */
public final class Turn {
  private final GameSetup setup;
  private final ArenaMessage.MoveRequest request;
  private final List<String> moves;
  private final @Nullable History history;
  private final @Nullable State state;
  private final Random random;
  private final Deadline deadline;
  private final Map<String, Object> notes = new LinkedHashMap<>();

  Turn(
      GameSetup setup,
      ArenaMessage.MoveRequest request,
      List<String> moves,
      @Nullable History history,
      Random random,
      Deadline deadline) {
    this.setup = setup;
    this.request = request;
    this.moves = moves;
    this.history = history;
    this.state = history == null ? null : history.state();
    this.random = random;
    this.deadline = deadline;
  }

  /** Returns the legal moves, sorted as text. The list is read-only and never empty. */
  public List<String> legal() {
    return request.legal();
  }

  /**
   * Returns the position, on which any move can be tried out. With simultaneous moves it is that of
   * the round's start, where another seat may be the first to move.
   *
   * @throws IllegalStateException unless {@link GameSetup#hasState()}, saying what to do
   */
  public State state() {
    return setup.required(state);
  }

  /** Returns the position in the game's notation, as this seat sees it. */
  public String position() {
    return request.position();
  }

  /** Returns the game with its variant and options. */
  public Rules rules() {
    return setup.rules();
  }

  /** Returns the bot's seat, from 0. */
  public int seat() {
    return setup.seat();
  }

  /** Returns what the bot was told when this game began. */
  public GameSetup setup() {
    return setup;
  }

  /**
   * Returns one of {@link GameSetup#params()}.
   *
   * @throws IllegalArgumentException if the bot was sent no such parameter
   */
  public double param(String name) {
    Double value = setup.params().get(name);
    if (value == null) {
      throw new IllegalArgumentException(
          "there is no parameter \"" + name + "\": declare it under [params] in bot.toml");
    }
    return value;
  }

  /** Returns a parameter, or {@code otherwise} if it was not sent, as in a {@link LocalMatch}. */
  public double param(String name, double otherwise) {
    return setup.params().getOrDefault(name, otherwise);
  }

  /** Returns every move of the game so far as this seat sees it, opening moves included. */
  public List<String> moves() {
    return moves;
  }

  /**
   * Returns how often a position has come up in this game, the current one included. A move to a
   * position that has come up twice draws a game that has that rule.
   */
  public int occurrences(State position) {
    return setup.required(history).occurrences(position);
  }

  /** Returns how many plies remain until the move limit draws the game, this one included. */
  public int pliesLeft() {
    return setup.maxPlies() - moves.size();
  }

  /** Returns this game's random source. Its seed is the seat's, so a game can be played again. */
  public Random random() {
    return random;
  }

  /** Returns when to stop thinking: a sensible share of the clock, less a safety margin. */
  public Deadline deadline() {
    return deadline;
  }

  /** Returns the most that this move may take in milliseconds; with a bank, what it holds. */
  public long timeMillis() {
    return request.timeMs();
  }

  /** Returns the milliseconds that the bank gains after this move, or nothing without a bank. */
  public OptionalLong incrementMillis() {
    return request.incrementMs();
  }

  /** Returns how many positions this move may search, if the tournament sets a budget. */
  public OptionalLong nodes() {
    return request.nodes();
  }

  /**
   * Attaches a note to this move, for the record and the replay: usually {@code score}, {@code
   * depth} or {@code comment}. Numbers and booleans keep their type, and any other value becomes
   * text. The arena drops a move's notes if together they pass 1 KiB.
   */
  public void info(String key, @Nullable Object value) {
    notes.put(
        key, value instanceof Number || value instanceof Boolean ? value : NoteJson.text(value));
  }

  Map<String, Object> notes() {
    return notes;
  }

  String askFor(Bot bot) {
    String move = bot.chooseMove(this);
    if (move == null) {
      throw new IllegalStateException(
          "chooseMove returned null in " + position() + ": return one of turn.legal()");
    }
    return move;
  }
}
