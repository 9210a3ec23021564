/**
 * Plays one game: it speaks the protocol with each bot, enforces the clock and the rules, and turns
 * a {@code GameSpec} into a record. A bot's fault is a forfeit. A fault of the machine abandons the
 * game, and nobody loses. Start at {@code Referee}.
 */
package kingmaker.arena.match.referee;
