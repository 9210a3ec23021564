/** Loads added games from the jars that {@code --games} names. */
package kingmaker.arena.match.games;
