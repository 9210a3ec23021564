package kingmaker.arena.tournament.format;

import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.stream.IntStream;
import kingmaker.arena.rating.Sprt;

/**
 * Prints the tables of docs/authors/testing.md and tuning.md, and exits with 1 if a figure is out
 * of its range. The argument is "test" or "tune".
 */
final class WorkshopSimulation {
  private static final int TESTS = 2000;
  private static final int TUNINGS = 40;
  private static final int[] ROUNDS = {300, 1000, 5000};

  private WorkshopSimulation() {}

  public static void main(String[] args) {
    System.exit((args[0].equals("test") ? errorRates() : tunings()) ? 0 : 1);
  }

  private static boolean errorRates() {
    boolean sound = true;
    System.out.println("| Test | An equal bot passes | A better bot fails | Mean games |");
    System.out.println("|---|---:|---:|---:|");
    for (SeatsScenario scenario : SeatsScenario.ALL) {
      SeatsScenario.Errors equal = scenario.errors(Sprt.Verdict.H0, TESTS);
      SeatsScenario.Errors better = scenario.errors(Sprt.Verdict.H1, TESTS);
      sound &= Math.max(equal.rate(), better.rate()) <= 0.065;
      System.out.printf(
          Locale.ROOT,
          "| %s | %.1f%% | %.1f%% | %.0f |%n",
          scenario.name(),
          100 * equal.rate(),
          100 * better.rate(),
          (equal.meanGames() + better.meanGames()) / 2);
    }
    return sound;
  }

  private static boolean tunings() {
    boolean sound = true;
    System.out.println(
        "| Parameters | Seats | Peak | Start | 300 rounds | 1,000 rounds | 5,000 rounds |");
    System.out.println("|---:|---:|---|---:|---:|---:|---:|");
    for (TuningScenario scenario : TuningScenario.ALL) {
      System.out.printf(
          Locale.ROOT,
          "| %s | %s | %s | %.0f |",
          scenario.params(),
          scenario.seats(),
          scenario.power() == 2 ? "round" : "sharp",
          scenario.loss());
      double mean = 0;
      for (int rounds : ROUNDS) {
        DoubleSummaryStatistics losses =
            IntStream.range(0, TUNINGS)
                .mapToDouble(seed -> scenario.lossAfter(rounds, seed))
                .summaryStatistics();
        mean = losses.getAverage();
        System.out.printf(Locale.ROOT, " %.1f (%.0f) |", mean, losses.getMax());
      }
      System.out.println();
      sound &= mean <= Math.max(10, 0.1 * scenario.loss());
    }
    return sound;
  }
}
