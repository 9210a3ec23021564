package kingmaker.arena.tournament.format;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import kingmaker.arena.match.openings.Seeds;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.util.input.Json;

/** Schedules a Swiss tournament. Wave 0 is round 1. */
final class SwissScheduler implements Scheduler {
  private final Participants field;
  private final int rounds;
  private final GamePoints gamePoints;
  private final SwissPairer pairer;
  private final NavigableMap<Integer, List<GameResult>> games = new TreeMap<>();
  private final List<List<Pairing>> paired = new ArrayList<>();

  /** The points by which the latest round was paired. */
  private final long[] pairingPoints;

  private int lastSoundRound;

  SwissScheduler(Participants field, int rounds, GamePoints gamePoints) {
    this.field = field;
    this.rounds = rounds;
    this.gamePoints = gamePoints;
    pairer = new SwissPairer(field.size(), Seeds.mix(field.seed(), Swiss.NAME));
    pairingPoints = new long[field.size()];
  }

  @Override
  public void add(GameResult result) {
    games.computeIfAbsent(result.round(), round -> new ArrayList<>()).add(result);
    if (result.soundness() == GameResult.Soundness.SOUND) {
      lastSoundRound = Math.max(lastSoundRound, result.round());
    }
  }

  @Override
  public Optional<Iterator<Pairing>> wave(int number) {
    if (number >= rounds) {
      return Optional.empty();
    }
    while (paired.size() <= number) {
      addPoints(paired.size(), pairingPoints);
      int round = paired.size() + 1;
      List<Integer> ranking =
          sorted(
              highestFirst(pairingPoints).thenComparingLong(this::lot).thenComparing(this::name));
      paired.add(pairer.nextRound(ranking).stream().map(bots -> new Pairing(round, bots)).toList());
    }
    return Optional.of(paired.get(number).iterator());
  }

  /**
   * A game may be replayed if all games of later rounds were void or had a failed start. Those
   * rounds are then paired again.
   */
  @Override
  public boolean mayReplay(GameResult result) {
    return result.round() >= lastSoundRound;
  }

  @Override
  public RatingOptions shape(RatingOptions scoring) {
    long[] points = new long[field.size()];
    games.keySet().forEach(round -> addPoints(round, points));
    long[] buchholz = buchholz(points);
    Map<String, Double> bonus = new HashMap<>();
    byes().values().forEach(bot -> bonus.merge(name(bot), GamePoints.points(bye()), Double::sum));
    Map<String, Double> column = new HashMap<>();
    for (int bot = 0; bot < field.size(); bot++) {
      column.put(name(bot), GamePoints.points(buchholz[bot]));
    }
    return scoring
        .withOrder(RatingOptions.Order.POINTS)
        .withBonusPoints(bonus)
        .withColumn("buchholz", column)
        .withFinalOrder(ranking(points, buchholz).stream().map(this::name).toList());
  }

  @Override
  public String status() {
    return "round " + Math.max(1, paired.size()) + " of " + rounds;
  }

  @Override
  public List<String> summary() {
    List<String> lines = new ArrayList<>();
    lines.add(
        "Ranked by points, then Buchholz (the sum of the opponents' points), head to head, wins"
            + " and name.");
    List<String> byes = new ArrayList<>();
    byes().forEach((round, bot) -> byes.add(name(bot) + " in round " + round));
    if (!byes.isEmpty()) {
      lines.add("Byes, each worth two wins: " + String.join(", ", byes) + ".");
    }
    return lines;
  }

  @Override
  public JsonObject details() {
    record Bye(int round, String name) {}
    List<Bye> byes = new ArrayList<>();
    byes().forEach((round, bot) -> byes.add(new Bye(round, name(bot))));
    return Json.object(Map.of("byes", byes));
  }

  private List<Integer> ranking(long[] points, long[] buchholz) {
    long[] headToHead = new long[field.size()];
    long[] wins = new long[field.size()];
    for (GameResult game : allGames()) {
      int lead = Integer.compare(game.ranks()[1], game.ranks()[0]);
      if (lead != 0 && !game.isVoid()) {
        int winner = game.bots()[lead > 0 ? 0 : 1];
        int loser = game.bots()[lead > 0 ? 1 : 0];
        wins[winner]++;
        if (points[winner] == points[loser] && buchholz[winner] == buchholz[loser]) {
          headToHead[winner]++;
          headToHead[loser]--;
        }
      }
    }
    return sorted(
        highestFirst(points)
            .thenComparing(highestFirst(buchholz))
            .thenComparing(highestFirst(headToHead))
            .thenComparing(highestFirst(wins))
            .thenComparing(this::name));
  }

  /**
   * Sums each bot's opponents' points. A game counts half, since a block has two. A bye counts the
   * bot's own points.
   */
  private long[] buchholz(long[] points) {
    long[] doubled = new long[field.size()];
    for (GameResult game : allGames()) {
      doubled[game.bots()[0]] += points[game.bots()[1]];
      doubled[game.bots()[1]] += points[game.bots()[0]];
    }
    byes().values().forEach(bot -> doubled[bot] += 2 * points[bot]);
    return Arrays.stream(doubled).map(sum -> sum / 2).toArray();
  }

  private void addPoints(int round, long[] points) {
    for (GameResult game : gamesOf(round)) {
      for (int bot : game.bots()) {
        points[bot] += gamePoints.to(bot, game);
      }
    }
    byeOf(round).ifPresent(bot -> points[bot] += bye());
  }

  private Map<Integer, Integer> byes() {
    Map<Integer, Integer> byRound = new TreeMap<>();
    games.keySet().forEach(round -> byeOf(round).ifPresent(bot -> byRound.put(round, bot)));
    return byRound;
  }

  /** Returns the bot that had the bye in a round, once all the round's games are stored. */
  private OptionalInt byeOf(int round) {
    if (field.size() % 2 == 0 || gamesOf(round).size() < field.size() - 1) {
      return OptionalInt.empty();
    }
    BitSet played = new BitSet();
    gamesOf(round).forEach(game -> Arrays.stream(game.bots()).forEach(played::set));
    return OptionalInt.of(played.nextClearBit(0));
  }

  private long bye() {
    return 2 * gamePoints.win();
  }

  private List<GameResult> gamesOf(int round) {
    return games.getOrDefault(round, List.of());
  }

  private List<GameResult> allGames() {
    return games.values().stream().flatMap(List::stream).toList();
  }

  private List<Integer> sorted(Comparator<Integer> order) {
    return IntStream.range(0, field.size()).boxed().sorted(order).toList();
  }

  private static Comparator<Integer> highestFirst(long[] figures) {
    return Comparator.comparingLong(bot -> -figures[bot]);
  }

  private long lot(int bot) {
    return Seeds.mix(field.seed(), name(bot));
  }

  private String name(int bot) {
    return field.names().get(bot);
  }
}
