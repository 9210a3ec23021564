package kingmaker.arena.match.records;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.bot.build.GameDigest;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.Json;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Rules;

/**
 * Reads what {@link RecordWriter} writes, and records made elsewhere that leave out what has a
 * default. A mistake is a {@link BadInputException} to which the caller adds the place.
 */
public final class RecordReader {
  private record FormatJson(Optional<Long> format) {}

  private record GameJson(
      List<String> players,
      String game,
      Optional<String> variant,
      Optional<Map<String, JsonElement>> options,
      Optional<String> start,
      Optional<Integer> maxPlies,
      Optional<TimeJson> time,
      Optional<List<String>> fingerprints,
      Optional<String> tournament,
      Optional<Long> id,
      Optional<Long> block,
      Optional<Integer> round,
      Optional<List<Integer>> seeds,
      Optional<List<Map<String, BigDecimal>>> params,
      Optional<List<Map<String, Long>>> limits,
      Optional<Integer> openingPlies,
      List<String> moves,
      Optional<List<Double>> timesMs,
      Optional<List<JsonElement>> info,
      List<Integer> ranks,
      Optional<List<Double>> scores,
      String reason,
      Optional<List<ForfeitJson>> forfeits,
      Optional<String> worker) {}

  private record ConditionsJson(
      String game,
      String variant,
      Map<String, JsonElement> options,
      Optional<List<String>> traits,
      Optional<Boolean> drawsByRepetition,
      int seats,
      String start,
      int maxPlies,
      TimeJson time,
      Optional<String> gameDigest) {}

  private record TimeJson(
      Optional<Long> moveMs,
      Optional<Long> bankMs,
      Optional<Long> incrementMs,
      Optional<Long> graceMs) {}

  private record ParamsJson(List<Map<String, BigDecimal>> params) {}

  private record LimitsJson(List<Map<String, Long>> limits) {}

  private record ForfeitsJson(List<ForfeitJson> forfeits) {}

  private record ForfeitJson(
      int seat,
      int ply,
      String cause,
      Optional<String> stage,
      Optional<String> detail,
      Optional<String> publicDetail,
      Optional<String> logExcerpt) {}

  private RecordReader() {}

  public static GameRecord game(JsonObject object, Games games) {
    long format = Json.read(object, FormatJson.class).format().orElse(0L);
    if (format > RecordWriter.FORMAT) {
      throw new BadInputException(
          "the record has format " + format + ", which needs a newer Kingmaker");
    }
    GameJson json = Json.read(object, GameJson.class);
    int seats = json.players().size();
    Rules defaults = Rules.of(games.get(json.game()));
    String variant = json.variant().orElse(defaults.variant());
    Rules rules =
        GameOptions.read(json.options().orElse(Map.of())).rules(defaults.game(), variant, seats);
    GameConditions conditions =
        new GameConditions(
            rules.game().id(),
            variant,
            rules.options(),
            seats,
            json.start().orElseGet(() -> rules.start().position()),
            json.maxPlies().orElse(rules.game().defaultMaxPlies(rules)),
            json.time()
                .map(RecordReader::time)
                .orElse(TimeControl.perMove(TimeControl.DEFAULT_MOVE_MS)),
            rules.numbers(),
            GameTraits.of(rules),
            GameDigest.of(rules.game()));
    return new GameRecord(
        fixture(json),
        conditions,
        json.openingPlies().orElse(0),
        plies(json),
        new Outcome(
            aligned("ranks", json.ranks(), seats, "players"),
            json.reason(),
            json.scores()
                .map(scores -> aligned("scores", scores, seats, "players"))
                .orElse(List.of())),
        json.forfeits().orElse(List.of()).stream().map(RecordReader::forfeit).toList(),
        json.worker().orElse(null));
  }

  public static GameConditions conditions(String text) {
    ConditionsJson json = Json.read(text, ConditionsJson.class);
    GameOptions options = GameOptions.read(json.options());
    return new GameConditions(
        json.game(),
        json.variant(),
        options.switches(),
        json.seats(),
        json.start(),
        json.maxPlies(),
        time(json.time()),
        options.numbers(),
        GameTraits.named(json.traits().orElse(List.of()), json.drawsByRepetition().orElse(true)),
        json.gameDigest().orElse(""));
  }

  public static List<Forfeit> forfeits(String array) {
    ForfeitsJson json = Json.read("{\"forfeits\":" + array + "}", ForfeitsJson.class);
    return json.forfeits().stream().map(RecordReader::forfeit).toList();
  }

  /** Reads a record's {@code params}. */
  public static List<Map<String, BigDecimal>> params(String array) {
    return Json.read("{\"params\":" + array + "}", ParamsJson.class).params();
  }

  /** Reads a record's {@code limits}. */
  public static List<SeatLimits> limits(String array) {
    return Json.read("{\"limits\":" + array + "}", LimitsJson.class).limits().stream()
        .map(SeatLimits::of)
        .toList();
  }

  private static Forfeit forfeit(ForfeitJson json) {
    return new Forfeit(
        json.seat(),
        json.ply(),
        named(Forfeit.Cause.class, "cause", json.cause()),
        named(Forfeit.Stage.class, "stage", json.stage().orElse("turn")),
        new ForfeitText(
            json.detail().orElse(""),
            json.publicDetail().orElse(null),
            json.logExcerpt().orElse("")));
  }

  private static <E extends Enum<E>> E named(Class<E> type, String field, String label) {
    return Forfeit.named(type, label)
        .orElseThrow(
            () ->
                new BadInputException(
                    "a forfeit's \"%s\" is one of %s, not \"%s\""
                        .formatted(field, Arrays.toString(type.getEnumConstants()), label)));
  }

  private static Fixture fixture(GameJson json) {
    int seats = json.players().size();
    List<String> fingerprints = json.fingerprints().orElse(Collections.nCopies(seats, ""));
    aligned("fingerprints", fingerprints, seats, "players");
    List<Player> players = new ArrayList<>();
    for (int seat = 0; seat < seats; seat++) {
      players.add(new Player(json.players().get(seat), fingerprints.get(seat)));
    }
    return new Fixture(
        json.tournament().orElse(""),
        json.id().orElse(0L),
        json.block().orElse(0L),
        json.round().orElse(1),
        players,
        aligned("seeds", json.seeds().orElse(Collections.nCopies(seats, 0)), seats, "players"),
        json.params().map(params -> aligned("params", params, seats, "players")).orElse(List.of()),
        json
            .limits()
            .map(limits -> aligned("limits", limits, seats, "players"))
            .orElse(List.of())
            .stream()
            .map(SeatLimits::of)
            .toList());
  }

  private static TimeControl time(TimeJson time) {
    long move = time.moveMs().orElse(0L);
    long bank = time.bankMs().orElse(0L);
    if ((move > 0) == (bank > 0)) {
      throw new BadInputException("\"time\" must have either \"move_ms\" or \"bank_ms\"");
    }
    return new TimeControl(move, bank, time.incrementMs().orElse(0L), time.graceMs().orElse(0L));
  }

  private static List<Ply> plies(GameJson json) {
    List<String> moves = json.moves();
    List<Double> times = json.timesMs().orElse(Collections.nCopies(moves.size(), 0.0));
    aligned("times_ms", times, moves.size(), "moves");
    List<JsonElement> infos = json.info().orElse(List.of());
    List<Ply> plies = new ArrayList<>();
    for (int i = 0; i < moves.size(); i++) {
      if (times.get(i) < 0) {
        throw new BadInputException("\"times_ms\" takes numbers from 0, not " + times.get(i));
      }
      String info =
          i < infos.size() && infos.get(i).isJsonObject() ? infos.get(i).toString() : null;
      plies.add(new Ply(moves.get(i), Math.round(times.get(i) * 1000), info));
    }
    return plies;
  }

  private static <T> List<T> aligned(String name, List<T> items, int size, String other) {
    if (items.size() != size) {
      throw new BadInputException(
          "\"%s\" has %s entries, but \"%s\" has %s".formatted(name, items.size(), other, size));
    }
    return items;
  }
}
