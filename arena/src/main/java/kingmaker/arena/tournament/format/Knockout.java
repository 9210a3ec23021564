package kingmaker.arena.tournament.format;

import java.util.List;
import java.util.Optional;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.util.text.Words;

/**
 * Single elimination, seeded by the order of the field. Two bots meet in one match at most, so a
 * game's round is the number of its block within the match.
 *
 * @param rounds the blocks in a match, before any tie-break
 */
record Knockout(int rounds) implements Format {
  static final String NAME = "knockout";

  /** The most tie-break blocks in a tied match. They are played one at a time. */
  static final int TIE_BREAKS = 3;

  static int stages(Participants field) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(field.size() - 1);
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public long blocks(Participants field) {
    return (long) (field.size() - 1) * (rounds + TIE_BREAKS);
  }

  @Override
  public boolean followsResults() {
    return true;
  }

  @Override
  public Optional<String> objectionToChangeFrom(Format before) {
    return before instanceof Knockout was && was.rounds != rounds
        ? Optional.of(
            "rounds, the length of a match, was %s and is now %s".formatted(was.rounds, rounds))
        : Optional.empty();
  }

  @Override
  public List<String> remarks(Participants field) {
    return List.of(
        "A match is %s. If level, it goes on for up to %s more, and then to the higher seed."
            .formatted(Words.count(2L * rounds, "game"), 2 * TIE_BREAKS));
  }

  @Override
  public Scheduler begin(Participants field, RatingOptions scoring) {
    return new KnockoutScheduler(field, rounds, GamePoints.of(scoring));
  }
}
