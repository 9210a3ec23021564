/**
 * Isolates bots and their builds with bubblewrap on Linux: which files they see, and which system
 * calls they may make. Start at {@code Sandbox}.
 */
package kingmaker.arena.bot.sandbox;
