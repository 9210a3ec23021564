package kingmaker.sdk.game.valley;

import java.util.Map;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;

/**
 * King's Valley with fewer soldiers, which the real solver solves in a moment. It stands in the
 * game's package because only there can such a position be made.
 */
public final class SmallValley implements Game {
  public static final String ID = "small-valley";

  private static final int[] FILES = {1, 3, 0};

  private final KingsValley full = new KingsValley();
  private final int soldiers;

  public SmallValley() {
    this(2);
  }

  public SmallValley(int soldiers) {
    this.soldiers = soldiers;
  }

  @Override
  public String id() {
    return ID;
  }

  @Override
  public Map<String, Boolean> options() {
    return full.options();
  }

  @Override
  public State start(Rules rules) {
    ValleyState usual = full.start(rules);
    long home = 0;
    for (int i = 0; i < soldiers; i++) {
      home |= 1L << usual.square(FILES[i], 0);
    }
    return new ValleyState(
        Layout.of(rules.variant()),
        rules.option(KingsValley.TRAPPED_KING_LOSES),
        Side.of(usual.king(0), home, 0),
        Side.of(usual.king(1), home << 4, 0),
        0,
        ValleyState.NO_MOVE,
        0,
        0,
        false);
  }

  @Override
  public State parse(Rules rules, String position) {
    return full.parse(rules, position);
  }

  @Override
  public int defaultOpeningPlies(Rules rules) {
    return 2;
  }
}
