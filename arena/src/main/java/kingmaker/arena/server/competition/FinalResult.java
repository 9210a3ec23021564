package kingmaker.arena.server.competition;

import java.util.List;

/**
 * Who wins a final, or leads it. Only a team that is not disqualified can.
 *
 * @param winners several if no tie-break separates them, and none before the first game
 * @param level the other teams that were level with the winner, but lost on the tie-break
 * @param tieBreak what decided between teams that were level, or empty
 */
public record FinalResult(List<String> winners, List<String> level, String tieBreak) {}
