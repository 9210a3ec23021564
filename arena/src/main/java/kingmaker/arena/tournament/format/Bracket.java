package kingmaker.arena.tournament.format;

import static kingmaker.arena.tournament.standings.Figures.brief;

import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.tournament.format.BracketMatch.Side;
import kingmaker.arena.util.input.Json;
import org.jspecify.annotations.Nullable;

/** A knockout's matches as standings, as text and as JSON. The last match is the final. */
record Bracket(List<BracketMatch> matches) {
  /** A bot, and the last match that it reached. */
  private record LastMatch(Side side, int stage, boolean out) {}

  RatingOptions shape(RatingOptions scoring) {
    Map<String, LastMatch> reaches = new HashMap<>();
    for (BracketMatch match : matches) {
      for (Side side : sides(match)) {
        boolean out = match.winner() != null && !side.name().equals(match.winner());
        reaches.put(side.name(), new LastMatch(side, match.stage(), out));
      }
    }
    Map<String, Integer> seeds = new HashMap<>();
    Map<String, String> reached = new HashMap<>();
    reaches.forEach(
        (name, reach) -> {
          seeds.put(name, reach.side().seed());
          reached.put(name, name.equals(last().winner()) ? "winner" : stageName(reach.stage()));
        });
    Comparator<LastMatch> order =
        Comparator.<LastMatch>comparingInt(reach -> -reach.stage())
            .thenComparing(LastMatch::out)
            .thenComparingDouble(reach -> -reach.side().points())
            .thenComparingInt(reach -> reach.side().seed());
    return scoring
        .withFinalOrder(reaches.values().stream().sorted(order).map(r -> r.side().name()).toList())
        .withColumn("seed", seeds)
        .withColumn("reached", reached);
  }

  /** Returns the name of the first stage that has an open match. */
  String currentStage() {
    return stageName(
        matches.stream().filter(m -> m.winner() == null).findFirst().orElse(last()).stage());
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>();
    lines.add("Ranked by the stage reached, then by points in the last match, then by seed.");
    int stage = 0;
    for (BracketMatch match : matches) {
      if (match.stage() > stage) {
        stage = match.stage();
        String name = stageName(stage);
        lines.add("");
        lines.add(Character.toUpperCase(name.charAt(0)) + name.substring(1));
      }
      lines.add("  " + line(match));
    }
    lines.add("");
    lines.add(last().winner() == null ? "No winner yet." : "Winner: " + last().winner());
    return lines;
  }

  JsonObject json() {
    record BotJson(String name, int seed, BigDecimal points) {}
    record MatchJson(
        int stage, List<BotJson> bots, boolean bye, @Nullable String winner, String note) {}
    record BracketJson(@Nullable String winner, List<MatchJson> bracket) {}
    List<MatchJson> all = new ArrayList<>();
    for (BracketMatch match : matches) {
      List<BotJson> bots =
          sides(match).stream()
              .map(side -> new BotJson(side.name(), side.seed(), brief(side.points(), 4)))
              .toList();
      all.add(new MatchJson(match.stage(), bots, match.bye(), match.winner(), match.note()));
    }
    return Json.object(new BracketJson(last().winner(), all));
  }

  private static String line(BracketMatch match) {
    Side first = match.first();
    Side second = match.second();
    if (first == null || second == null) {
      return label(first) + (match.bye() ? " has a bye" : " meets " + label(second));
    }
    boolean secondWon = second.name().equals(match.winner());
    Side left = secondWon ? second : first;
    Side right = secondWon ? first : second;
    return "%s %s %s, %s to %s%s"
        .formatted(
            label(left),
            match.winner() == null ? "meets" : "beats",
            label(right),
            brief(left.points(), 4),
            brief(right.points(), 4),
            match.note().isEmpty() ? "" : " (" + match.note() + ")");
  }

  private static String label(@Nullable Side side) {
    return side == null ? "?" : side.name() + " [" + side.seed() + "]";
  }

  private static List<Side> sides(BracketMatch match) {
    return Stream.of(match.first(), match.second()).filter(Objects::nonNull).toList();
  }

  private String stageName(int stage) {
    int places = 2 << (last().stage() - stage);
    return switch (places) {
      case 2 -> "final";
      case 4 -> "semi-finals";
      case 8 -> "quarter-finals";
      default -> "last " + places;
    };
  }

  private BracketMatch last() {
    return matches.get(matches.size() - 1);
  }
}
