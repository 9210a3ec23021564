/**
 * Turns a sample, a command or a bot folder into a program that can be launched. It reads {@code
 * bot.toml}, computes the fingerprint that identifies a bot's version, and builds a folder when it
 * has changed. Start at {@code BotSource}.
 */
package kingmaker.arena.bot.build;
