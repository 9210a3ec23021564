package kingmaker.arena.server.ladder;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import kingmaker.arena.match.records.Player;

/**
 * Chooses who plays a ladder's next block. The choice follows from the seed and the field alone.
 *
 * <p>The lead goes to whoever has had least of the machine for what it needs. Shares are kept by
 * team and need is capped, so a new version buys its team a few times the usual share, and no more.
 */
final class Matchmaker {
  /** A version is new, and has the greatest need, until it has played this many games. */
  static final int NEW_GAMES = 20;

  /** A rating is settled once half its interval is this narrow. */
  static final double SETTLED_MARGIN = 30;

  /** It is also settled after this many games: a bot that always wins never gets a narrow one. */
  static final int ENOUGH_GAMES = 400;

  /** After this many forfeits in a row there is little more to learn about a version. */
  static final int FAILING_STREAK = 6;

  static final double MOST_NEED = 4;

  private static final double FAILING_NEED = 0.25;

  /** Even the most lopsided pair meets now and then, which ties the field together. */
  private static final double LEAST_INTEREST = 0.02;

  /** A part of the field must have this many more bots than seats, so that the groups vary. */
  private static final int SPARE_OPPONENTS = 2;

  /**
   * One team's active version, or a staff bot.
   *
   * @param margin half the width of its interval
   * @param games those of this version
   * @param forfeitStreak how many of its latest games it forfeited in a row
   * @param load its team's recent share of the machine, in any unit
   */
  record Candidate(
      Player player, double elo, double margin, int games, int forfeitStreak, double load) {
    boolean failing() {
      return forfeitStreak >= FAILING_STREAK;
    }

    boolean settled() {
      return failing() || games >= ENOUGH_GAMES || (games >= NEW_GAMES && margin <= SETTLED_MARGIN);
    }

    double need() {
      if (settled()) {
        return failing() ? FAILING_NEED : 1;
      }
      return games < NEW_GAMES ? MOST_NEED : Math.min(MOST_NEED, 1 + margin / (4 * SETTLED_MARGIN));
    }
  }

  private Matchmaker() {}

  /** Returns whether more games would tell little. */
  static boolean settled(List<Candidate> field) {
    return field.stream().allMatch(Candidate::settled);
  }

  /**
   * Returns the preferred part of the field, if it offers a choice of opponents and has a bot that
   * needs games. Otherwise returns the whole field.
   */
  static List<Candidate> narrowed(List<Candidate> field, Set<Player> preferred, int seats) {
    List<Candidate> part =
        field.stream().filter(bot -> preferred.contains(bot.player()) && !bot.failing()).toList();
    return part.size() >= seats + SPARE_OPPONENTS && !settled(part) ? part : field;
  }

  /** Returns the lead and its opponents. The field must have at least {@code seats} bots. */
  static List<Player> choose(List<Candidate> field, int seats, long seed) {
    Random random = new Random(seed);
    List<Candidate> rest = new ArrayList<>(field);
    Collections.shuffle(rest, random);
    boolean settled = settled(field);
    Candidate lead =
        rest.stream()
            .filter(bot -> settled || !bot.settled() || bot.failing())
            .min(
                Comparator.comparingDouble((Candidate bot) -> bot.load() / bot.need())
                    .thenComparingInt(Candidate::games))
            .orElseThrow();
    rest.remove(lead);
    double usualLoad = field.stream().mapToDouble(Candidate::load).average().orElseThrow();
    List<Player> group = new ArrayList<>(List.of(lead.player()));
    while (group.size() < seats) {
      List<Candidate> sound = rest.stream().filter(bot -> !bot.failing()).toList();
      Candidate opponent =
          draw(sound.isEmpty() ? rest : sound, bot -> appeal(lead, bot, usualLoad), random);
      rest.remove(opponent);
      group.add(opponent.player());
    }
    return group;
  }

  /** An even game tells most, and a rated opponent tells more than one without a game. */
  private static double appeal(Candidate lead, Candidate opponent, double usualLoad) {
    double gap = Math.max(0, Math.abs(lead.elo() - opponent.elo()) - lead.margin());
    double expected = 1 / (1 + Math.pow(10, gap / 400));
    double interest = expected * (1 - expected) + LEAST_INTEREST;
    double excess = usualLoad == 0 ? 0 : opponent.load() / usualLoad;
    return interest * (opponent.games() == 0 ? 0.25 : 1) / (1 + Math.pow(excess, 4));
  }

  private static Candidate draw(
      List<Candidate> from, ToDoubleFunction<Candidate> weight, Random random) {
    double left = random.nextDouble() * from.stream().mapToDouble(weight).sum();
    for (Candidate bot : from) {
      left -= weight.applyAsDouble(bot);
      if (left <= 0) {
        return bot;
      }
    }
    return from.get(from.size() - 1);
  }
}
