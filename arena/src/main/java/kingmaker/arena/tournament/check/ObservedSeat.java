package kingmaker.arena.tournament.check;

import java.util.List;
import java.util.function.BiConsumer;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.match.referee.BotFaultException;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.Seat;
import kingmaker.sdk.game.Outcome;

/** A seat whose every answer, legal or not, is also told to a watcher. */
public record ObservedSeat(Seat seat, BiConsumer<Prompt, Ply> watcher) implements Seat {
  @Override
  public void begin(GameSpec spec, int number) throws BotFaultException {
    seat.begin(spec, number);
  }

  @Override
  public Ply move(Prompt prompt) throws BotFaultException {
    Ply answer = seat.move(prompt);
    watcher.accept(prompt, answer);
    return answer;
  }

  @Override
  public BotFaultException dismiss(BotFaultException fault) {
    return seat.dismiss(fault);
  }

  @Override
  public void end(List<String> news, Outcome outcome) {
    seat.end(news, outcome);
  }

  @Override
  public String log() {
    return seat.log();
  }
}
