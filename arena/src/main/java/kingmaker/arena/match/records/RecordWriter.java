package kingmaker.arena.match.records;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.ScoreText;

/** Writes records as JSON. {@link RecordReader} reads them back. */
public final class RecordWriter {
  public static final int FORMAT = 1;

  /** Whether a stored game counts in the standings, and if not, why. */
  public enum Standing {
    COUNTS,
    SUPERSEDED,
    WITHDRAWN
  }

  private interface Body {
    void write(JsonWriter json) throws IOException;
  }

  private RecordWriter() {}

  public static String game(GameRecord game, Standing standing) {
    return text(
        json -> {
          Fixture fixture = game.fixture();
          GameConditions conditions = game.conditions();
          json.beginObject().name("format").value(FORMAT);
          json.name("id").value(fixture.id()).name("block").value(fixture.block());
          json.name("tournament").value(fixture.tournament()).name("round").value(fixture.round());
          rules(json, conditions);
          strings(json.name("players"), fixture.names());
          strings(
              json.name("fingerprints"),
              fixture.players().stream().map(Player::fingerprint).toList());
          numbers(json.name("seeds"), fixture.seeds());
          if (!fixture.params().isEmpty()) {
            json.name("params").jsonValue(Json.write(fixture.params()));
          }
          if (!fixture.limits().isEmpty()) {
            json.name("limits").jsonValue(limits(fixture));
          }
          json.name("opening_plies").value(game.openingPlies());
          plies(json, game);
          numbers(json.name("ranks"), game.outcome().ranks());
          if (!game.outcome().scores().isEmpty()) {
            json.name("scores").beginArray();
            for (double score : game.outcome().scores()) {
              json.jsonValue(ScoreText.exact(score));
            }
            json.endArray();
          }
          json.name("reason").value(game.outcome().reason());
          json.name("forfeits").jsonValue(forfeits(game.forfeits(), false));
          if (game.worker() != null) {
            json.name("worker").value(game.worker());
          }
          switch (standing) {
            case SUPERSEDED -> json.name("superseded").value(true);
            case WITHDRAWN -> json.name("withdrawn").value(true);
            case COUNTS -> {}
          }
          json.endObject();
        });
  }

  public static String conditions(GameConditions conditions) {
    return text(
        json -> {
          rules(json.beginObject(), conditions);
          if (!conditions.gameDigest().isEmpty()) {
            json.name("game_digest").value(conditions.gameDigest());
          }
          json.name("seats").value(conditions.players()).endObject();
        });
  }

  /** Returns a record's {@code limits}. */
  public static String limits(Fixture fixture) {
    return Json.write(fixture.limits().stream().map(SeatLimits::byKey).toList());
  }

  /** Returns forfeits as the database keeps them: a record's fields, and all of their texts. */
  public static String forfeits(List<Forfeit> forfeits) {
    return forfeits(forfeits, true);
  }

  private static String forfeits(List<Forfeit> forfeits, boolean forDatabase) {
    return text(
        json -> {
          json.beginArray();
          for (Forfeit forfeit : forfeits) {
            json.beginObject().name("seat").value(forfeit.seat()).name("ply").value(forfeit.ply());
            json.name("cause").value(forfeit.cause().toString());
            json.name("stage").value(forfeit.stage().toString());
            json.name("detail").value(forfeit.detail());
            if (forDatabase && forfeit.text().publicDetail() != null) {
              json.name("public_detail").value(forfeit.text().publicDetail());
              json.name("log_excerpt").value(forfeit.text().logExcerpt());
            }
            json.endObject();
          }
          json.endArray();
        });
  }

  private static void rules(JsonWriter json, GameConditions conditions) throws IOException {
    json.name("game").value(conditions.game()).name("variant").value(conditions.variant());
    json.name("options").beginObject();
    for (Map.Entry<String, Object> option : conditions.allOptions().entrySet()) {
      json.name(option.getKey()).jsonValue(option.getValue().toString());
    }
    json.endObject();
    if (!conditions.traits().equals(GameTraits.NONE)) {
      strings(json.name("traits"), conditions.traits().names());
      json.name("draws_by_repetition").value(conditions.traits().drawsByRepetition());
    }
    json.name("start").value(conditions.start()).name("max_plies").value(conditions.maxPlies());
    TimeControl time = conditions.time();
    json.name("time").beginObject();
    if (time.hasBank()) {
      json.name("bank_ms").value(time.bankMs()).name("increment_ms").value(time.incrementMs());
    } else {
      json.name("move_ms").value(time.moveMs());
    }
    json.name("grace_ms").value(time.graceMs()).endObject();
  }

  private static void plies(JsonWriter json, GameRecord game) throws IOException {
    strings(json.name("moves"), game.moves());
    json.name("times_ms").beginArray();
    for (Ply ply : game.plies()) {
      json.jsonValue(BigDecimal.valueOf(ply.micros(), 3).stripTrailingZeros().toPlainString());
    }
    json.endArray().name("info").beginArray();
    for (Ply ply : game.plies()) {
      json.jsonValue(ply.info());
    }
    json.endArray();
  }

  private static void strings(JsonWriter json, List<String> values) throws IOException {
    json.beginArray();
    for (String value : values) {
      json.value(value);
    }
    json.endArray();
  }

  private static void numbers(JsonWriter json, List<Integer> values) throws IOException {
    json.beginArray();
    for (int value : values) {
      json.value(value);
    }
    json.endArray();
  }

  private static String text(Body body) {
    StringWriter text = new StringWriter();
    try {
      body.write(new JsonWriter(text));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }
}
