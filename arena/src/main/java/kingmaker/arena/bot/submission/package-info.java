/**
 * Turns what a student hands in (an archive, a folder or one source file) into a bot folder, or
 * refuses it with the reason. The result is a snapshot: a folder that is named by a hash of its
 * files. Start at {@code Submissions}.
 */
package kingmaker.arena.bot.submission;
