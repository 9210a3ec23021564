/**
 * The record of a finished game, with its players, moves, times, result and forfeits. It also reads
 * and writes records as JSON lines, and verifies them against the rules. Start at {@code
 * GameRecord}.
 */
package kingmaker.arena.match.records;
