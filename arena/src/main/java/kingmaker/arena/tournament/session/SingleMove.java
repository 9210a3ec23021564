package kingmaker.arena.tournament.session;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.match.referee.BotFaultException;
import kingmaker.arena.match.referee.GameObserver;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.match.referee.Referee;
import kingmaker.arena.match.referee.Seat;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.State;
import org.jspecify.annotations.Nullable;

/** Asks a bot for one move. It is a real game, in which every seat resigns after that move. */
public final class SingleMove {
  private SingleMove() {}

  /** Returns the game, whose first ply is the bot's answer unless the bot has forfeited. */
  public static PlayedGame ask(
      GameSession session, GameSession.Setup setup, PreparedBot bot, GameObserver observer) {
    int mover = setup.start().seat();
    List<Player> players =
        IntStream.range(0, setup.rules().players())
            .mapToObj(seat -> seat == mover ? bot.player() : new Player("seat " + seat, ""))
            .toList();
    GameSpec spec = setup.game(players);
    return session.withSlot(
        players.size(),
        observer,
        slot -> {
          List<Seat> seats = new ArrayList<>();
          for (int seat = 0; seat < players.size(); seat++) {
            seats.add(new ResigningSeat(seat == mover ? slot.seatFor(bot) : null));
          }
          return Referee.play(spec, setup.start(), seats);
        });
  }

  /** Lets its bot, if it has one, make the first move, and resigns at any later turn. */
  private record ResigningSeat(@Nullable Seat bot) implements Seat {
    @Override
    public void begin(GameSpec spec, int seat) throws BotFaultException {
      if (bot != null) {
        bot.begin(spec, seat);
      }
    }

    @Override
    public Ply move(Prompt prompt) throws BotFaultException {
      return bot != null && prompt.id() == 1 ? bot.move(prompt) : new Ply(State.RESIGN, 0, null);
    }

    @Override
    public BotFaultException dismiss(BotFaultException fault) {
      return bot == null ? fault : bot.dismiss(fault);
    }

    @Override
    public void end(List<String> newMoves, Outcome outcome) {
      if (bot != null) {
        bot.end(newMoves, outcome);
      }
    }

    @Override
    public String log() {
      return bot == null ? "" : bot.log();
    }
  }
}
