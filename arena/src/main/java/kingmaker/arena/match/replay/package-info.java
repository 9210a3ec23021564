/** Prints a recorded game move by move in the terminal, with the bots' logs. */
package kingmaker.arena.match.replay;
