package kingmaker.arena.tournament.format;

import java.util.List;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.util.text.Words;

/**
 * In each round, every bot plays one block with a bot that has about as many points. No pairing
 * depends on {@code rounds}, so it may change at any time.
 */
record Swiss(int rounds) implements Format {
  static final String NAME = "swiss";

  /**
   * Returns two rounds more than are needed to find a single winner, unless pairings would then
   * repeat.
   */
  static int defaultRounds(Participants field) {
    return Math.min(Knockout.stages(field) + 2, roundsToMeetAll(field));
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public long blocks(Participants field) {
    return (long) rounds * (field.size() / 2);
  }

  @Override
  public boolean followsResults() {
    return true;
  }

  @Override
  public List<String> remarks(Participants field) {
    return rounds <= roundsToMeetAll(field)
        ? List.of()
        : List.of(
            "%s bots have all met after %s, so pairings repeat from then on."
                .formatted(field.size(), Words.count(roundsToMeetAll(field), "round")));
  }

  @Override
  public Scheduler begin(Participants field, RatingOptions scoring) {
    return new SwissScheduler(field, rounds, GamePoints.of(scoring));
  }

  private static int roundsToMeetAll(Participants field) {
    return field.size() - 1 + field.size() % 2;
  }
}
