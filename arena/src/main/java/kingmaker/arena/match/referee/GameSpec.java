package kingmaker.arena.match.referee;

import java.util.List;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.GameConditions;

/** A game to be played, as plain data: the player of each seat, the conditions and the opening. */
public record GameSpec(Fixture fixture, GameConditions conditions, List<String> opening) {}
