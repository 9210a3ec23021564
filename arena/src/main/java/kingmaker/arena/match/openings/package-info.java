/**
 * Chooses the moves that a game starts with, from a book or at random, and derives seeds. Stored
 * tournaments are resumed by repeating this arithmetic, so its results must never change.
 */
package kingmaker.arena.match.openings;
