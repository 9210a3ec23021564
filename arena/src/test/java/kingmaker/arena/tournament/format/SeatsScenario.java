package kingmaker.arena.tournament.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.rating.Sprt;
import org.hipparchus.analysis.solvers.BrentSolver;

/**
 * Simulated runs of {@code kingmaker test} with three or four seats, in which one hypothesis is
 * true. Each game ranks the seats by strength plus Gumbel noise, which is the model behind Elo.
 *
 * @param seatEffect the spread of what an opening gives each seat, in all games of its block
 * @param draws the share of games in which all seats tie
 * @param losersTie whether all seats but the winner share second place
 */
record SeatsScenario(
    String name, int seats, Sprt test, double seatEffect, double draws, boolean losersTie) {
  private static final int CALIBRATION_BLOCKS = 500_000;

  static final List<SeatsScenario> ALL =
      List.of(
          new SeatsScenario("3 seats, normalized 0 to 30", 3, normalized(30), 0, 0, false),
          new SeatsScenario(
              "3 seats, normalized 0 to 30, openings favour a seat",
              3,
              normalized(30),
              2,
              0,
              false),
          new SeatsScenario(
              "3 seats, normalized 0 to 30, losers tie", 3, normalized(30), 0, 0, true),
          new SeatsScenario("3 seats, normalized 0 to 10", 3, normalized(10), 0, 0, false),
          new SeatsScenario("4 seats, normalized 0 to 30", 4, normalized(30), 0, 0, false),
          new SeatsScenario(
              "4 seats, normalized 0 to 30, openings favour a seat",
              4,
              normalized(30),
              2,
              0,
              false),
          new SeatsScenario(
              "4 seats, normalized 0 to 30, 60% draws, losers tie",
              4, normalized(30), 0, 0.6, true),
          new SeatsScenario("4 seats, normalized 0 to 100", 4, normalized(100), 0, 0, false),
          new SeatsScenario(
              "4 seats, logistic 0 to 20",
              4,
              new Sprt(0, 20, 0.05, 0.05, Sprt.Model.LOGISTIC),
              0,
              0,
              false));

  record Errors(double rate, double meanGames) {}

  static Sprt normalized(double elo1) {
    return new Sprt(0, elo1, 0.05, 0.05, Sprt.Model.NORMALIZED);
  }

  /** Runs tests to their verdict. Under H0 the bots are equal. */
  Errors errors(Sprt.Verdict truth, int tests) {
    double strength = truth == Sprt.Verdict.H0 ? 0 : strengthUnderH1();
    SprtScheduler.Result right =
        truth == Sprt.Verdict.H0 ? SprtScheduler.Result.FAILED : SprtScheduler.Result.PASSED;
    SplittableRandom random = new SplittableRandom(31L * name.hashCode() + truth.name().hashCode());
    int wrong = 0;
    long games = 0;
    for (int run = 0; run < tests; run++) {
      SprtScheduler scheduler =
          new SprtMatch(test, Integer.MAX_VALUE)
              .begin(SimulatedTournament.field(seats, seats, 1), RatingOptions.defaults());
      for (int round = 1; !scheduler.isDecided(); round++) {
        block(round, onlyFirst(strength), random).forEach(scheduler::add);
        games += seats;
      }
      wrong += scheduler.result() == right ? 0 : 1;
    }
    return new Errors((double) wrong / tests, (double) games / tests);
  }

  /** Plays every rotation of bots with these strengths, in natural units of Elo. */
  List<GameResult> block(int round, double[] strengths, SplittableRandom random) {
    double[] opening = new double[seats];
    Arrays.setAll(opening, seat -> seatEffect == 0 ? 0 : seatEffect * random.nextGaussian());
    List<GameResult> games = new ArrayList<>();
    for (int rotation = 0; rotation < seats; rotation++) {
      int[] bots = new int[seats];
      double[] form = new double[seats];
      for (int seat = 0; seat < seats; seat++) {
        bots[seat] = (seat + rotation) % seats;
        form[seat] = strengths[bots[seat]] + opening[seat] - Math.log(random.nextExponential());
      }
      int[] ranks = new int[seats];
      boolean drawn = random.nextDouble() < draws;
      for (int seat = 0; seat < seats; seat++) {
        int ahead = 0;
        for (double other : form) {
          ahead += !drawn && other > form[seat] ? 1 : 0;
        }
        ranks[seat] = 1 + (losersTie ? Math.min(1, ahead) : ahead);
      }
      long id = (long) (round - 1) * seats + rotation + 1;
      games.add(new GameResult(id, round, round, bots, ranks, GameResult.Soundness.SOUND, 0, 0));
    }
    return games;
  }

  /** An equal bot's measured lead is only the luck of the seed, so it is subtracted. */
  private double strengthUnderH1() {
    double luck = lead(0);
    return new BrentSolver(1e-4).solve(50, strength -> lead(strength) - luck - test.elo1(), 0, 1);
  }

  private double[] onlyFirst(double strength) {
    double[] strengths = new double[seats];
    strengths[0] = strength;
    return strengths;
  }

  /** Measures the lead of a bot of this strength, without the code that is being tested. */
  private double lead(double strength) {
    SplittableRandom random = new SplittableRandom(1);
    double mean = 0;
    double square = 0;
    for (int round = 1; round <= CALIBRATION_BLOCKS; round++) {
      double score = 0.5;
      for (GameResult game : block(round, onlyFirst(strength), random)) {
        int own = game.ranks()[(seats - game.bots()[0]) % seats];
        for (int rank : game.ranks()) {
          score += 0.5 * Integer.signum(rank - own) / (seats * (seats - 1));
        }
      }
      mean += score / CALIBRATION_BLOCKS;
      square += score * score / CALIBRATION_BLOCKS;
    }
    return test.model() == Sprt.Model.LOGISTIC
        ? 400 * Math.log10(mean / (1 - mean))
        : (mean - 0.5) / Math.sqrt((square - mean * mean) * seats) * 800 / Math.log(10);
  }
}
