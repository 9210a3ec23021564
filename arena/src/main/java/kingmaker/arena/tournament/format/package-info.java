/**
 * Decides who plays whom: round-robin, gauntlet, Swiss, knockout and SPRT. A {@code Format} holds
 * the settings, and its {@code Scheduler} says which blocks of games to play next. Nothing here
 * plays or stores a game.
 */
package kingmaker.arena.tournament.format;
