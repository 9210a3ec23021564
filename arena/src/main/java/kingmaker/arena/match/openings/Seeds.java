package kingmaker.arena.match.openings;

import java.util.List;

/**
 * Derives one number from others. Resumed tournaments depend on these values, so they must stay the
 * same in every release and on every Java.
 */
public final class Seeds {
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private Seeds() {}

  /** One step of SplitMix64, from a state combined with the value. */
  public static long mix(long seed, long value) {
    long bits = scramble(seed + GOLDEN) ^ value;
    return scramble(bits + GOLDEN);
  }

  public static long mix(long seed, String text) {
    long hash = mix(seed, text.length());
    for (int i = 0; i < text.length(); i++) {
      hash = mix(hash, text.charAt(i));
    }
    return hash;
  }

  public static long mix(long seed, List<String> texts) {
    long hash = seed;
    for (String text : texts) {
      hash = mix(hash, text);
    }
    return hash;
  }

  /** Returns a number from 0 up to, but not including, the bound. */
  public static int below(long hash, int bound) {
    return (int) ((hash >>> 1) % bound);
  }

  private static long scramble(long value) {
    long bits = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
    return bits ^ bits >>> 31;
  }
}
