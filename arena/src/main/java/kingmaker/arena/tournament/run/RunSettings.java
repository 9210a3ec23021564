package kingmaker.arena.tournament.run;

import com.google.gson.JsonObject;
import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import kingmaker.arena.rating.RateBy;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.store.Edition;
import kingmaker.arena.tournament.format.Format;
import kingmaker.arena.tournament.format.Formats;
import kingmaker.arena.util.input.Json;
import org.jspecify.annotations.Nullable;

/** What each run may set anew: how much is played, and how it is scored and graded. */
public record RunSettings(
    Format format, RatingOptions scoring, Classroom classroom, List<BotVersion> versions) {
  /** The JSON in the database. The names of these components must not change. */
  private record Stored(
      String format,
      JsonObject settings,
      String rankBy,
      @Nullable Double kFactor,
      Optional<String> anchor,
      Optional<Double> anchorElo,
      Optional<Double> win,
      Optional<Double> draw,
      Optional<Double> loss,
      @SerializedName("class") Optional<Classroom> classroom,
      Optional<List<BotVersion>> versions,
      Optional<String> rateBy) {}

  public RunSettings(Format format, RatingOptions scoring) {
    this(format, scoring, Classroom.NONE);
  }

  public RunSettings(Format format, RatingOptions scoring, Classroom classroom) {
    this(format, scoring, classroom, List.of());
  }

  public static RunSettings of(Edition edition) {
    Stored stored = Json.read(edition.plan(), Stored.class);
    RatingOptions scoring =
        RatingOptions.defaults()
            .withOrder(RatingOptions.Order.valueOf(stored.rankBy().toUpperCase(Locale.ROOT)));
    scoring = stored.rateBy().flatMap(RateBy::named).map(scoring::withRateBy).orElse(scoring);
    if (stored.anchor().isPresent()) {
      scoring = scoring.withAnchor(stored.anchor().get(), stored.anchorElo().orElseThrow());
    }
    if (stored.kFactor() != null) {
      scoring = scoring.withKFactor(stored.kFactor());
    }
    if (stored.win().isPresent()) {
      scoring =
          scoring.withPoints(
              stored.win().get(), stored.draw().orElseThrow(), stored.loss().orElseThrow());
    }
    return new RunSettings(
        Formats.restore(stored.format(), stored.settings()),
        scoring,
        stored.classroom().orElse(Classroom.NONE),
        stored.versions().orElse(List.of()));
  }

  RunSettings withScoring(UnaryOperator<RatingOptions> change) {
    return new RunSettings(format, change.apply(scoring), classroom, versions);
  }

  String toJson() {
    Optional<RatingOptions.Anchor> anchor = Optional.ofNullable(scoring.anchor());
    Optional<RatingOptions.Points> points = Optional.ofNullable(scoring.points());
    return Json.write(
        new Stored(
            format.name(),
            format.settings(),
            scoring.order().name().toLowerCase(Locale.ROOT),
            scoring.kFactor(),
            anchor.map(RatingOptions.Anchor::name),
            anchor.map(RatingOptions.Anchor::elo),
            points.map(RatingOptions.Points::win),
            points.map(RatingOptions.Points::draw),
            points.map(RatingOptions.Points::loss),
            classroom.equals(Classroom.NONE) ? Optional.empty() : Optional.of(classroom),
            versions.isEmpty() ? Optional.empty() : Optional.of(versions),
            Optional.of(scoring.rateBy()).filter(by -> by != RateBy.RANKS).map(RateBy::toString)));
  }
}
