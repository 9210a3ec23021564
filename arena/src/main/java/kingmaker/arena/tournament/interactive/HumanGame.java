package kingmaker.arena.tournament.interactive;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.match.referee.GameAbandonedException;
import kingmaker.arena.match.referee.GameObserver;
import kingmaker.arena.match.referee.GameSlot;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.match.referee.Referee;
import kingmaker.arena.match.referee.Seat;
import kingmaker.arena.match.replay.ReplayText;
import kingmaker.arena.tournament.check.GameSession;
import kingmaker.arena.tournament.check.ObservedSeat;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.TextLines;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;

/** One game between a person at the terminal and bots. It is not stored. */
public final class HumanGame {
  /** The person's name in the game, which no bot should have. */
  public static final String NAME = "human";

  public static final String ABANDONED = "Game abandoned.";

  private static final GameObserver NO_GAME_WITHOUT_ALL_BOTS =
      new GameObserver() {
        @Override
        public void failedToStart(Player bot, String detail) {
          throw new FailedException(bot.name() + " cannot start: " + detail);
        }
      };

  private final Setup setup;
  private final PrintWriter out;
  private final HumanSeat human;

  /**
   * Who plays what.
   *
   * @param seat the person's seat
   * @param bots one for each other seat, in order
   * @param time the bots' clock
   */
  public record Setup(Rules rules, int seat, List<Entry> bots, TimeControl time, long seed) {}

  public HumanGame(Setup setup, TextLines in, PrintWriter out) {
    this.setup = setup;
    this.out = out;
    human = new HumanSeat(in, out);
  }

  /** Plays until the game is over or the person leaves. */
  public void play(GameSession sitting) {
    List<PreparedBot> bots = setup.bots().stream().map(sitting::prepare).toList();
    try {
      printEnd(
          sitting.atTable(
              setup.rules().players(), NO_GAME_WITHOUT_ALL_BOTS, table -> playAt(table, bots)));
    } catch (HumanSeat.Left left) {
      say(String.valueOf(left.getMessage()));
    } catch (GameAbandonedException stalled) {
      throw new FailedException(
          "the machine stalled during a bot's turn, so the game is dropped", stalled);
    }
  }

  private GameRecord playAt(GameSlot table, List<PreparedBot> bots) {
    Rules rules = setup.rules();
    List<Player> seated = new ArrayList<>(bots.stream().map(PreparedBot::player).toList());
    seated.add(setup.seat(), new Player(NAME, ""));
    List<Seat> seats = new ArrayList<>(bots.stream().map(table::seatFor).toList());
    seats.add(setup.seat(), human);
    seats.replaceAll(
        seat ->
            new ObservedSeat(seat, (prompt, answer) -> announce(seated, prompt.state(), answer)));

    say(rules.toString());
    for (int seat = 0; seat < seated.size(); seat++) {
      say(
          "  seat "
              + seat
              + ": "
              + seated.get(seat).name()
              + (seat == setup.seat() ? " (you)" : ""));
    }
    GameConditions conditions =
        GameConditions.of(rules, rules.game().defaultMaxPlies(rules), setup.time());
    GameSpec spec = GameSession.game(conditions, seated, setup.seed(), List.of());
    return Referee.play(spec, rules.start(), seats).record();
  }

  private void announce(List<Player> seated, State state, Ply answer) {
    say(
        "%s. %s: %s"
            .formatted(
                state.ply() + 1,
                seated.get(state.seat()).name(),
                Printable.excerpt(answer.move(), 40)));
  }

  private void printEnd(GameRecord game) {
    State state = setup.rules().start();
    for (String move : game.moves()) {
      state = state.play(move);
    }
    human.draw(state);
    new ReplayText(game, out).printResult();
  }

  private void say(String text) {
    out.println(Printable.line(text));
    out.flush();
  }
}
