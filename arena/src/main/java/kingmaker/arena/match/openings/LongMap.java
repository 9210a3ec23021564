package kingmaker.arena.match.openings;

/** A compact map from well-mixed hashes to positive numbers, for millions of entries. */
public final class LongMap {
  private long[] keys = new long[4];
  private long[] values = new long[4];
  private int size;

  public int size() {
    return size;
  }

  /** Returns the key's value, or 0 if it has none. */
  public long get(long key) {
    return values[slot(key)];
  }

  /** Sets a value above 0, and returns whether the key is new. */
  public boolean put(long key, long value) {
    int slot = slot(key);
    boolean isNew = values[slot] == 0;
    keys[slot] = key;
    values[slot] = value;
    if (isNew && ++size > keys.length / 4 * 3) {
      grow();
    }
    return isNew;
  }

  private int slot(long key) {
    int slot = (int) key & (keys.length - 1);
    while (values[slot] != 0 && keys[slot] != key) {
      slot = (slot + 1) & (keys.length - 1);
    }
    return slot;
  }

  private void grow() {
    long[] oldKeys = keys;
    long[] oldValues = values;
    keys = new long[oldKeys.length * 2];
    values = new long[keys.length];
    size = 0;
    for (int slot = 0; slot < oldKeys.length; slot++) {
      if (oldValues[slot] != 0) {
        put(oldKeys[slot], oldValues[slot]);
      }
    }
  }
}
