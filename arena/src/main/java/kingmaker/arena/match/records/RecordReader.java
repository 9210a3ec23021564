package kingmaker.arena.match.records;

import com.google.gson.JsonElement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.JsonFields;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Rules;

/**
 * Reads what {@link RecordWriter} writes, and records made elsewhere that leave out what has a
 * default. A mistake is a {@link BadInputException} to which the caller adds the place.
 */
public final class RecordReader {
  private RecordReader() {}

  public static GameRecord game(JsonFields json, Games games) {
    if (json.whole("format", RecordWriter.FORMAT) > RecordWriter.FORMAT) {
      throw new BadInputException(
          "the record has format " + json.whole("format") + ", which needs a newer Kingmaker");
    }
    List<String> names = json.strings("players");
    int seats = names.size();
    Rules defaults = Rules.of(games.get(json.string("game")));
    String variant = json.string("variant", defaults.variant());
    Rules rules = new Rules(defaults.game(), variant, seats, json.flags("options"));
    GameConditions conditions =
        new GameConditions(
            rules.game().id(),
            variant,
            rules.options(),
            seats,
            json.has("start") ? json.string("start") : rules.start().position(),
            json.count("max_plies", rules.game().defaultMaxPlies(rules)),
            time(json));
    return new GameRecord(
        fixture(json, names),
        conditions,
        json.count("opening_plies", 0),
        plies(json),
        new Outcome(
            aligned("ranks", json.counts("ranks"), seats, "players"), json.string("reason")),
        json.has("forfeits") ? forfeits(json) : List.of(),
        json.has("worker") ? json.string("worker") : null);
  }

  public static GameConditions conditions(String text) {
    JsonFields json = JsonFields.parse(text);
    return new GameConditions(
        json.string("game"),
        json.string("variant"),
        json.flags("options"),
        json.count("seats"),
        json.string("start"),
        json.count("max_plies"),
        time(json));
  }

  public static List<Forfeit> forfeits(String array) {
    return forfeits(JsonFields.parse("{\"forfeits\":" + array + "}"));
  }

  private static List<Forfeit> forfeits(JsonFields json) {
    return json.objects("forfeits").stream()
        .map(
            forfeit ->
                new Forfeit(
                    forfeit.count("seat"),
                    forfeit.count("ply"),
                    named(Forfeit.Cause.class, "cause", forfeit.string("cause")),
                    named(Forfeit.Stage.class, "stage", forfeit.string("stage", "turn")),
                    new ForfeitText(
                        forfeit.string("detail", ""),
                        forfeit.has("public_detail") ? forfeit.string("public_detail") : null,
                        forfeit.string("log_excerpt", ""))))
        .toList();
  }

  private static <E extends Enum<E>> E named(Class<E> type, String field, String label) {
    return Forfeit.named(type, label)
        .orElseThrow(
            () ->
                new BadInputException(
                    "a forfeit's \"%s\" is one of %s, not \"%s\""
                        .formatted(field, Arrays.toString(type.getEnumConstants()), label)));
  }

  private static Fixture fixture(JsonFields json, List<String> names) {
    int seats = names.size();
    List<String> fingerprints =
        json.has("fingerprints")
            ? aligned("fingerprints", json.strings("fingerprints"), seats, "players")
            : Collections.nCopies(seats, "");
    List<Player> players = new ArrayList<>();
    for (int seat = 0; seat < seats; seat++) {
      players.add(new Player(names.get(seat), fingerprints.get(seat)));
    }
    return new Fixture(
        json.string("tournament", ""),
        json.whole("id", 0),
        json.whole("block", 0),
        json.count("round", 1),
        players,
        json.has("seeds")
            ? aligned("seeds", json.counts("seeds"), seats, "players")
            : Collections.nCopies(seats, 0));
  }

  private static TimeControl time(JsonFields record) {
    if (!record.has("time")) {
      return TimeControl.perMove(TimeControl.DEFAULT_MOVE_MS);
    }
    JsonFields time = record.fields("time");
    long move = time.whole("move_ms", 0);
    long bank = time.whole("bank_ms", 0);
    if ((move > 0) == (bank > 0)) {
      throw new BadInputException("\"time\" must have either \"move_ms\" or \"bank_ms\"");
    }
    return new TimeControl(move, bank, time.whole("increment_ms", 0), time.whole("grace_ms", 0));
  }

  private static List<Ply> plies(JsonFields json) {
    List<String> moves = json.strings("moves");
    List<Double> times =
        json.has("times_ms")
            ? aligned("times_ms", json.amounts("times_ms"), moves.size(), "moves")
            : Collections.nCopies(moves.size(), 0.0);
    List<JsonElement> infos = json.has("info") ? json.list("info", item -> item) : List.of();
    List<Ply> plies = new ArrayList<>();
    for (int i = 0; i < moves.size(); i++) {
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
