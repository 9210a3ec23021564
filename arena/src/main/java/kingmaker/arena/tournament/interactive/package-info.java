/** The terminal front end of a {@code GameSession}: lets a person play against bots by typing. */
package kingmaker.arena.tournament.interactive;
