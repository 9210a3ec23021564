package kingmaker.arena.match.referee;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.ForfeitRules;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.sdk.game.Chance;
import kingmaker.sdk.game.GameFailedException;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.SeatView;
import kingmaker.sdk.game.State;
import org.jspecify.annotations.Nullable;

/** Plays one game between seats: whose turn it is, the time banks, the rules and the forfeits. */
public final class Referee {
  private final GameSpec spec;
  private final History history;
  private final Side[] sides;
  private final @Nullable Luck luck;
  private final List<Ply> plies = new ArrayList<>(64);
  private final List<Forfeit> forfeits = new ArrayList<>();

  private static final class Side {
    final Seat seat;
    final SeatView view;
    final TimeControl clock;
    long micros;
    int turns;
    int told;
    @Nullable BotFaultException fault;

    Side(Seat seat, SeatView view, TimeControl clock) {
      this.seat = seat;
      this.view = view;
      this.clock = clock;
      micros = clock.firstMicros();
    }
  }

  private Referee(GameSpec spec, State start, List<? extends Seat> seats) {
    this.spec = spec;
    history = spec.conditions().newGame(start);
    luck = spec.luck() == null ? null : new Luck(spec.luck());
    sides = new Side[seats.size()];
    for (int seat = 0; seat < sides.length; seat++) {
      sides[seat] =
          new Side(
              seats.get(seat),
              history.view(seat),
              spec.fixture().limitsOf(seat).clock(spec.conditions().time()));
    }
  }

  /**
   * Plays the game from its start position.
   *
   * @throws GameAbandonedException if it had to be dropped
   * @throws GameFailedException if the game's own code failed
   */
  public static PlayedGame play(GameSpec spec, State start, List<? extends Seat> seats) {
    return new Referee(spec, start, seats).play();
  }

  private PlayedGame play() {
    if (!beginSeats()) {
      return finish(0, ForfeitRules.voided(sides.length));
    }
    for (String move : spec.opening()) {
      record(new Ply(move, 0, null));
    }
    while (history.outcome().isEmpty()) {
      takeTurn();
    }
    return finish(spec.opening().size(), history.outcome().orElseThrow());
  }

  /** Returns whether any seat started. */
  private boolean beginSeats() {
    boolean any = false;
    for (int seat = 0; seat < sides.length; seat++) {
      try {
        sides[seat].seat.begin(spec.seenBy(sides[seat].view), seat);
        any = true;
      } catch (BotFaultException fault) {
        sides[seat].fault = fault;
      }
    }
    return any;
  }

  private void takeTurn() {
    State state = history.state();
    if (state.seat() == State.CHANCE) {
      record(new Ply(draw(state), 0, null));
      return;
    }
    Side side = sides[state.seat()];
    if (side.fault == null) {
      try {
        record(ask(side, state));
        return;
      } catch (BotFaultException fault) {
        side.fault = fault;
      }
    }
    forfeits.add(side.fault.at(state.seat(), plies.size()));
    record(new Ply(State.RESIGN, 0, null));
  }

  private Ply ask(Side side, State state) throws BotFaultException {
    Seat.Prompt prompt = prompt(side, state);
    Ply answer = side.seat.move(prompt);
    if (!isAmong(prompt.legal(), answer.move()) && !answer.move().equals(State.RESIGN)) {
      throw side.seat.dismiss(askRules(() -> ForfeitDetails.illegalMove(answer.move(), prompt)));
    }
    side.micros = side.clock.nextMicros(side.micros, answer.micros());
    return answer;
  }

  /** Legal moves should be sorted, but no bot may lose because an added game's are not. */
  private static boolean isAmong(List<String> legal, String move) {
    return Collections.binarySearch(legal, move) >= 0 || legal.contains(move);
  }

  private Seat.Prompt prompt(Side side, State state) {
    try {
      return new Seat.Prompt(
          ++side.turns,
          newMoves(side),
          side.view,
          side.view.position(),
          state.legalMoves(),
          side.micros);
    } catch (RuntimeException e) {
      throw GameFailures.of(spec.conditions().game(), e);
    }
  }

  private String draw(State state) {
    if (luck == null) {
      throw new GameFailedException(
          spec.conditions().game() + " has a chance move, but chance is not among its traits");
    }
    double uniform = luck.next();
    return askRules(() -> Chance.draw(state, uniform));
  }

  private <T> T askRules(Supplier<T> question) {
    try {
      return question.get();
    } catch (RuntimeException e) {
      throw GameFailures.of(spec.conditions().game(), e);
    }
  }

  private List<String> newMoves(Side side) {
    List<String> newMoves = side.view.movesFrom(side.told);
    side.told = side.view.plies();
    return newMoves;
  }

  private void record(Ply ply) {
    try {
      history.play(ply.move());
    } catch (RuntimeException e) {
      throw GameFailures.of(spec.conditions().game(), e);
    }
    plies.add(ply);
    for (Side side : sides) {
      side.seat.observe(side.view);
    }
  }

  private PlayedGame finish(int openingPlies, Outcome byRules) {
    for (int seat = 0; seat < sides.length; seat++) {
      if (sides[seat].fault != null && !hasForfeited(seat)) {
        forfeits.add(Objects.requireNonNull(sides[seat].fault).at(seat, plies.size()));
      }
    }
    forfeits.sort(Comparator.comparingInt(Forfeit::ply));
    Outcome outcome = ForfeitRules.withForfeits(byRules, plies.size(), forfeits);
    List<String> logs = new ArrayList<>(sides.length);
    for (Side side : sides) {
      if (side.fault == null) {
        side.seat.end(askRules(() -> newMoves(side)), outcome);
      }
      logs.add(side.seat.log());
    }
    return new PlayedGame(
        new GameRecord(spec.fixture(), spec.conditions(), openingPlies, plies, outcome, forfeits),
        logs);
  }

  private boolean hasForfeited(int seat) {
    return forfeits.stream().anyMatch(forfeit -> forfeit.seat() == seat);
  }
}
