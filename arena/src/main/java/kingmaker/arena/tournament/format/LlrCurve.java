package kingmaker.arena.tournament.format;

import java.util.List;

/**
 * The log-likelihood ratio of a sequential test over time.
 *
 * @param llrs the log-likelihood ratio after each pair that counts; it starts from 0 before them
 * @param lower the ratio at which H0 is accepted
 * @param upper the ratio at which H1 is accepted
 */
public record LlrCurve(List<Double> llrs, double lower, double upper) {}
