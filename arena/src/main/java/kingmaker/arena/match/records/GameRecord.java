package kingmaker.arena.match.records;

import java.util.ArrayList;
import java.util.List;
import kingmaker.arena.util.input.FailedException;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.State;
import org.jspecify.annotations.Nullable;

/**
 * A finished game: all that is needed to check, rate and replay it.
 *
 * @param openingPlies how many of the first plies were given, not chosen
 * @param worker the name of the worker that played it, if one did
 */
public record GameRecord(
    Fixture fixture,
    GameConditions conditions,
    int openingPlies,
    List<Ply> plies,
    Outcome outcome,
    List<Forfeit> forfeits,
    @Nullable String worker) {
  /** Makes the record of a game that no worker played. */
  public GameRecord(
      Fixture fixture,
      GameConditions conditions,
      int openingPlies,
      List<Ply> plies,
      Outcome outcome,
      List<Forfeit> forfeits) {
    this(fixture, conditions, openingPlies, plies, outcome, forfeits, null);
  }

  public GameRecord withFixture(Fixture other) {
    return new GameRecord(other, conditions, openingPlies, plies, outcome, forfeits, worker);
  }

  public GameRecord withWorker(String name) {
    return new GameRecord(fixture, conditions, openingPlies, plies, outcome, forfeits, name);
  }

  public List<String> moves() {
    String[] moves = new String[plies.size()];
    for (int i = 0; i < moves.length; i++) {
      moves[i] = plies.get(i).move();
    }
    return List.of(moves);
  }

  /**
   * Replays the moves. Element {@code i} of the result is the position before ply {@code i}, and
   * the last one is the final position.
   *
   * @throws RulesException if a move is illegal
   */
  public List<State> positions(State start) {
    List<State> positions = new ArrayList<>(plies.size() + 1);
    State state = start;
    positions.add(state);
    for (Ply ply : plies) {
      state = state.play(ply.move());
      positions.add(state);
    }
    return positions;
  }

  /**
   * Like {@link #positions(State)}, from the start position that this record names.
   *
   * @throws FailedException if the rules have changed, and no longer allow this game
   */
  public List<State> positions(Rules rules) {
    try {
      return positions(rules.parse(conditions.start()));
    } catch (RulesException e) {
      throw new FailedException(
          "game %s does not follow the rules of %s as they are now: %s"
              .formatted(fixture.id(), rules, e.getMessage()),
          e);
    }
  }

  public boolean isVoid() {
    return outcome.reason().equals(Outcome.VOID);
  }

  public GameResult.Soundness soundness() {
    if (isVoid()) {
      return GameResult.Soundness.VOID;
    }
    for (Forfeit forfeit : forfeits) {
      if (forfeit.cause() == Forfeit.Cause.START_FAILED) {
        return GameResult.Soundness.START_FAILED;
      }
    }
    return GameResult.Soundness.SOUND;
  }

  /** Returns a bit for each seat that forfeited. */
  public int forfeitedSeats() {
    int seats = 0;
    for (Forfeit forfeit : forfeits) {
      seats |= 1 << forfeit.seat();
    }
    return seats;
  }
}
