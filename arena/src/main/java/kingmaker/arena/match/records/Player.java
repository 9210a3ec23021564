package kingmaker.arena.match.records;

/** One version of a bot, as games know it. */
public record Player(String name, String fingerprint) {}
