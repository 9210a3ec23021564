package kingmaker.arena.rating;

/**
 * A sequential probability ratio test of whether a bot leads another by {@code elo0} (H0) or by
 * {@code elo1} (H1). A value out of range throws an {@link IllegalArgumentException} whose message
 * is fit for a user.
 *
 * @param alpha the chance of accepting H1 when H0 is true
 * @param beta the chance of accepting H0 when H1 is true
 */
public record Sprt(double elo0, double elo1, double alpha, double beta, Model model) {
  /** The usual value of both error rates. */
  public static final double DEFAULT_ERROR_RATE = 0.05;

  private static final int MAX_ELO = 1000;
  private static final double MIN_ERROR_RATE = 1e-9;

  /** What the hypotheses measure. */
  public enum Model {
    /**
     * The lead divided by the outcomes' standard deviation, so that a test's length does not depend
     * on the draw rate.
     */
    NORMALIZED,
    /** Plain Elo, as in the standings. */
    LOGISTIC
  }

  /** The hypothesis to accept, if the evidence is enough. */
  public enum Verdict {
    H0,
    H1,
    CONTINUE
  }

  public Sprt {
    if (!(Math.abs(elo0) <= MAX_ELO && Math.abs(elo1) <= MAX_ELO)) {
      throw new IllegalArgumentException("elo0 and elo1 must be from -1000 to 1000");
    }
    if (elo0 >= elo1) {
      throw new IllegalArgumentException("elo0 must be below elo1, as with 0 and 5");
    }
    if (!(alpha >= MIN_ERROR_RATE && beta >= MIN_ERROR_RATE && alpha + beta < 1)) {
      throw new IllegalArgumentException(
          "alpha and beta must be chances such as 0.05: at least 1e-9, with a sum below 1");
    }
  }

  /** Returns the ratio at or below which H0 is accepted. */
  public double lower() {
    return Math.log(beta / (1 - alpha));
  }

  /** Returns the ratio at or above which H1 is accepted. */
  public double upper() {
    return Math.log((1 - beta) / alpha);
  }

  /** Returns the log-likelihood ratio of H1 to H0. It is finite, and takes some microseconds. */
  public double llr(MatchCounts counts) {
    if (counts.total() == 0) {
      return 0;
    }
    Likelihood likelihood = new Likelihood(counts);
    return model == Model.LOGISTIC
        ? likelihood.logistic(elo1) - likelihood.logistic(elo0)
        : likelihood.normalized(elo1) - likelihood.normalized(elo0);
  }

  public Verdict verdict(double llr) {
    return llr >= upper() ? Verdict.H1 : llr <= lower() ? Verdict.H0 : Verdict.CONTINUE;
  }
}
