/**
 * Answers the queries of the {@code rules} command: legal moves, the position after a move, and
 * counts of move paths (perft).
 */
package kingmaker.arena.match.query;
