package kingmaker.arena.tournament.format;

import java.util.List;

/**
 * One block: a group of bots that plays one opening once from each seat. A format never gives the
 * same group twice in one round. The order of the bots decides only who sits first in the first
 * game.
 *
 * @param round from 1
 * @param bots one for each seat, as places in {@link Participants#names}
 */
public record Pairing(int round, List<Integer> bots) {}
