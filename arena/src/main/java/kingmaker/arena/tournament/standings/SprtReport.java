package kingmaker.arena.tournament.standings;

import static kingmaker.arena.tournament.standings.Figures.brief;
import static kingmaker.arena.tournament.standings.Figures.fixed;

import com.google.gson.JsonObject;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import kingmaker.arena.rating.MatchCounts;
import kingmaker.arena.rating.Sprt;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.Words;
import org.jspecify.annotations.Nullable;

/** The current state of an SPRT, from the side of the bot whose results were counted. */
public record SprtReport(Sprt test, MatchCounts counts) {
  private static final double CLEAR_LEAD = 0.975;

  private record Summary(
      BigDecimal llr,
      BigDecimal lower,
      BigDecimal upper,
      String verdict,
      @Nullable BigDecimal elo,
      @Nullable BigDecimal eloError,
      @Nullable BigDecimal los,
      long games,
      Optional<List<Long>> pairs,
      Optional<List<Long>> wdl,
      Optional<List<Long>> blocks,
      String model,
      double elo0,
      double elo1,
      double alpha,
      double beta) {}

  public JsonObject json() {
    double llr = test.llr(counts);
    return Json.object(
        new Summary(
            brief(llr, 6),
            brief(test.lower(), 6),
            brief(test.upper(), 6),
            name(test.verdict(llr)),
            rounded(counts.elo()),
            rounded(counts.eloError()),
            rounded(counts.los()),
            counts.games(),
            inPairs() ? Optional.of(given()) : Optional.empty(),
            counts.gamesPerOutcome() == 1 ? Optional.of(given()) : Optional.empty(),
            counts.gamesPerOutcome() > 2 ? Optional.of(given()) : Optional.empty(),
            name(test.model()),
            test.elo0(),
            test.elo1(),
            test.alpha(),
            test.beta()));
  }

  /** Prints the figures, and then in words which bot is stronger and by how much. */
  public void print(String bot, String opponent, PrintWriter out) {
    double llr = test.llr(counts);
    String outcomes = inPairs() ? "pairs worth 0, 0.5, 1, 1.5, 2" : "won, drawn, lost";
    String detail =
        counts.gamesPerOutcome() > 2
            ? "%s, with %s%% of the points against the other seats"
                .formatted(Words.count(counts.total(), "block"), fixed(100 * counts.score(), 1))
            : outcomes + ": " + join(given());
    out.println("Games  " + counts.games() + " (" + detail + ")");
    out.printf(
        "Test   H0 %s against H1 %s %s Elo, alpha %s, beta %s%n",
        signed(test.elo0()),
        signed(test.elo1()),
        name(test.model()),
        brief(test.alpha(), 9).toPlainString(),
        brief(test.beta(), 9).toPlainString());
    out.printf(
        "LLR    %s (H0 at %s, H1 at %s)%n%n",
        fixed(llr, 2), fixed(test.lower(), 2), fixed(test.upper(), 2));
    out.println(Printable.line(verdict(test.verdict(llr), bot)));
    out.println(Printable.line(lead(bot, opponent)));
  }

  private String verdict(Sprt.Verdict verdict, String bot) {
    String claim = "%s accepted: the lead of %s is %s rather than %s %s Elo.";
    String elo0 = signed(test.elo0());
    String elo1 = signed(test.elo1());
    return switch (verdict) {
      case H1 -> claim.formatted("H1", bot, elo1 + " or more", elo0, name(test.model()));
      case H0 -> claim.formatted("H0", bot, elo0 + " or less", elo1, name(test.model()));
      case CONTINUE -> "No verdict yet: the test needs more games.";
    };
  }

  private String lead(String bot, String opponent) {
    if (counts.total() == 0) {
      return "No game has been played.";
    }
    if (counts.score() == 0.5) {
      return "Neither is ahead: " + bot + " and " + opponent + " are level" + error() + ".";
    }
    boolean ahead = counts.score() > 0.5;
    String leader = ahead ? bot : opponent;
    String trailer = ahead ? opponent : bot;
    Double elo = counts.elo();
    if (elo == null) {
      return "A clean sweep: %s won every game against %s, so its lead has no Elo figure."
          .formatted(leader, trailer);
    }
    String by = fixed(Math.abs(elo), 1) + " Elo" + error();
    Double los = counts.los();
    if (los == null) {
      return "So far " + leader + " leads " + trailer + " by " + by + ".";
    }
    double likelihood = ahead ? los : 1 - los;
    String words =
        likelihood >= CLEAR_LEAD
            ? "On these games %s is stronger than %s by %s, with likelihood %s."
            : "On these games %s leads %s by %s, which may be luck: it is stronger with likelihood"
                + " %s.";
    return words.formatted(leader, trailer, by, Figures.likelihood(likelihood));
  }

  private String error() {
    Double error = counts.eloError();
    return error == null ? "" : " (+/- " + fixed(Math.max(0.1, error), 1) + " at 95%)";
  }

  private boolean inPairs() {
    return counts.gamesPerOutcome() == 2;
  }

  /** Returns the counts in the order in which users give them. */
  private List<Long> given() {
    List<Long> worstFirst = counts.counts();
    return counts.gamesPerOutcome() > 1
        ? worstFirst
        : List.of(worstFirst.get(2), worstFirst.get(1), worstFirst.get(0));
  }

  private static String join(List<Long> numbers) {
    return String.join(", ", numbers.stream().map(String::valueOf).toList());
  }

  private static String signed(double elo) {
    return (elo > 0 ? "+" : "") + brief(elo, 3);
  }

  private static String name(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }

  private static @Nullable BigDecimal rounded(@Nullable Double figure) {
    return figure == null ? null : brief(figure, 6);
  }
}
