package kingmaker.arena.match.records;

import com.google.errorprone.annotations.FormatMethod;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kingmaker.arena.util.text.ScoreText;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.State;

/** Replays a record through the rules. */
public final class RecordVerifier {
  private RecordVerifier() {}

  /** Returns the first thing that is wrong with a record, if anything is. */
  public static Optional<String> check(GameRecord game, Rules rules) {
    try {
      replay(game, rules);
      return Optional.empty();
    } catch (RulesException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  private static void replay(GameRecord game, Rules rules) {
    List<String> moves = game.moves();
    State start = rules.parse(game.conditions().start());
    require(
        start.players() == rules.players(),
        "\"start\" has %s seats, but there are %s players",
        start.players(),
        rules.players());
    require(
        game.openingPlies() <= moves.size(),
        "\"opening_plies\" is %s, but there are only %s moves",
        game.openingPlies(),
        moves.size());
    History history = new History(rules, start, game.conditions().maxPlies());
    int[] movers = new int[moves.size()];
    for (int ply = 0; ply < moves.size(); ply++) {
      movers[ply] = history.state().seat();
      require(
          movers[ply] != State.CHANCE || !moves.get(ply).equals(State.RESIGN),
          "move %s (ply %s) is a resignation, but it is a chance move's turn",
          ply + 1,
          ply);
      try {
        history.play(moves.get(ply));
      } catch (RulesException e) {
        throw new RulesException(
            "move %s (ply %s), %s, is wrong: %s"
                .formatted(ply + 1, ply, moves.get(ply), e.getMessage()));
      }
    }
    checkForfeits(game, moves, movers);
    require(
        history.outcome().isPresent() || (game.isVoid() && moves.isEmpty()),
        "the result is wrong: after its %s moves the game is not over",
        moves.size());
    Outcome expected =
        history
            .outcome()
            .map(byRules -> ForfeitRules.withForfeits(byRules, moves.size(), game.forfeits()))
            .orElse(ForfeitRules.voided(rules.players()));
    require(
        expected.ranks().equals(game.outcome().ranks())
            && expected.reason().equals(game.outcome().reason()),
        "the result is wrong: the record has ranks %s by %s, but the moves give ranks %s by %s",
        game.outcome().ranks(),
        game.outcome().reason(),
        expected.ranks(),
        expected.reason());
    require(
        expected.scores().equals(game.outcome().scores()),
        "the result is wrong: the record has scores %s, but the moves give scores %s",
        ScoreText.exact(game.outcome().scores()),
        ScoreText.exact(expected.scores()));
  }

  private static void checkForfeits(GameRecord game, List<String> moves, int[] movers) {
    Set<Integer> seats = new HashSet<>();
    for (Forfeit forfeit : game.forfeits()) {
      int seat = forfeit.seat();
      int ply = forfeit.ply();
      require(seat < game.conditions().players(), "a forfeit names seat %s, which is empty", seat);
      require(seats.add(seat), "seat %s forfeits twice", seat);
      boolean failedToStart =
          forfeit.cause() == Forfeit.Cause.START_FAILED || forfeit.stage() != Forfeit.Stage.TURN;
      for (int earlier = game.openingPlies(); earlier < Math.min(ply, movers.length); earlier++) {
        require(
            !failedToStart || movers[earlier] != seat,
            "seat %s failed to start, yet it moved at ply %s",
            seat,
            earlier);
      }
      require(
          ply < moves.size()
              ? movers[ply] == seat && moves.get(ply).equals(State.RESIGN)
              : ply == moves.size() && failedToStart,
          "seat %s forfeits at ply %s, but there is no resignation of that seat there",
          seat,
          ply);
    }
  }

  @FormatMethod
  private static void require(boolean condition, String problem, Object... arguments) {
    if (!condition) {
      throw new RulesException(problem.formatted(arguments));
    }
  }
}
