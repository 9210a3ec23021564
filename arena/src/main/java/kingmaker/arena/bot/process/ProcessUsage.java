package kingmaker.arena.bot.process;

/**
 * What one process uses.
 *
 * @param task a live thread of it, under which /proc shows its memory
 * @param faults how many page faults it has had
 */
record ProcessUsage(long task, long threads, long privateKib, long sharedKib, long faults) {
  /** Measures quickly, but counts in full each page that is shared with other processes. */
  static ProcessUsage of(long pid) {
    long faults = ProcFs.stat(pid).map(ProcFs.Stat::faults).orElse(0L);
    long task = pid;
    String status = ProcFs.text(pid, "status");
    if (!status.contains("\nRssAnon:")) {
      // A process whose first thread has ended shows its memory only under the others.
      task = ProcFs.threads(pid).stream().filter(id -> id != pid).findAny().orElse(pid);
      status = ProcFs.text(task, "status");
    }
    return new ProcessUsage(
        task,
        ProcFs.sum(status, "Threads"),
        ProcFs.sum(status, "RssAnon", "VmSwap", "VmPTE"),
        ProcFs.sum(status, "RssShmem"),
        faults);
  }

  /** Measures again, dividing each page among those that share it. This walks every page. */
  ProcessUsage apportioned() {
    String status = ProcFs.text(task, "status");
    String shares = ProcFs.text(task, "smaps_rollup");
    boolean exact = shares.contains("\nPss_Anon:");
    long pages =
        exact ? ProcFs.sum(shares, "Pss_Anon", "SwapPss") : ProcFs.sum(status, "RssAnon", "VmSwap");
    long shared = exact ? ProcFs.sum(shares, "Pss_Shmem") : ProcFs.sum(status, "RssShmem");
    return new ProcessUsage(task, threads, pages + ProcFs.sum(status, "VmPTE"), shared, faults);
  }

  /**
   * Returns an upper bound on the memory that the process has taken since an earlier measurement.
   * Writing to a page that is shared after a fork copies it, which shows only as a page fault.
   */
  long mostGrowthKib(ProcessUsage earlier) {
    return Math.max(0, privateKib - earlier.privateKib)
        + Math.max(0, sharedKib - earlier.sharedKib)
        + Math.max(0, faults - earlier.faults) * Posix.pageKib();
  }
}
