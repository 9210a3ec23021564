package kingmaker.arena.tournament.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.GameTraits;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.match.referee.GameSlot;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.match.referee.Referee;
import kingmaker.arena.match.referee.Seat;
import kingmaker.arena.tournament.session.GameSession;
import kingmaker.arena.tournament.session.ObservedSeat;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.Rules;

/**
 * Checks a bot by playing it. For each set of rules one process plays every seat from the start,
 * and then every seat from the middle of a game, if the game allows openings.
 */
public final class BotCheck {
  /** Tells the bot 100 ms a move, but allows it the default time and grace of a tournament. */
  public static final TimeControl LENIENT =
      new TimeControl(100, 0, 0, TimeControl.DEFAULT_MOVE_MS + TimeControl.DEFAULT_GRACE_MS - 100);

  private static final int MOVES_A_SEAT = 30;

  /** A game ends once the bot has thought for the time of this many moves. */
  private static final int FULL_MOVES = 5;

  private static final Player OPPONENT = new Player("opponent", "");

  private final GameSession session;
  private final TimeControl time;
  private final Optional<Consumer<String>> transcript;

  /**
   * Creates a check, which ends if the session is cancelled.
   *
   * @param time a clock with a time for each move
   * @param transcript receives each line, after {@code "> "} if sent and {@code "< "} if received
   */
  public BotCheck(GameSession session, TimeControl time, Optional<Consumer<String>> transcript) {
    this.session = session;
    this.time = time;
    this.transcript = transcript;
  }

  /** Returns a clock that tells the bot a short time, to be quick, and holds it to this one. */
  public static TimeControl heldTo(TimeControl real) {
    long allowed = real.firstMicros() / 1000;
    long told = Math.min(allowed, LENIENT.moveMs());
    return new TimeControl(told, 0, 0, allowed - told + real.graceMs());
  }

  /** Plays the bot. Unless {@code allRequired}, it may be written for only some of the games. */
  public CheckResult check(PreparedBot bot, List<Rules> games, boolean allRequired) {

    List<GameFindings> findings = new ArrayList<>();
    for (Rules rules : games) {
      if (findings.stream().noneMatch(GameFindings::cannotStart)) {
        findings.add(examine(bot, rules));
      }
    }
    return new CheckResult(List.copyOf(findings), allRequired);
  }

  private GameFindings examine(PreparedBot bot, Rules rules) {
    CheckRecorder recorder = new CheckRecorder(transcript);
    return session.withSlot(rules.players(), recorder, slot -> playAll(slot, bot, rules, recorder));
  }

  private GameFindings playAll(
      GameSlot slot, PreparedBot bot, Rules rules, CheckRecorder recorder) {
    for (int game = 0; game < 2 * rules.players(); game++) {
      play(slot, bot, rules, game, recorder);
      GameFindings soFar = recorder.findings(rules, time);
      if (soFar.cannotStart() || (game == rules.players() - 1 && !soFar.clean())) {
        break;
      }
    }
    return recorder.findings(rules, time);
  }

  private void play(GameSlot slot, PreparedBot bot, Rules rules, int game, CheckRecorder recorder) {
    List<Seat> seats = new ArrayList<>();
    List<Player> seated = new ArrayList<>();
    for (int seat = 0; seat < rules.players(); seat++) {
      boolean own = seat == game % rules.players();
      seated.add(own ? bot.player() : OPPONENT);
      seats.add(
          own
              ? new ObservedSeat(slot.seatFor(bot), recorder::answered)
              : new RandomSeat(() -> recorder.microsInGame() >= FULL_MOVES * time.firstMicros()));
    }
    List<String> opening =
        game < rules.players() || !GameTraits.of(rules).allowsOpenings()
            ? List.of()
            : halfAGame(rules, game);
    int maxPlies =
        Math.min(
            rules.game().defaultMaxPlies(rules), opening.size() + MOVES_A_SEAT * rules.players());
    GameConditions conditions = GameConditions.of(rules, maxPlies, time);
    recorder.finished(
        Referee.play(GameSession.game(conditions, seated, game, opening), rules.start(), seats),
        game % rules.players());
  }

  /** Returns the first half of a random game. */
  private static List<String> halfAGame(Rules rules, long seed) {
    Random random = new Random(seed);
    History game = new History(rules, rules.start(), rules.game().defaultMaxPlies(rules));
    while (game.outcome().isEmpty()) {
      List<String> legal = game.state().legalMoves();
      game.play(legal.get(random.nextInt(legal.size())));
    }
    return List.copyOf(game.moves().subList(0, game.moves().size() / 2));
  }
}
