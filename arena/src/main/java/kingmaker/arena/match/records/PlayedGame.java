package kingmaker.arena.match.records;

import java.util.List;

/** A game's record with each seat's log, which may be empty. */
public record PlayedGame(GameRecord record, List<String> logs) {}
