package kingmaker.arena.match.records;

import org.jspecify.annotations.Nullable;

/**
 * One move of a record.
 *
 * @param micros the time charged for it; 0 for an opening move
 * @param info the JSON object that the bot sent with it, if any
 */
public record Ply(String move, long micros, @Nullable String info) {}
