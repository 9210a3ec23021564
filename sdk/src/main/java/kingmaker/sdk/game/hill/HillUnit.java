package kingmaker.sdk.game.hill;

import java.util.List;
import java.util.Locale;

/** What stands on a tile of King of the Hill. */
public enum HillUnit {
  /** Moves one tile, and attacks any adjacent unit. */
  KING(0, 'K'),
  /** Moves one or two tiles, never onto an octagon, and attacks adjacent knights. */
  DRAGON(1, 'D'),
  /** Moves one tile or along an octagon row, and attacks wizards and knights likewise. */
  KNIGHT(2, 'N'),
  /** Moves one tile, and attacks dragons up to two tiles away. */
  WIZARD(3, 'W'),
  /** Nothing: the tile is free. */
  NONE(4, '.');

  /** The units by index, which is the order of the notation. */
  static final List<HillUnit> ALL = List.of(KING, DRAGON, KNIGHT, WIZARD);

  static final List<HillUnit> PLACED = List.of(DRAGON, KNIGHT, WIZARD);

  private static final HillUnit[] BY_INDEX = values();

  /** The unit's place in tables and move codes. */
  final int index;

  private final char letter;
  private final String word = name().toLowerCase(Locale.ROOT);

  HillUnit(int index, char letter) {
    this.index = index;
    this.letter = letter;
  }

  /** Returns the unit's letter in the notation. */
  public char letter() {
    return letter;
  }

  /** Returns whether this unit may attack another. An attack on a king is a check. */
  public boolean mayAttack(HillUnit target) {
    return switch (this) {
      case KING -> target != NONE;
      case DRAGON -> target == KNIGHT || target == KING;
      case KNIGHT -> target == WIZARD || target == KNIGHT || target == KING;
      case WIZARD -> target == DRAGON || target == KING;
      case NONE -> false;
    };
  }

  static HillUnit of(int index) {
    return BY_INDEX[index];
  }

  static HillUnit ofLetter(char letter) {
    for (HillUnit unit : ALL) {
      if (unit.letter == letter) {
        return unit;
      }
    }
    return NONE;
  }

  String word() {
    return word;
  }
}
