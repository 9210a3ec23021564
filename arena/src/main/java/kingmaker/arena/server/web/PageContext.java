package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.report.site.PageHeading;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionSettings;
import kingmaker.arena.store.Team;

/**
 * What every template knows about the request.
 *
 * @param within the competition that the page belongs to
 * @param own the visitor's team in it
 * @param isStaff whether the visitor is an organiser, or an assistant in it
 * @param formId tells this page's forms from those of any other, for {@link SentForms}
 * @param token supplies the CSRF token. A guest gets a cookie only if the page calls this.
 * @param notice what has just been done, or empty
 * @param problem why the form that was {@code sent} is refused, or empty
 */
public record PageContext(
    Actor actor,
    Optional<Competition> within,
    Optional<Team> own,
    boolean isStaff,
    String formId,
    Supplier<String> token,
    String notice,
    String problem,
    FormView sent) {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm:ss z", Locale.ENGLISH);

  public Competition competition() {
    return within.orElseThrow();
  }

  /** Returns the address of one of the competition's pages. */
  public String at(String rest) {
    return Links.to(competition()) + rest;
  }

  /** Returns the download of a file that is handed out. Its name has no spaces. */
  public String file(String name) {
    return at("/files/" + URLEncoder.encode(name, UTF_8));
  }

  public FormView form(String action) {
    return form(action, Map.of());
  }

  /** Returns the typed values if this form has just been refused, and else its initial values. */
  public FormView form(String action, Map<String, String> initial) {
    return !problem.isEmpty() && sent.action().equals(action)
        ? sent
        : new FormView(action, initial, "");
  }

  /** Writes a time in the competition's zone, or else in UTC. */
  public String time(Instant time) {
    return TIME.format(
        time.atZone(within.map(c -> c.settings().deadline().zone()).orElse(ZoneId.of("UTC"))));
  }

  /** Returns what is played, in one line. */
  public static String facts(Competition competition) {
    CompetitionSettings settings = competition.settings();
    TimeControl clock = settings.fixedSettings().conditions().time();
    return String.join(" · ", PageHeading.of("", settings.rules(), clock, true).facts());
  }

  public static String phase(Competition competition) {
    if (!competition.isActive()) {
      return "Archived";
    }
    return switch (competition.phase()) {
      case OPEN -> competition.paused() ? "Paused" : "Open";
      case FROZEN -> "Entries closed";
      case FINAL -> "Final under way";
      case FINISHED -> "Finished";
    };
  }
}
