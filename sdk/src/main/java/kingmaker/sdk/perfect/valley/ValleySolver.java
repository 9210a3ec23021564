package kingmaker.sdk.perfect.valley;

import static kingmaker.sdk.game.valley.KingsValley.KING_SWAP;
import static kingmaker.sdk.game.valley.KingsValley.TRAPPED_KING_LOSES;

import java.util.Optional;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.valley.ValleyState;
import kingmaker.sdk.perfect.Census;
import kingmaker.sdk.perfect.Solver;

/** Solves King's Valley on the 5×5 board, with as many soldiers as the game starts with. */
public final class ValleySolver implements Solver {
  /** Heap for everything else in the program. */
  private static final long SPARE_BYTES = 48 << 20;

  /** Creates the solver, which holds no state. */
  public ValleySolver() {}

  @Override
  public Optional<Rules> tableFor(Rules rules) {
    return rules.start() instanceof ValleyState start && start.size() == Squares.SIZE
        ? Optional.of(rules.withOption(KING_SWAP, false))
        : Optional.empty();
  }

  @Override
  public int size(Rules solved) {
    return Math.multiplyExact(shapes(solved).count(), casts(solved).count());
  }

  @Override
  public long memory(Rules solved) {
    long shapes = shapes(solved).count();
    return shapes * (casts(solved).count() + Slides.BYTES_A_SHAPE) + SPARE_BYTES;
  }

  @Override
  public Census solve(Rules solved, byte[] table, Progress progress) {
    return new Retrograde(shapes(solved), casts(solved), table)
        .solve(solved.option(TRAPPED_KING_LOSES), progress);
  }

  @Override
  public Lookup read(Rules solved, Bytes table) {
    return new ValleyLookup(shapes(solved), casts(solved), table);
  }

  private static Shapes shapes(Rules rules) {
    return new Shapes(2 * army(rules));
  }

  private static Casts casts(Rules rules) {
    return new Casts(army(rules));
  }

  private static int army(Rules rules) {
    return Long.bitCount(((ValleyState) rules.start()).occupied()) / 2;
  }
}
