package kingmaker.arena.match.records;

import java.util.List;
import kingmaker.sdk.game.Outcome;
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
