package kingmaker.arena.store;

/** A batch of blocks of one handout. Its text is its name in the queue. */
public record JobId(long handout, long number) {
  static JobId parse(String text) {
    int slash = text.indexOf('/');
    return new JobId(
        Long.parseLong(text.substring(0, slash)), Long.parseLong(text.substring(slash + 1)));
  }

  @Override
  public String toString() {
    return handout + "/" + number;
  }
}
