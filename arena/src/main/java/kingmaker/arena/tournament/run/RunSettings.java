package kingmaker.arena.tournament.run;

import com.google.gson.JsonObject;
import java.util.Locale;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.store.Edition;
import kingmaker.arena.tournament.format.Format;
import kingmaker.arena.tournament.format.Formats;
import kingmaker.arena.util.input.JsonFields;

/** What each run may set anew: how much is played, and how it is scored and graded. */
public record RunSettings(Format format, RatingOptions scoring, Classroom classroom) {
  public RunSettings(Format format, RatingOptions scoring) {
    this(format, scoring, Classroom.NONE);
  }

  public static RunSettings of(Edition edition) {
    JsonFields json = JsonFields.parse(edition.plan());
    JsonObject values = json.object();
    RatingOptions scoring =
        RatingOptions.defaults()
            .withOrder(
                RatingOptions.Order.valueOf(json.string("rank_by").toUpperCase(Locale.ROOT)));
    if (json.has("anchor")) {
      scoring = scoring.withAnchor(json.string("anchor"), values.get("anchor_elo").getAsDouble());
    }
    if (json.has("k_factor")) {
      scoring = scoring.withKFactor(values.get("k_factor").getAsDouble());
    }
    if (json.has("win")) {
      scoring =
          scoring.withPoints(
              values.get("win").getAsDouble(),
              values.get("draw").getAsDouble(),
              values.get("loss").getAsDouble());
    }
    return new RunSettings(
        Formats.restore(json.string("format"), json.fields("settings")),
        scoring,
        json.has("class") ? Classroom.of(values.get("class")) : Classroom.NONE);
  }

  String toJson() {
    JsonObject json = new JsonObject();
    json.addProperty("format", format.name());
    json.add("settings", format.settings());
    json.addProperty("rank_by", scoring.order().name().toLowerCase(Locale.ROOT));
    json.addProperty("k_factor", scoring.kFactor());
    RatingOptions.Anchor anchor = scoring.anchor();
    if (anchor != null) {
      json.addProperty("anchor", anchor.name());
      json.addProperty("anchor_elo", anchor.elo());
    }
    RatingOptions.Points points = scoring.points();
    if (points != null) {
      json.addProperty("win", points.win());
      json.addProperty("draw", points.draw());
      json.addProperty("loss", points.loss());
    }
    if (!classroom.equals(Classroom.NONE)) {
      json.add("class", classroom.toJson());
    }
    return json.toString();
  }
}
