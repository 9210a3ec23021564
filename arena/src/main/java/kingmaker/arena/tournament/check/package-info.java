/**
 * Tests a bot in a few short games against a random opponent, and says what to fix. It serves
 * {@code check-bot} and the server's check of an upload. Start at {@code BotCheck}.
 */
package kingmaker.arena.tournament.check;
