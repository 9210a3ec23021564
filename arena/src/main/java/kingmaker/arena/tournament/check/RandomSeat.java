package kingmaker.arena.tournament.check;

import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.Seat;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.State;

/** The opponent in a check. It plays at random, and resigns once the game has been long enough. */
final class RandomSeat implements Seat {
  private final Random random = new Random(0);
  private final BooleanSupplier longEnough;

  RandomSeat(BooleanSupplier longEnough) {
    this.longEnough = longEnough;
  }

  @Override
  public void begin(GameSpec spec, int seat) {
    random.setSeed(spec.fixture().seeds().get(seat));
  }

  @Override
  public Ply move(Prompt prompt) {
    List<String> legal = prompt.legal();
    String move =
        longEnough.getAsBoolean() ? State.RESIGN : legal.get(random.nextInt(legal.size()));
    return new Ply(move, 0, null);
  }

  @Override
  public void end(List<String> newMoves, Outcome outcome) {}
}
