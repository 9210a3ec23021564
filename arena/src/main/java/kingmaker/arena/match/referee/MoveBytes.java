package kingmaker.arena.match.referee;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Caches the bytes of short moves as items of a JSON list, quotes and comma included, so that
 * writing one takes two memory writes with no loop over its characters. Not thread-safe.
 */
final class MoveBytes {
  /** The buffer space that {@link #write} needs. */
  static final int WIDTH = 2 * Long.BYTES;

  private static final int SLOTS = 1 << 13;
  private static final int SPREAD = 0x9E3779B9;
  private static final VarHandle WORD =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

  private final String[] moves = new String[SLOTS];
  private final long[] words = new long[2 * SLOTS];

  /** Returns the number of bytes written, or 0 for a move that is long or needs escapes. */
  int write(String move, byte[] out, int at) {
    int slot = (move.hashCode() * SPREAD) >>> Integer.numberOfLeadingZeros(SLOTS - 1);
    if (!move.equals(moves[slot]) && !remember(move, slot)) {
      return 0;
    }
    WORD.set(out, at, words[2 * slot]);
    WORD.set(out, at + Long.BYTES, words[2 * slot + 1]);
    return move.length() + 3;
  }

  static boolean isPlain(int c) {
    return c >= ' ' && c <= '~' && c != '"' && c != '\\';
  }

  private boolean remember(String move, int slot) {
    if (move.length() + 3 > WIDTH) {
      return false;
    }
    for (int i = 0; i < move.length(); i++) {
      if (!isPlain(move.charAt(i))) {
        return false;
      }
    }
    byte[] text = Arrays.copyOf(('"' + move + "\",").getBytes(US_ASCII), WIDTH);
    moves[slot] = move;
    words[2 * slot] = (long) WORD.get(text, 0);
    words[2 * slot + 1] = (long) WORD.get(text, Long.BYTES);
    return true;
  }
}
