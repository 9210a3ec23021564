package kingmaker.arena.config;

import java.util.List;
import java.util.Optional;
import kingmaker.arena.rating.Elo;
import kingmaker.arena.rating.RateBy;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.tournament.format.Format;
import kingmaker.arena.util.input.SettingsSource;
import kingmaker.arena.util.input.TomlSection;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.Trait;

/** The keys for ratings, points and the order of the standings. */
public final class ScoringKeys {
  static final List<String> KEYS =
      List.of("anchor", "anchor_elo", "k_factor", "rank_by", "rate_by", "points");

  private ScoringKeys() {}

  static RatingOptions scoring(TomlSection file, List<String> names, Rules rules, Format format) {
    RatingOptions scoring =
        RatingOptions.defaults().withOrder(order(file, rules, format.followsResults()));
    scoring = rateBy(file).map(scoring::withRateBy).orElse(scoring);
    Optional<String> anchor = file.string("anchor");
    if (anchor.isPresent()) {
      if (!names.contains(anchor.get())) {
        throw file.problem(
            "anchor", "no bot is named \"" + anchor.get() + "\": name one of the [[bots]]");
      }
      double elo = file.number("anchor_elo", -100_000, 100_000).orElse(Elo.MEAN);
      scoring = scoring.withAnchor(anchor.get(), elo);
    } else if (file.has("anchor_elo")) {
      throw file.problem("anchor_elo", "anchor_elo is the rating of one bot: name it with anchor");
    }
    if (file.has("k_factor")) {
      scoring = scoring.withKFactor(file.number("k_factor", 0.001, 1000).orElseThrow());
    }
    return file.has("points") ? withPoints(scoring, file.section("points")) : scoring;
  }

  /** Returns how ranks count, if the user has chosen. */
  public static Optional<RateBy> rateBy(SettingsSource source) {
    Optional<String> given = source.string("rate_by");
    Optional<RateBy> method = given.flatMap(RateBy::named);
    if (given.isPresent() && method.isEmpty()) {
      throw source.problem(
          "rate_by",
          "%s is \"wins\" or \"ranks\", not \"%s\"".formatted(source.name("rate_by"), given.get()));
    }
    return method;
  }

  /** Returns what decides the ranks, which must suit the game and the format. */
  public static RatingOptions.Order order(
      SettingsSource source, Rules rules, boolean formatFollowsResults) {
    RatingOptions.Order order = order(source);
    String setting = source.nameWithValue("rank_by", "score");
    if (order == RatingOptions.Order.SCORE && !rules.has(Trait.SCORES)) {
      throw source.problem(
          "rank_by", setting + " needs a game with scores, and " + rules.game().id() + " has none");
    }
    if (order == RatingOptions.Order.SCORE && formatFollowsResults) {
      throw source.problem(
          "rank_by",
          setting
              + " needs a round-robin or a gauntlet, where results do not decide who plays whom");
    }
    return order;
  }

  private static RatingOptions.Order order(SettingsSource file) {
    String given = file.string("rank_by").orElse(file.has("points") ? "points" : "elo");
    return switch (FixedSettingsKeys.spelt(given, List.of("elo", "points", "score"))) {
      case "elo" -> RatingOptions.Order.ELO;
      case "points" -> RatingOptions.Order.POINTS;
      case "score" -> RatingOptions.Order.SCORE;
      default ->
          throw file.problem(
              "rank_by", "rank_by is \"elo\", \"points\" or \"score\", not \"" + given + "\"");
    };
  }

  private static RatingOptions withPoints(RatingOptions scoring, TomlSection points) {
    points.allowOnly("win", "draw", "loss");
    try {
      return scoring.withPoints(
          points.number("win", -1000, 1000).orElse(1),
          points.number("draw", -1000, 1000).orElse(0.5),
          points.number("loss", -1000, 1000).orElse(0));
    } catch (IllegalArgumentException e) {
      throw points.problem(String.valueOf(e.getMessage()));
    }
  }
}
