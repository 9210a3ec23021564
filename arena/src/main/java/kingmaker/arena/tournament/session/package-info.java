/**
 * Plays games that are not stored: a person's game in the terminal or the browser, and the games of
 * a bot check. Start at {@code GameSession}.
 */
package kingmaker.arena.tournament.session;
