package kingmaker.sdk.perfect;

import java.util.Optional;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;

/**
 * Solves a two-player game into an array of bytes, and reads values back from it. {@link Tables}
 * keeps the bytes in a file.
 *
 * <p>An implementation is a public class with a no-argument constructor, listed in {@code
 * META-INF/services/kingmaker.sdk.perfect.Solver} beside its game. Wherever a method takes {@code
 * solved}, these are rules that {@link #tableFor} returned.
 */
public interface Solver {
  /**
   * Returns the rules whose table serves these, or nothing if this solver can't solve them. Rules
   * that differ only in their start share one table.
   */
  Optional<Rules> tableFor(Rules rules);

  /**
   * Returns the version of the table's encoding. Raise it whenever the bytes change their meaning.
   */
  default int version() {
    return 1;
  }

  /** Returns the length of the table in bytes. */
  int size(Rules solved);

  /** Returns about how many bytes of heap {@link #solve} needs, with the table itself. */
  default long memory(Rules solved) {
    return size(solved);
  }

  /** Fills an array of {@link #size} zeros with the table. */
  Census solve(Rules solved, byte[] table, Progress progress);

  /** Returns a reader of the bytes that {@link #solve} wrote. */
  Lookup read(Rules solved, Bytes table);

  /** A table's bytes, wherever they are kept. */
  @FunctionalInterface
  interface Bytes {
    /** Returns the byte at an index below {@link #size}. */
    byte get(int index);
  }

  /** Receives the progress of a solve. */
  @FunctionalInterface
  interface Progress {
    /**
     * Reports that all wins and losses of up to {@code plies} are known, and how many there are.
     */
    void reached(int plies, long decided, long positions);
  }

  /** Looks up positions in which the game is not over. Must be thread-safe. */
  interface Lookup {
    /** Returns the value for the seat to move. */
    Value value(State state);

    /** Returns a number that two positions share only if they are equal under a symmetry. */
    default long key(State state) {
      return state.hash();
    }
  }
}
