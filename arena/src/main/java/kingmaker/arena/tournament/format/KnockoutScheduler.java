package kingmaker.arena.tournament.format;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.rating.RatingOptions;
import org.jspecify.annotations.Nullable;

/**
 * Schedules a knockout. Each stage has one wave for each part of a {@link MatchScore}; most of the
 * tie-break waves are empty. A bot's number is its seed minus one.
 */
final class KnockoutScheduler implements Scheduler {
  private static final int UNKNOWN = -1;

  private final Participants field;
  private final int rounds;
  private final GamePoints gamePoints;
  private final int stages;

  /** The first stage's bots from top to bottom. A number beyond the field stands for a bye. */
  private final int[] draw;

  private final int[] placeInDraw;
  private final Map<List<Integer>, MatchScore> matchScores = new HashMap<>();

  KnockoutScheduler(Participants field, int rounds, GamePoints gamePoints) {
    this.field = field;
    this.rounds = rounds;
    this.gamePoints = gamePoints;
    stages = Knockout.stages(field);
    draw = draw(stages);
    placeInDraw = new int[draw.length];
    for (int place = 0; place < draw.length; place++) {
      placeInDraw[draw[place]] = place;
    }
  }

  @Override
  public void add(GameResult result) {
    matchScore(result.bots()[0], result.bots()[1]).add(result, gamePoints);
  }

  @Override
  public Optional<Iterator<Pairing>> wave(int number) {
    int stage = 1 + number / MatchScore.PARTS;
    int part = number % MatchScore.PARTS;
    if (stage > stages) {
      return Optional.empty();
    }
    int[] bots = entering(stage);
    List<List<Integer>> pairs = new ArrayList<>();
    for (int i = 0; i < bots.length; i += 2) {
      if (!isBye(bots[i + 1]) && matchScore(bots[i], bots[i + 1]).needs(part)) {
        pairs.add(pair(bots[i], bots[i + 1]));
      }
    }
    return Optional.of(
        LazyIterables.flatten(
            pairs.iterator(),
            pair ->
                part > 0
                    ? List.of(new Pairing(rounds + part, pair)).iterator()
                    : LazyIterables.concatenate(
                        rounds, round -> List.of(new Pairing(round, pair)).iterator())));
  }

  /**
   * A game may be replayed unless a valid game depends on it: a later tie-break of its match, or a
   * later match on the way to the final. Dependent games that were void or had a failed start are
   * replayed too.
   */
  @Override
  public boolean mayReplay(GameResult result) {
    int bot = result.bots()[0];
    int stage = stageOf(bot, result.bots()[1]);
    return !matchScore(bot, result.bots()[1]).hasSoundGameAfter(result)
        && matchScores.entrySet().stream()
            .filter(match -> match.getValue().hasSoundGame())
            .map(Map.Entry::getKey)
            .noneMatch(
                pair -> {
                  int later = stageOf(pair.get(0), pair.get(1));
                  return later > stage && stageOf(bot, pair.get(0)) <= later;
                });
  }

  @Override
  public List<BracketMatch> bracket() {
    List<BracketMatch> matches = new ArrayList<>();
    for (int stage = 1; stage <= stages; stage++) {
      int[] bots = entering(stage);
      for (int i = 0; i < bots.length; i += 2) {
        matches.add(match(stage, bots[i], bots[i + 1]));
      }
    }
    return matches;
  }

  @Override
  public RatingOptions shape(RatingOptions scoring) {
    return new Bracket(bracket()).shape(scoring);
  }

  @Override
  public String status() {
    return new Bracket(bracket()).currentStage();
  }

  @Override
  public List<String> summary() {
    return new Bracket(bracket()).lines();
  }

  @Override
  public JsonObject details() {
    return new Bracket(bracket()).json();
  }

  private BracketMatch match(int stage, int first, int second) {
    int winner = winner(first, second);
    return new BracketMatch(
        stage,
        side(first, second),
        side(second, first),
        isBye(second),
        winner == UNKNOWN ? null : field.names().get(winner),
        isBot(first) && isBot(second) ? matchScore(first, second).note() : "");
  }

  private BracketMatch.@Nullable Side side(int bot, int opponent) {
    if (!isBot(bot)) {
      return null;
    }
    double points = isBot(opponent) ? matchScore(bot, opponent).points(bot) : 0;
    return new BracketMatch.Side(field.names().get(bot), bot + 1, points);
  }

  /** Returns who plays in a stage, from top to bottom. */
  private int[] entering(int stage) {
    if (stage == 1) {
      return draw;
    }
    int[] before = entering(stage - 1);
    int[] winners = new int[before.length / 2];
    Arrays.setAll(winners, i -> winner(before[2 * i], before[2 * i + 1]));
    return winners;
  }

  private int winner(int first, int second) {
    if (isBye(second)) {
      return first;
    }
    return isBot(first) && isBot(second)
        ? matchScore(first, second).winner().orElse(UNKNOWN)
        : UNKNOWN;
  }

  /** Returns the only stage in which two bots can meet. */
  private int stageOf(int a, int b) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(placeInDraw[a] ^ placeInDraw[b]);
  }

  private MatchScore matchScore(int a, int b) {
    return matchScores.computeIfAbsent(
        pair(a, b), pair -> new MatchScore(pair.get(0), pair.get(1), rounds));
  }

  private boolean isBye(int entry) {
    return entry >= field.size();
  }

  private boolean isBot(int entry) {
    return entry != UNKNOWN && !isBye(entry);
  }

  private static List<Integer> pair(int a, int b) {
    return List.of(Math.min(a, b), Math.max(a, b));
  }

  /** Returns a draw in which, while the favourites win, the best seed left meets the worst. */
  private static int[] draw(int stages) {
    if (stages == 0) {
      return new int[] {0};
    }
    int[] favourites = draw(stages - 1);
    int[] draw = new int[2 * favourites.length];
    Arrays.setAll(draw, i -> i % 2 == 0 ? favourites[i / 2] : draw.length - 1 - favourites[i / 2]);
    return draw;
  }
}
