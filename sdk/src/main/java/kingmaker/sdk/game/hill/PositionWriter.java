package kingmaker.sdk.game.hill;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static kingmaker.sdk.game.hill.HillBoard.NO_TILE;
import static kingmaker.sdk.game.hill.HillBoard.SIZE;
import static kingmaker.sdk.game.hill.HillBoard.TILES;

/** Writes the notation of positions. The referee needs one for every turn. */
final class PositionWriter {
  private static final int KINDS = HillUnit.ALL.size();

  /** The most that one army takes: sixteen units such as {@code Dh10}, each with a separator. */
  private static final int ARMY_BYTES = 80;

  private static final int NAME_BYTES = 3;

  /** The tiles in the notation's order: by rank, then by file. */
  private static final int[] IN_ORDER = new int[TILES];

  /** The tiles' names, each padded with zeros to {@link #NAME_BYTES}. */
  private static final byte[] NAMES = new byte[TILES * NAME_BYTES];

  static {
    for (int place = 0, count = 0; place < SIZE * SIZE; place++) {
      int tile = HillBoard.tile(place % SIZE, place / SIZE);
      if (tile != NO_TILE) {
        IN_ORDER[count++] = tile;
        byte[] name = HillBoard.name(tile).getBytes(US_ASCII);
        System.arraycopy(name, 0, NAMES, tile * NAME_BYTES, name.length);
      }
    }
  }

  private PositionWriter() {}

  static String write(HillState state, Armies armies) {
    // A group is one seat's units of one kind.
    int[] sizes = new int[armies.players * KINDS];
    int[] groups = new int[sizes.length * Armies.EACH_KIND];
    for (int tile : armies.occupiedAmong(IN_ORDER)) {
      int group = armies.owner(tile) * KINDS + armies.unit(tile).index;
      groups[group * Armies.EACH_KIND + sizes[group]++] = tile;
    }
    byte[] text = new byte[armies.players * ARMY_BYTES];
    int end = 0;
    for (int seat = 0; seat < armies.players; seat++) {
      for (int kind = 0; kind < KINDS; kind++) {
        int group = seat * KINDS + kind;
        for (int i = 0; i < sizes[group]; i++) {
          end = writeUnit(HillUnit.of(kind), groups[group * Armies.EACH_KIND + i], text, end);
          text[end++] = ',';
        }
      }
      if (armies.isOut(seat)) {
        text[end] = '-';
        end += 2;
      }
      text[end - 1] = '/';
    }
    String units = new String(text, 0, end - 1, US_ASCII);
    return units + ' ' + state.seat() + ' ' + state.ply() + (state.inSetup() ? " setup" : " play");
  }

  /** Returns where the unit's text ends. */
  private static int writeUnit(HillUnit unit, int tile, byte[] text, int at) {
    int name = tile * NAME_BYTES;
    text[at] = (byte) unit.letter();
    text[at + 1] = NAMES[name];
    text[at + 2] = NAMES[name + 1];
    text[at + 3] = NAMES[name + 2];
    return at + 3 + Integer.signum(NAMES[name + 2]);
  }
}
