package kingmaker.arena.store;

/**
 * Identifies a job: a batch of blocks. {@code handout} is the id of the distributed run, a row of
 * the table of that name. The id's text is the job's name in the queue.
 */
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
