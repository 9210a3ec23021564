package kingmaker.arena.match.records;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A game's place in its tournament. The lists are by seat.
 *
 * @param id the game's number, which is never reused within the tournament
 * @param block the number shared by the games that one group plays from one opening
 * @param params what each bot is sent as {@code params}; an empty list if no bot has any
 * @param limits each bot's own limits; an empty list if all have the usual ones
 */
public record Fixture(
    String tournament,
    long id,
    long block,
    int round,
    List<Player> players,
    List<Integer> seeds,
    List<Map<String, BigDecimal>> params,
    List<SeatLimits> limits) {
  @SuppressWarnings("RedundantNullCheck") // Gson passes null if the JSON lacks a list.
  public Fixture {
    params = params == null || params.stream().allMatch(Map::isEmpty) ? List.of() : params;
    limits =
        limits == null || limits.stream().allMatch(SeatLimits.USUAL::equals) ? List.of() : limits;
  }

  /** Makes a fixture in which no bot has parameters or limits of its own. */
  public Fixture(
      String tournament,
      long id,
      long block,
      int round,
      List<Player> players,
      List<Integer> seeds) {
    this(tournament, id, block, round, players, seeds, List.of(), List.of());
  }

  public Map<String, BigDecimal> paramsOf(int seat) {
    return params.isEmpty() ? Map.of() : params.get(seat);
  }

  /** Returns this fixture with these parameters for a seat, unless the seat has some already. */
  public Fixture withDefaultParams(int seat, Map<String, BigDecimal> values) {
    if (values.isEmpty() || !paramsOf(seat).isEmpty()) {
      return this;
    }
    List<Map<String, BigDecimal>> all =
        IntStream.range(0, players.size()).mapToObj(s -> s == seat ? values : paramsOf(s)).toList();
    return new Fixture(tournament, id, block, round, players, seeds, all, limits);
  }

  public SeatLimits limitsOf(int seat) {
    return limits.isEmpty() ? SeatLimits.USUAL : limits.get(seat);
  }

  public Fixture withLimits(List<SeatLimits> bySeat) {
    return new Fixture(tournament, id, block, round, players, seeds, params, bySeat);
  }

  public List<String> names() {
    return players.stream().map(Player::name).toList();
  }
}
