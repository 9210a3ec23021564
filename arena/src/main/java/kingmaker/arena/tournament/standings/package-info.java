/**
 * Prints standings as text tables, JSON or CSV. The figures come from the {@code rating} package.
 */
package kingmaker.arena.tournament.standings;
