/**
 * Judges the moves of recorded games against a table of perfect play: a mark for each move, and
 * each bot's accuracy. It stores nothing.
 */
package kingmaker.arena.match.analysis;
