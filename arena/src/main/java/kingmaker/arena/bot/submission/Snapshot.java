package kingmaker.arena.bot.submission;

import java.nio.file.Path;
import java.util.Optional;
import kingmaker.arena.bot.build.BotSource;

/**
 * A hand-in as it is played.
 *
 * @param key follows from the files that were handed in, and from nothing that a build or the bot
 *     writes later. Use it as the bot's fingerprint.
 * @param summary how it runs, such as {@code python, bot.py}
 * @param copyOf the starter or sample that it adds nothing to, such as {@code the java starter}
 */
public record Snapshot(
    String key, Path dir, BotSource source, String summary, Optional<String> copyOf) {}
