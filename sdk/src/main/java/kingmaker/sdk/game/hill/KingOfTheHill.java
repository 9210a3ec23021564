package kingmaker.sdk.game.hill;

import java.util.List;
import java.util.Map;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Rules;

/** King of the Hill: two to four armies, and a king wins on the hill or as the last one left. */
public final class KingOfTheHill implements Game {
  /** The game's id. */
  public static final String ID = "king-of-the-hill";

  /** The option by which a knight on an octagon attacks along its row. It is on by default. */
  public static final String KNIGHT_ROW_ATTACKS = "knight_row_attacks";

  /** The option that keeps octagons for knights, and the hill and the thrones for kings. */
  public static final String FITTED_TILES = "fitted_tiles";

  private static final int PLAY_PLIES_PER_SEAT = 150;
  private static final List<Integer> PLAYER_COUNTS = List.of(2, 3, 4);
  private static final Map<String, Boolean> OPTIONS =
      Map.of(KNIGHT_ROW_ATTACKS, true, FITTED_TILES, false);

  /** Creates the game, which holds no state. */
  public KingOfTheHill() {}

  @Override
  public String id() {
    return ID;
  }

  @Override
  public String title() {
    return "King of the Hill";
  }

  @Override
  public Map<String, Boolean> options() {
    return OPTIONS;
  }

  @Override
  public List<Integer> playerCounts() {
    return PLAYER_COUNTS;
  }

  @Override
  public HillState start(Rules rules) {
    Armies armies = new Armies(rules.players());
    for (int seat = 0; seat < rules.players(); seat++) {
      armies.put(HillBoard.throne(armies.home(seat)), seat, HillUnit.KING);
    }
    return new HillState(Movement.of(rules), armies, 0, 0, true, false);
  }

  @Override
  public HillState parse(Rules rules, String position) {
    return PositionReader.read(rules, position);
  }

  /** A seat that hides is never checkmated, and so would outrank those that try to win. */
  @Override
  public boolean ratedByWins(Rules rules) {
    return rules.players() > 2;
  }

  @Override
  public int defaultMaxPlies(Rules rules) {
    return rules.players() * (PLAY_PLIES_PER_SEAT + HillUnit.PLACED.size() * Armies.EACH_KIND);
  }
}
