package kingmaker.arena.tournament.format;

import java.util.Iterator;
import java.util.Optional;
import java.util.OptionalInt;
import kingmaker.arena.rating.RatingOptions;

/** In each round, every group of bots plays one block. */
public record RoundRobin(int rounds) implements Format {
  static final String NAME = "round-robin";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public OptionalInt wholeRounds() {
    return OptionalInt.of(rounds);
  }

  @Override
  public long blocks(Participants field) {
    return rounds * Combinations.count(field.size(), field.seats());
  }

  @Override
  public Scheduler begin(Participants field, RatingOptions scoring) {
    return wave -> wave == 0 ? Optional.of(pairings(field)) : Optional.empty();
  }

  private Iterator<Pairing> pairings(Participants field) {
    return LazyIterables.concatenate(
        rounds,
        round ->
            Combinations.of(field.size(), field.seats())
                .map(bots -> new Pairing(round, bots))
                .iterator());
  }
}
