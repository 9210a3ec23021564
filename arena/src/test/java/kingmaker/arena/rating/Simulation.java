package kingmaker.arena.rating;

import static kingmaker.arena.rating.Scenario.Openings.FAIR;
import static kingmaker.arena.rating.Scenario.Openings.FAVOUR_A_BOT;
import static kingmaker.arena.rating.Scenario.Openings.FAVOUR_A_SEAT;
import static kingmaker.arena.rating.Scenario.Schedule.GAUNTLET;
import static kingmaker.arena.rating.Scenario.Schedule.ROUND_ROBIN;

import java.util.List;
import java.util.Locale;

/**
 * Prints the tables of docs/tournaments/statistics.md, and exits with 1 if a figure is out of its
 * range.
 */
final class Simulation {
  static final List<Scenario> SCENARIOS =
      List.of(
          new Scenario("2 bots, 50 Elo apart", ROUND_ROBIN, 2, 2, 50, 0.1, FAIR),
          new Scenario("2 bots, 300 Elo apart", ROUND_ROBIN, 2, 2, 300, 0.1, FAIR),
          new Scenario("2 bots, 80% draws", ROUND_ROBIN, 2, 2, 50, 0.8, FAIR),
          new Scenario("2 bots, openings favour a seat", ROUND_ROBIN, 2, 2, 50, 0.1, FAVOUR_A_SEAT),
          new Scenario("6 bots over 400 Elo, no draws", ROUND_ROBIN, 6, 2, 400, 0, FAIR),
          new Scenario("6 bots over 200 Elo, 80% draws", ROUND_ROBIN, 6, 2, 200, 0.8, FAIR),
          new Scenario(
              "6 bots, openings favour a seat", ROUND_ROBIN, 6, 2, 200, 0.1, FAVOUR_A_SEAT),
          new Scenario("6 bots, openings favour a bot", ROUND_ROBIN, 6, 2, 200, 0.1, FAVOUR_A_BOT),
          new Scenario("6 bots over 1,200 Elo", ROUND_ROBIN, 6, 2, 1200, 0.1, FAIR),
          new Scenario("16 bots over 600 Elo", ROUND_ROBIN, 16, 2, 600, 0.2, FAIR),
          new Scenario("16 bots over 2,000 Elo", ROUND_ROBIN, 16, 2, 2000, 0.1, FAIR),
          new Scenario("Gauntlet of 6 over 500 Elo, anchored", GAUNTLET, 6, 2, 500, 0.2, FAIR),
          new Scenario("3 seats, 5 bots over 400 Elo", ROUND_ROBIN, 5, 3, 400, 0, FAIR),
          new Scenario("4 seats, 4 bots over 300 Elo", ROUND_ROBIN, 4, 4, 300, 0, FAIR),
          new Scenario("4 seats, 8 bots over 1,000 Elo", ROUND_ROBIN, 8, 4, 1000, 0, FAIR),
          new Scenario(
              "4 seats, equal bots, 60% draws, losers tie", ROUND_ROBIN, 5, 4, 0, 0.6, FAIR),
          new Scenario("4 seats, openings favour a seat", ROUND_ROBIN, 6, 4, 300, 0, FAVOUR_A_SEAT),
          new Scenario("4 seats, openings favour a bot", ROUND_ROBIN, 6, 4, 300, 0, FAVOUR_A_BOT),
          byWins("3 seats, 5 bots over 400 Elo", 5, 3, 400, 0, FAIR),
          byWins("3 seats, openings favour a seat", 5, 3, 300, 0.1, FAVOUR_A_SEAT),
          byWins("4 seats, 8 bots over 1,000 Elo", 8, 4, 1000, 0, FAIR),
          byWins("4 seats, 60% without a winner", 5, 4, 300, 0.6, FAIR),
          byWins("4 seats, openings favour a bot", 6, 4, 300, 0.1, FAVOUR_A_BOT));

  private static final int[] BLOCKS = {1, 2, 5, 10, 20, 30, 100};
  private static final int INTERVALS = 30_000;
  private static final int MATCHES = 4000;

  private Simulation() {}

  public static void main(String[] args) {
    boolean sound = true;
    System.out.println("| Blocks a bot | 1 | 2 | 5 | 10 | 20 | 30 | 100 |");
    System.out.println("|---" + "|---:".repeat(BLOCKS.length) + "|");
    for (Scenario scenario : SCENARIOS) {
      System.out.print("| " + scenario.name() + " |");
      for (int blocks : BLOCKS) {
        double coverage = scenario.coverage(blocks, INTERVALS);
        sound &= print(coverage, 0.93, blocks >= 30 ? scenario.mostCoverage() : 1);
      }
      System.out.println();
    }
    System.out.println();
    System.out.println(
        "| Test | α and β | H1 accepted under H0 | H0 accepted under H1 | Mean games |");
    System.out.println("|---|---:|---:|---:|---:|");
    for (SprtScenario scenario : SprtScenario.ALL) {
      Sprt test = scenario.test();
      SprtScenario.Errors underH0 = scenario.errors(Sprt.Verdict.H0, MATCHES);
      SprtScenario.Errors underH1 = scenario.errors(Sprt.Verdict.H1, MATCHES);
      System.out.printf(
          Locale.ROOT,
          "| %s | %.0f, %.0f |",
          scenario.name(),
          100 * test.alpha(),
          100 * test.beta());
      sound &= print(underH0.rate(), 0.5 * test.alpha(), 1.3 * test.alpha());
      sound &= print(underH1.rate(), 0.5 * test.beta(), 1.3 * test.beta());
      System.out.printf(Locale.ROOT, " %.0f |%n", (underH0.meanGames() + underH1.meanGames()) / 2);
    }
    System.exit(sound ? 0 : 1);
  }

  private static Scenario byWins(
      String name, int bots, int seats, int spread, double draws, Scenario.Openings openings) {
    return new Scenario(
        "By wins: " + name, ROUND_ROBIN, bots, seats, spread, draws, openings, RateBy.WINS);
  }

  private static boolean print(double share, double least, double most) {
    boolean inRange = share >= least && share <= most;
    System.out.printf(Locale.ROOT, " %.1f%s |", 100 * share, inRange ? "" : " (out of range)");
    return inRange;
  }
}
