package kingmaker.sdk.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import kingmaker.sdk.game.Chance;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.SeatView;
import kingmaker.sdk.game.State;
import kingmaker.sdk.protocol.ArenaMessage;

/**
 * Plays bots against each other on the calling thread, for unit tests and the debugger.
 *
 * <pre>{@code
 * LocalMatch match = LocalMatch.of(Rules.of("kings-valley")).withSeed(7);
 * Outcome outcome = match.play(new MyBot(), new OtherBot()).outcome();
 * String move = match.withOpening("b1-a2").ask(new MyBot()).move();
 * }</pre>
 *
 * <p>The rules are the arena's, with repetition and the move limit. Chance moves are drawn from the
 * seed, and each bot sees only its seat's view. Nothing is forfeited: a bot is told its time but
 * not held to it, so breakpoints do no harm; its exception reaches the caller; and an illegal move
 * throws a {@link RulesException} with the rule that it breaks.
 *
 * <p>An instance is immutable and can be played any number of times.
 */
public final class LocalMatch {
  private final Rules rules;
  private final State start;
  private final List<String> opening;
  private final long seed;
  private final long moveMillis;
  private final int maxPlies;

  private LocalMatch(
      Rules rules, State start, List<String> opening, long seed, long moveMillis, int maxPlies) {
    this.rules = rules;
    this.start = start;
    this.opening = opening;
    this.seed = seed;
    this.moveMillis = moveMillis;
    this.maxPlies = maxPlies;
  }

  /**
   * A bot's answer.
   *
   * @param move the move that it chose
   * @param info what it gave to {@link Turn#info}
   */
  public record Choice(String move, Map<String, Object> info) {}

  /**
   * A finished game.
   *
   * @param outcome the ranks and the reason
   * @param moves every move, the opening included
   * @param end the last position
   */
  public record Result(Outcome outcome, List<String> moves, State end) {}

  /** Returns a match from the game's start, with seed 1, 100 ms a move and the usual move limit. */
  public static LocalMatch of(Rules rules) {
    return new LocalMatch(
        rules, rules.start(), List.of(), 1, 100, rules.game().defaultMaxPlies(rules));
  }

  /**
   * Returns this match from another position, which also gives the number of seats.
   *
   * @throws RulesException if the text is malformed or the position impossible
   */
  public LocalMatch withPosition(String position) {
    State from = rules.parse(position);
    return new LocalMatch(
        rules.withPlayers(from.players()), from, opening, seed, moveMillis, maxPlies);
  }

  /** Returns this match with moves that are played before any bot is asked. */
  public LocalMatch withOpening(String... moves) {
    return new LocalMatch(rules, start, List.of(moves), seed, moveMillis, maxPlies);
  }

  /** Returns this match with another seed, from which each seat's seed is derived. */
  public LocalMatch withSeed(long seed) {
    return new LocalMatch(rules, start, opening, seed, moveMillis, maxPlies);
  }

  /** Returns this match with another time per move, which must be positive. */
  public LocalMatch withMoveMillis(long moveMillis) {
    requirePositive(moveMillis, "the time per move");
    return new LocalMatch(rules, start, opening, seed, moveMillis, maxPlies);
  }

  /** Returns this match drawn after a positive number of plies, the opening included. */
  public LocalMatch withMaxPlies(int maxPlies) {
    requirePositive(maxPlies, "the move limit");
    return new LocalMatch(rules, start, opening, seed, moveMillis, maxPlies);
  }

  /**
   * Plays one game. Give each seat its own instance of a bot that keeps anything between moves.
   *
   * @param bots one for each seat, in seat order
   * @throws RulesException if a move is illegal, or the number of bots is not that of the seats
   */
  public Result play(Bot... bots) {
    if (bots.length != rules.players()) {
      throw new RulesException(
          "this match has %d seats, so it needs %d bots, not %d"
              .formatted(rules.players(), rules.players(), bots.length));
    }
    History history = afterOpening();
    List<Player> players = new ArrayList<>();
    for (Bot bot : bots) {
      players.add(new Player(bot, players.size(), history));
    }
    SplittableRandom luck = new SplittableRandom(seed).split();
    drawChanceMoves(history, luck);
    while (history.outcome().isEmpty()) {
      players.get(history.state().seat()).move(history);
      drawChanceMoves(history, luck);
    }
    Outcome outcome = history.outcome().orElseThrow();
    for (Bot bot : bots) {
      bot.gameEnded(outcome);
    }
    return new Result(outcome, history.moves(), history.state());
  }

  /**
   * Asks a bot for one move, as the seat that is to move after the opening.
   *
   * @throws RulesException if the game is over there, or the move is illegal
   */
  public Choice ask(Bot bot) {
    History history = afterOpening();
    drawChanceMoves(history, new SplittableRandom(seed).split());
    if (history.outcome().isPresent()) {
      throw new RulesException(
          "there is no move to ask for: the game is over (%s)"
              .formatted(history.outcome().get().reason()));
    }
    return new Player(bot, history.state().seat(), history).move(history);
  }

  private static void drawChanceMoves(History history, SplittableRandom luck) {
    while (history.outcome().isEmpty() && history.state().seat() == State.CHANCE) {
      history.play(Chance.draw(history.state(), luck.nextDouble()));
    }
  }

  private History afterOpening() {
    History history = new History(rules, start, maxPlies);
    for (String move : opening) {
      playOrExplain(history, move, "the opening");
    }
    return history;
  }

  private static void playOrExplain(History history, String move, String who) {
    try {
      history.play(move);
    } catch (RulesException e) {
      throw new RulesException(
          "%s played \"%s\" in %s: %s"
              .formatted(who, move, history.state().position(), e.getMessage()));
    }
  }

  private static void requirePositive(long value, String what) {
    if (value <= 0) {
      throw new IllegalArgumentException(what + " must be positive, not " + value);
    }
  }

  /** A bot in its seat. It is told what the arena would tell it. */
  private final class Player {
    private final Bot bot;
    private final Seat seat;
    private final SeatView view;
    private int movesTold;

    Player(Bot bot, int index, History history) {
      view = history.view(index);
      int ownSeed =
          new SplittableRandom(seed).ints(0, Integer.MAX_VALUE).limit(index + 1L).toArray()[index];
      var message =
          new ArenaMessage.Start(
              rules.game().id(),
              rules.variant(),
              rules.options(),
              rules.players(),
              index,
              ownSeed,
              maxPlies,
              new History(rules, start, maxPlies).view(index).position(),
              rules.numbers());
      GameSetup setup = GameSetup.of(message, rules);
      this.bot = bot;
      this.seat = new Seat(setup);
      bot.gameStarted(setup);
    }

    Choice move(History history) {
      State state = history.state();
      var request =
          new ArenaMessage.MoveRequest(
              view.plies(),
              view.movesFrom(movesTold),
              view.position(),
              state.legalMoves(),
              moveMillis,
              OptionalLong.empty());
      movesTold = view.plies();
      Turn turn = seat.turn(request, System.nanoTime());
      String move = turn.askFor(bot);
      playOrExplain(history, move, "seat " + state.seat());
      return new Choice(move, Collections.unmodifiableMap(turn.notes()));
    }
  }
}
