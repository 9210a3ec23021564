package kingmaker.arena.tournament.interactive;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.match.replay.ReplayText;
import kingmaker.arena.tournament.session.GameSession;
import kingmaker.arena.util.input.TextLines;

/** One game between a person at the terminal and bots. It is not stored. */
public final class TerminalGame {
  /** The person's name in the game, which no bot should have. */
  public static final String NAME = "human";

  public static final String ABANDONED = "Game abandoned.";

  private final PrintWriter out;
  private final TerminalSeat person;

  public TerminalGame(TextLines in, PrintWriter out) {
    this.out = out;
    person = new TerminalSeat(in, out);
  }

  /** Plays until the game is over or the person leaves. The bots take the other seats, in order. */
  public void play(GameSession session, GameSession.Setup setup, List<PreparedBot> bots) {
    List<String> names = new ArrayList<>(bots.stream().map(bot -> bot.player().name()).toList());
    names.add(setup.seat(), NAME + " (you)");
    person.say(setup.rules().toString());
    for (int seat = 0; seat < names.size(); seat++) {
      person.say("  seat " + seat + ": " + names.get(seat));
    }
    try {
      GameRecord game = session.play(setup, bots, person);
      person.drawEnd();
      new ReplayText(game, out).printResultForPlayer();
    } catch (TerminalSeat.Left left) {
      person.say(String.valueOf(left.getMessage()));
    }
  }
}
