package kingmaker.arena.tournament.format;

import static kingmaker.arena.tournament.standings.Figures.brief;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.rating.Sprt;
import kingmaker.arena.util.input.Json;

/**
 * Two bots play blocks of games until a sequential test says whether the first is the better.
 *
 * @param rounds the most blocks to play
 */
public record SprtMatch(Sprt test, int rounds) implements Format {
  static final String NAME = "sprt";

  private record Stored(
      int rounds, double elo0, double elo1, double alpha, double beta, String model) {}

  /** A lead of this much normalized Elo is one standard deviation of a game. */
  private static final double ELO_A_DEVIATION = 800 / Math.log(10);

  /**
   * Returns the default cap on pairs: five times the test's worst-case mean length, rounded up to
   * thousands. The worst case is a true lead halfway between the hypotheses.
   */
  public static double generousRounds(Sprt test) {
    double gap = (test.elo1() - test.elo0()) / ELO_A_DEVIATION;
    double pairs = -test.lower() * test.upper() / (gap * gap) / 2;
    return 1000 * Math.ceil(5 * pairs / 1000);
  }

  static SprtMatch restore(JsonObject settings) {
    Stored stored = Json.read(settings, Stored.class);
    Sprt.Model model = Sprt.Model.valueOf(stored.model().toUpperCase(Locale.ROOT));
    return new SprtMatch(
        new Sprt(stored.elo0(), stored.elo1(), stored.alpha(), stored.beta(), model),
        stored.rounds());
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public JsonObject settings() {
    return Json.object(
        new Stored(rounds, test.elo0(), test.elo1(), test.alpha(), test.beta(), model()));
  }

  @Override
  public long blocks(Participants field) {
    return rounds;
  }

  @Override
  public boolean followsResults() {
    return true;
  }

  /** The error rates hold only for a test that was chosen before its games were seen. */
  @Override
  public Optional<String> objectionToChangeFrom(Format before) {
    if (!(before instanceof SprtMatch was)) {
      return Optional.empty();
    }
    Map<String, String> old = was.fixedSettings();
    List<String> changes = new ArrayList<>();
    fixedSettings()
        .forEach(
            (key, value) -> {
              if (!value.equals(old.get(key))) {
                changes.add("sprt.%s was %s and is now %s".formatted(key, old.get(key), value));
              }
            });
    return changes.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", changes));
  }

  @Override
  public List<String> remarks(Participants field) {
    return List.of(
        "Testing whether %s leads %s by %s or by %s %s Elo. Most tests end long before the cap."
            .formatted(
                field.names().get(0),
                field.names().get(1),
                plain(test.elo0()),
                plain(test.elo1()),
                model()));
  }

  @Override
  public SprtScheduler begin(Participants field, RatingOptions scoring) {
    return new SprtScheduler(field, test, rounds, scoring.rateBy());
  }

  private Map<String, String> fixedSettings() {
    Map<String, String> fixedSettings = new LinkedHashMap<>();
    fixedSettings.put("elo0", plain(test.elo0()));
    fixedSettings.put("elo1", plain(test.elo1()));
    fixedSettings.put("alpha", plain(test.alpha()));
    fixedSettings.put("beta", plain(test.beta()));

    fixedSettings.put("model", model());
    return fixedSettings;
  }

  private String model() {
    return test.model().name().toLowerCase(Locale.ROOT);
  }

  private static String plain(double number) {
    return brief(number, 12).toPlainString();
  }
}
