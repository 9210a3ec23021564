package kingmaker.arena.server.web;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Stream;
import kingmaker.arena.server.competition.CompetitionGames;
import kingmaker.arena.server.competition.Refusal;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.GameFilter;
import kingmaker.arena.store.SeatResult;

/** Which games a page or the API is asked for. */
public record GameQuery(Stage stage, GameFilter filter, int limit) {
  private static final int USUAL_LIMIT = 50;

  /** The value of {@code version} for a team's active version. */
  public static final String ACTIVE = "active";

  /** The value of {@code result} for forfeited games, whatever their ranks. */
  public static final String FORFEIT = "forfeit";

  /** The values of {@code result}. */
  public static final List<String> RESULTS =
      Stream.concat(Stream.of(SeatResult.values()).map(SeatResult::toString), Stream.of(FORFEIT))
          .toList();

  static GameQuery of(RequestContext request) {
    Stage stage = choice(request, "stage", Stage.values()).orElse(Stage.LADDER);
    String result = choice(request, "result", RESULTS.toArray(String[]::new)).orElse("");
    GameFilter filter =
        new GameFilter(
            request.query("team"),
            Stream.of(SeatResult.values()).filter(each -> result.equals(each.toString())).findAny(),
            result.equals(FORFEIT),
            request.query("version").equals(ACTIVE)
                ? GameFilter.ACTIVE
                : (int) number(request, "version", Integer.MAX_VALUE).orElse(0),
            request.query("reason"),
            (int) number(request, "round", Integer.MAX_VALUE).orElse(0),
            number(request, "before", Long.MAX_VALUE).orElse(0));
    return new GameQuery(
        stage,
        filter,
        (int) number(request, "limit", CompetitionGames.MAX_PAGE).orElse(USUAL_LIMIT));
  }

  /** Returns the list that a replay was opened from. Its filters are in the replay's address. */
  static GameQuery aroundReplay(RequestContext request) {
    GameQuery query = of(request);
    return new GameQuery(stageInPath(request), query.filter, query.limit);
  }

  static Stage stageInPath(RequestContext request) {
    return Stage.named(request.path("stage")).orElseThrow(RequestContext::nothingHere);
  }

  CompetitionGames.Page run(RequestContext request) {
    return request
        .services()
        .archive()
        .games(request.actor(), request.competition(), stage, filter, limit);
  }

  /** Returns the filters as a form has them. */
  public Map<String, String> fields() {
    return Map.of(
        "stage", stage.toString(),
        "team", filter.bot(),
        "result",
            filter.result().map(SeatResult::toString).orElse(filter.forfeited() ? FORFEIT : ""),
        "version",
            switch (filter.version()) {
              case 0 -> "";
              case GameFilter.ACTIVE -> ACTIVE;
              default -> "" + filter.version();
            },
        "reason", filter.reason());
  }

  /** Returns the query for the same filters, from the newest game or from below an id. */
  public String from(long before) {
    List<String> parameters = new ArrayList<>();
    new TreeMap<>(fields()).forEach((key, value) -> parameters.addAll(List.of(key, value)));
    parameters.addAll(List.of("round", filter.round() == 0 ? "" : "" + filter.round()));
    parameters.addAll(List.of("limit", limit == USUAL_LIMIT ? "" : "" + limit));
    parameters.addAll(List.of("before", before == 0 ? "" : "" + before));
    return Links.query(parameters.toArray(String[]::new));
  }

  private static <E> Optional<E> choice(RequestContext request, String name, E[] choices) {
    String given = request.query(name);
    Optional<E> chosen = Stream.of(choices).filter(c -> given.equals(c.toString())).findAny();
    if (chosen.isEmpty() && !given.isEmpty()) {
      throw new Refusal.Invalid(name, name + " must be one of " + Arrays.toString(choices) + ".");
    }
    return chosen;
  }

  private static OptionalLong number(RequestContext request, String name, long most) {
    String given = request.query(name);
    if (given.isEmpty()) {
      return OptionalLong.empty();
    }
    if (!given.matches("[1-9]\\d{0,17}") || Long.parseLong(given) > most) {
      throw new Refusal.Invalid(name, name + " must be a whole number from 1 to " + most + ".");
    }
    return OptionalLong.of(Long.parseLong(given));
  }
}
