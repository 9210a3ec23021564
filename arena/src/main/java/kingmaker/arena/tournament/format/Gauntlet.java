package kingmaker.arena.tournament.format;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.util.input.Json;

/**
 * In each round, each chosen bot plays one block with every group of the bots that are not chosen.
 * Chosen bots don't meet each other.
 *
 * @param extraRounds further rounds for some of the chosen bots, by name
 */
public record Gauntlet(List<String> chosen, int rounds, Map<String, Integer> extraRounds)
    implements Format {
  static final String NAME = "gauntlet";

  /** About this many bot processes stay alive for each concurrent game. */
  private static final int KEPT = 8;

  /** If the bots' processes cannot all stay alive, a group plays this many rounds in a row. */
  private static final int ROUNDS_IN_A_ROW = 20;

  private record Stored(
      int rounds, List<String> gauntlet, Optional<Map<String, Integer>> extraRounds) {}

  public Gauntlet {
    chosen = List.copyOf(chosen);
    extraRounds = Collections.unmodifiableMap(new TreeMap<>(extraRounds));
  }

  public Gauntlet(List<String> chosen, int rounds) {
    this(chosen, rounds, Map.of());
  }

  /** Returns how many rounds a chosen bot plays. */
  public int roundsOf(String bot) {
    return rounds + extraRounds.getOrDefault(bot, 0);
  }

  static Gauntlet restore(JsonObject settings) {
    Stored stored = Json.read(settings, Stored.class);
    return new Gauntlet(stored.gauntlet(), stored.rounds(), stored.extraRounds().orElse(Map.of()));
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public JsonObject settings() {
    return Json.object(
        new Stored(rounds, chosen, Optional.of(extraRounds).filter(extra -> !extra.isEmpty())));
  }

  @Override
  public OptionalInt wholeRounds() {
    return OptionalInt.of(rounds);
  }

  @Override
  public long blocks(Participants field) {
    int runners = bots(field, true).size();
    double groups = (double) Combinations.count(field.size() - runners, field.seats() - 1);
    double allRounds =
        bots(field, true).stream().mapToDouble(bot -> roundsOf(field.names().get(bot))).sum();
    return Math.round(Math.min(groups * allRounds, 1e18));
  }

  @Override
  public Scheduler begin(Participants field, RatingOptions scoring) {
    return wave -> wave == 0 ? Optional.of(pairings(field)) : Optional.empty();
  }

  /**
   * Orders the blocks to reuse processes. If all opponents can stay alive, the chosen bots play
   * them one after another. Otherwise a few chosen bots stay alive while the opponents change.
   */
  private Iterator<Pairing> pairings(Participants field) {
    List<Integer> opponents = bots(field, false);
    int bandSize = opponents.size() < KEPT ? 1 : Math.max(1, KEPT - field.seats());
    List<List<Integer>> bands = bands(bots(field, true), bandSize);
    int stretch = field.size() <= KEPT ? 1 : ROUNDS_IN_A_ROW;
    int size = field.seats() - 1;
    int last = chosen.stream().mapToInt(this::roundsOf).max().orElse(rounds);
    return LazyIterables.flatten(
        IntStream.iterate(1, round -> round <= last, round -> round + stretch).iterator(),
        from ->
            LazyIterables.flatten(
                bands.iterator(),
                band ->
                    LazyIterables.flatten(
                        Combinations.of(opponents.size(), size).iterator(),
                        group ->
                            visit(
                                field,
                                band,
                                group.stream().map(opponents::get).toList(),
                                from,
                                Math.min(last, from + stretch - 1)))));
  }

  private Iterator<Pairing> visit(
      Participants field, List<Integer> band, List<Integer> group, int firstRound, int lastRound) {
    List<Pairing> blocks = new ArrayList<>();
    for (int round = firstRound; round <= lastRound; round++) {
      for (int bot : band) {
        if (round <= roundsOf(field.names().get(bot))) {
          List<Integer> bots = new ArrayList<>(group);
          bots.add(0, bot);
          blocks.add(new Pairing(round, bots));
        }
      }
    }
    return blocks.iterator();
  }

  private static List<List<Integer>> bands(List<Integer> bots, int size) {
    return IntStream.iterate(0, start -> start < bots.size(), start -> start + size)
        .mapToObj(start -> bots.subList(start, Math.min(bots.size(), start + size)))
        .toList();
  }

  private List<Integer> bots(Participants field, boolean isChosen) {
    Set<String> names = Set.copyOf(chosen);
    return IntStream.range(0, field.size())
        .filter(bot -> names.contains(field.names().get(bot)) == isChosen)
        .boxed()
        .toList();
  }
}
