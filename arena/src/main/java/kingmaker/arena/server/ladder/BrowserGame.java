package kingmaker.arena.server.ladder;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.match.referee.Seat;
import kingmaker.arena.tournament.session.FrontEnd;
import kingmaker.arena.tournament.session.GameSession;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.SeatView;
import kingmaker.sdk.game.State;
import org.jspecify.annotations.Nullable;

/**
 * A game between a person in a browser and bots. It is not stored. No method waits for a bot, so a
 * page asks for the {@link #view} until it is the person's turn.
 */
public final class BrowserGame {
  /**
   * The game as the person sees it now.
   *
   * @param seat the person's
   * @param players the names by seat
   * @param legal the moves that the person may make; empty unless it is their turn
   * @param problem why the game ended without an outcome, or how a bot forfeited
   */
  public record View(
      Rules rules,
      int seat,
      List<String> players,
      Position position,
      List<String> legal,
      Optional<Outcome> outcome,
      Optional<String> problem) {
    public boolean over() {
      return outcome.isPresent() || problem.isPresent();
    }
  }

  /**
   * A copy of a seat's view, which other threads can read while the game goes on.
   *
   * @param movers who made each move, unless that is hidden
   * @param whole the state, if the game hides nothing
   */
  public record Position(
      List<String> moves,
      List<Optional<Integer>> movers,
      Board board,
      String description,
      int toMove,
      Optional<State> whole) {
    public static Position of(SeatView view) {
      Board board = view.board();
      return new Position(
          List.copyOf(view.movesFrom(0)),
          IntStream.range(0, view.plies()).mapToObj(view::knownMoverOf).toList(),
          board,
          board.tiles().isEmpty() ? view.description() : "",
          view.seatToMove(),
          view.wholeState());
    }
  }

  private final String id = UUID.randomUUID().toString();
  private final String owner;
  private final Rules rules;
  private final int seat;
  private final List<String> players;
  private final Duration idleTimeout;
  private final CancellationToken ended = new CancellationToken();
  private Position position;
  private List<String> legal = List.of();
  private Optional<Outcome> outcome = Optional.empty();
  private Optional<String> problem = Optional.empty();
  private @Nullable CompletableFuture<String> answer;
  private boolean awaitingReferee;

  BrowserGame(String owner, Rules rules, int seat, List<String> players, Duration idleTimeout) {
    this.owner = owner;
    this.rules = rules;
    this.seat = seat;
    this.players = List.copyOf(players);
    this.idleTimeout = idleTimeout;
    position = Position.of(new History(rules, rules.start(), 1).view(seat));
  }

  /** Returns the id for URLs, which cannot be guessed. */
  public String id() {
    return id;
  }

  public String owner() {
    return owner;
  }

  public synchronized View view() {
    return new View(
        rules, seat, players, position, answer == null ? List.of() : legal, outcome, problem);
  }

  /**
   * Makes the person's move, which may be {@link State#RESIGN}. The view shows it at once.
   * Resigning ends the game, even if several bots are left.
   *
   * @throws BadInputException if it is illegal or not their turn. The game goes on.
   */
  public void move(String move) {
    submit(move);
    if (move.equals(State.RESIGN) && botsWouldPlayOn()) {
      end("You resigned.");
    }
  }

  private synchronized boolean botsWouldPlayOn() {
    return rules.players() > 2 && position.whole().filter(State::isOver).isEmpty();
  }

  private synchronized void submit(String move) {
    if (answer == null) {
      throw new BadInputException(isOver() ? "the game is over" : "it is not your turn");
    }
    if (!legal.contains(move) && !move.equals(State.RESIGN)) {
      throw new BadInputException(
          position
              .whole()
              .flatMap(state -> state.whyIllegal(move))
              .orElse("that is not a legal move"));
    }
    answer.complete(move);
    answer = null;
    awaitingReferee = true;
    try {
      while (awaitingReferee && !isOver()) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Ends the game and its bots, whoever's turn it is. */
  public void leave() {
    end("You left the game.");
  }

  synchronized boolean isOver() {
    return outcome.isPresent() || problem.isPresent();
  }

  /** Ends the game without an outcome, unless it is over. */
  void end(String reason) {

    synchronized (this) {
      if (isOver()) {
        return;
      }
      problem = Optional.of(reason);
      notifyAll();
      if (answer != null) {
        answer.cancel(false);
        answer = null;
      }
    }
    ended.cancel();
  }

  /** Plays the game, and blocks until it is over. The bots take the other seats, in order. */
  void play(BotRuntime.Settings settings, Cores cores, TimeControl time, List<PreparedBot> bots) {
    GameSession.Setup setup =
        new GameSession.Setup(rules, seat, time, ThreadLocalRandom.current().nextLong());
    finish(new GameSession(settings, cores, ended).play(setup, bots, new BrowserSeat()));
  }

  private synchronized void show(Position now) {
    position = now;
    awaitingReferee = false;
    notifyAll();
  }

  private synchronized void finish(GameRecord game) {
    if (!isOver()) {
      outcome = Optional.of(game.outcome());
      // The detail may quote a staff bot's log, which is not the person's to see.
      problem =
          game.forfeits().stream()
              .findFirst()
              .map(lost -> "%s forfeited (%s).".formatted(players.get(lost.seat()), lost.cause()));
    }
  }

  private synchronized CompletableFuture<String> ask(Seat.Prompt prompt) {
    if (isOver()) {
      throw new CancellationException();
    }
    legal = List.copyOf(prompt.legal());
    answer = new CompletableFuture<>();
    return answer;
  }

  private final class BrowserSeat implements FrontEnd {
    @Override
    public Player player() {
      return new Player(players.get(seat), "");
    }

    @Override
    public Ply move(Prompt prompt) {
      try {
        return new Ply(ask(prompt).get(idleTimeout.toMillis(), TimeUnit.MILLISECONDS), 0, null);
      } catch (TimeoutException | InterruptedException | ExecutionException e) {
        BrowserGame.this.end("The game was closed after a long wait for your move.");
        throw new CancellationException();
      }
    }

    @Override
    public void observe(SeatView view) {
      show(Position.of(view));
    }
  }
}
