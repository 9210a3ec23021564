package kingmaker.arena.match.openings;

import java.util.List;
import java.util.Optional;

/** Gives each group of bots its openings, which differ from round to round until they run out. */
public interface Openings {
  /** What every game starts with when there are no openings. */
  Openings NONE = (group, round) -> List.of();

  /**
   * Returns the opening moves. The answer depends on the arguments alone.
   *
   * @param group a seed that stands for the tournament and the group
   * @param round from 1
   */
  List<String> draw(long group, int round);

  /** Returns the position that those moves are played from, if it is not the usual start. */
  default Optional<String> position(long group, int round) {
    return Optional.empty();
  }
}
