package kingmaker.arena.match.referee;

import java.util.List;
import kingmaker.arena.match.records.Conditions;
import kingmaker.arena.match.records.Fixture;

/** A game to be played, as plain data: who sits where, under what conditions, from what opening. */
public record GameSpec(Fixture fixture, Conditions conditions, List<String> opening) {}
