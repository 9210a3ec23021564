package kingmaker.arena.tournament.session;

import java.util.List;
import java.util.function.BiConsumer;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.match.referee.BotFaultException;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.Seat;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.SeatView;

/** A seat that also passes each of its answers, legal or not, to a listener. */
public record ObservedSeat(Seat seat, BiConsumer<Prompt, Ply> listener) implements Seat {
  @Override
  public void begin(GameSpec spec, int number) throws BotFaultException {
    seat.begin(spec, number);
  }

  @Override
  public void observe(SeatView view) {
    seat.observe(view);
  }

  @Override
  public Ply move(Prompt prompt) throws BotFaultException {
    Ply answer = seat.move(prompt);
    listener.accept(prompt, answer);
    return answer;
  }

  @Override
  public BotFaultException dismiss(BotFaultException fault) {
    return seat.dismiss(fault);
  }

  @Override
  public void end(List<String> newMoves, Outcome outcome) {
    seat.end(newMoves, outcome);
  }

  @Override
  public String log() {
    return seat.log();
  }
}
