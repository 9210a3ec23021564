/**
 * Reads and validates a tournament's settings, with errors that name the place and the remedy.
 * Start at {@code TournamentFile}.
 */
package kingmaker.arena.config;
