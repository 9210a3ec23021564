package kingmaker.sdk.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.protocol.ArenaMessage;
import org.jspecify.annotations.Nullable;

/** One bot's view of one game, updated from turn to turn. */
final class Seat {
  private final GameSetup setup;
  private final Random random;
  private final List<String> moves = new ArrayList<>();
  private @Nullable History history;

  Seat(GameSetup setup) {
    this.setup = setup;
    // Random's first numbers are alike for neighbouring seeds unless the seed is mixed first.
    random = new Random(new SplittableRandom(setup.seed()).nextLong());
    history = setup.hasState() ? new History(setup.rules(), setup.start(), setup.maxPlies()) : null;
  }

  /** Applies the moves of a request that arrived at the given {@link System#nanoTime()}. */
  Turn turn(ArenaMessage.MoveRequest request, long received) {
    moves.addAll(request.moves());
    int pliesLeft = setup.maxPlies() - moves.size();
    if (history != null && !follows(history, request)) {
      // If the moves don't lead to the arena's position, use the position. That happens with a
      // transcript that was shortened by hand.
      history = new History(setup.rules(), setup.rules().parse(request.position()), pliesLeft);
    }
    Deadline deadline = Deadline.forMove(request, pliesLeft / setup.players(), received);
    return new Turn(setup, request, List.copyOf(moves), history, random, deadline);
  }

  private static boolean follows(History history, ArenaMessage.MoveRequest request) {
    try {
      for (String move : request.moves()) {
        history.play(move);
      }
    } catch (RulesException e) {
      return false;
    }
    return history.state().position().equals(request.position());
  }
}
