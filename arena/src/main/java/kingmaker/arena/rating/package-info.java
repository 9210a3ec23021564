/**
 * The mathematics of results: Elo ratings with intervals, rankings, cross tables and the sequential
 * test (SPRT). It does no input or output. {@code docs/tournaments/statistics.md} explains the
 * methods.
 */
package kingmaker.arena.rating;
