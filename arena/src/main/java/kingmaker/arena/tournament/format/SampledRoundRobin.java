package kingmaker.arena.tournament.format;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.rating.RatingOptions;
import org.hipparchus.util.ArithmeticUtils;

/**
 * A round-robin for a field too big to play every group. A round is the fewest blocks that give all
 * bots the same number of games, so {@code gamesPerBot} is rounded up to whole rounds.
 */
record SampledRoundRobin(int gamesPerBot) implements Format {
  @Override
  public String name() {
    return RoundRobin.NAME;
  }

  @Override
  public long blocks(Participants field) {
    return (long) rounds(field) * field.size() * blocksPerBot(field) / field.seats();
  }

  @Override
  public List<String> remarks(Participants field) {
    int games = rounds(field) * blocksPerBot(field) * field.seats();
    return games == gamesPerBot
        ? List.of()
        : List.of(
            "games_per_bot is rounded up from %s to %s, so that all %s bots play whole blocks."
                .formatted(gamesPerBot, games, field.size()));
  }

  @Override
  public Optional<String> remarkOnNewField() {
    return Optional.of(
        "The field has changed, so games_per_bot draws new groups. Earlier games still count, and"
            + " bots will have unequal numbers of them; --restart makes them equal.");
  }

  @Override
  public Scheduler begin(Participants field, RatingOptions scoring) {
    return wave -> wave == 0 ? Optional.of(pairings(field)) : Optional.empty();
  }

  private Iterator<Pairing> pairings(Participants field) {
    GroupSampler sampler = new GroupSampler(field, blocksPerBot(field));
    return LazyIterables.concatenate(
        rounds(field),
        round -> sampler.nextRound().stream().map(bots -> new Pairing(round, bots)).iterator());
  }

  private int rounds(Participants field) {
    int games = blocksPerBot(field) * field.seats();
    return (gamesPerBot + games - 1) / games;
  }

  private static int blocksPerBot(Participants field) {
    return field.seats() / ArithmeticUtils.gcd(field.size(), field.seats());
  }
}
