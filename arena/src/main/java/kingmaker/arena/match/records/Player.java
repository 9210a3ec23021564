package kingmaker.arena.match.records;

/** One version of a bot: its name and its fingerprint. */
public record Player(String name, String fingerprint) {}
