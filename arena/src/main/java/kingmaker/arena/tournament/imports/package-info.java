/**
 * Reads tables and results that were made elsewhere: games as CSV or JSON lines for the {@code
 * rate} command, and class rosters.
 */
package kingmaker.arena.tournament.imports;
