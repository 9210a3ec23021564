package kingmaker.sdk.game.hill;

import static kingmaker.sdk.game.hill.HillBoard.NO_TILE;
import static kingmaker.sdk.game.hill.HillBoard.TILES;

import org.jspecify.annotations.Nullable;

/**
 * A move as a number and as text. From the highest bits, a code holds the source tile plus 1, a bit
 * for an attack, two bits for the unit placed or taken in exchange, and the target tile plus 1.
 */
final class MoveCode {
  static final int PASS = 0;
  static final int UNREADABLE = -1;

  private static final int ATTACK = 1 << 10;
  private static final int FROM_SHIFT = 11;

  /** A lazy cache. A race between threads is harmless: they create equal strings. */
  private static final @Nullable String[] @Nullable [] TEXTS = new String[(TILES + 1) * 8][];

  private MoveCode() {}

  static int step(int from, int to) {
    return (from + 1) << FROM_SHIFT | (to + 1);
  }

  static int attack(int from, int to) {
    return step(from, to) | ATTACK;
  }

  static int exchange(int from, int to, HillUnit unit) {
    return step(from, to) | unit.index << 8;
  }

  static int place(HillUnit unit, int to) {
    return exchange(NO_TILE, to, unit);
  }

  static int from(int code) {
    return (code >>> FROM_SHIFT) - 1;
  }

  static int to(int code) {
    return (code & 0xFF) - 1;
  }

  static boolean isAttack(int code) {
    return (code & ATTACK) != 0;
  }

  static HillUnit newUnit(int code) {
    int index = code >>> 8 & 3;
    return index == 0 ? HillUnit.NONE : HillUnit.of(index);
  }

  static String text(int code) {
    @Nullable String[] texts = TEXTS[code >>> 8];
    if (texts == null) {
      texts = new String[TILES + 1];
      TEXTS[code >>> 8] = texts;
    }
    String text = texts[code & 0xFF];
    if (text == null) {
      text = write(code);
      texts[code & 0xFF] = text;
    }
    return text;
  }

  /** Returns the code of a well-formed move, legal or not, or else {@link #UNREADABLE}. */
  static int read(String text) {
    int length = text.length();
    if (length < 4) {
      return UNREADABLE;
    }
    if (text.equals("pass")) {
      return PASS;
    }
    if (text.charAt(1) == '@') {
      HillUnit unit = HillUnit.ofLetter(text.charAt(0));
      int to = HillBoard.tile(text, 2, length);
      return to != NO_TILE && HillUnit.PLACED.contains(unit) ? place(unit, to) : UNREADABLE;
    }
    int joint = Character.isDigit(text.charAt(2)) ? 3 : 2;
    boolean exchanges = text.charAt(length - 2) == '=';
    int from = HillBoard.tile(text, 0, joint);
    int to = HillBoard.tile(text, joint + 1, exchanges ? length - 2 : length);
    if (from == NO_TILE || to == NO_TILE) {
      return UNREADABLE;
    }
    if (text.charAt(joint) != '-') {
      return text.charAt(joint) == 'x' && !exchanges ? attack(from, to) : UNREADABLE;
    }
    if (!exchanges) {
      return step(from, to);
    }
    HillUnit unit = HillUnit.ofLetter(text.charAt(length - 1));
    return HillUnit.PLACED.contains(unit) ? exchange(from, to, unit) : UNREADABLE;
  }

  private static String write(int code) {
    if (code == PASS) {
      return "pass";
    }
    StringBuilder text = new StringBuilder();
    HillUnit unit = newUnit(code);
    if (from(code) == NO_TILE) {
      return text.append(unit.letter()).append('@').append(HillBoard.name(to(code))).toString();
    }
    text.append(HillBoard.name(from(code))).append(isAttack(code) ? 'x' : '-');
    text.append(HillBoard.name(to(code)));
    return (unit == HillUnit.NONE ? text : text.append('=').append(unit.letter())).toString();
  }
}
