package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.ORGANISER;
import static kingmaker.arena.server.web.Route.post;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionAdmin;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.CompetitionSettings;
import kingmaker.arena.server.competition.FinalControls;
import kingmaker.arena.server.competition.FinalEstimate;
import kingmaker.arena.server.competition.Refusal;
import kingmaker.arena.server.ladder.BackgroundServices;

/** The organiser's forms for closing and reopening a competition, and for its final. */
final class FinalPages {
  private final CompetitionServices services;
  private final BackgroundServices background;
  private final SettingsPages settings;
  private final Consumer<RequestContext> managePage;

  FinalPages(
      CompetitionServices services,
      BackgroundServices background,
      SettingsPages settings,
      Consumer<RequestContext> managePage) {
    this.services = services;
    this.background = background;
    this.settings = settings;
    this.managePage = managePage;
  }

  List<Route> routes() {
    FinalControls finals = services.finals();
    return List.of(
        route("/close", "Entries are closed.", this::close),
        route("/reopen", "The competition is open again.", this::reopen),
        route(
            "/final/pause",
            "The final is paused.",
            request -> finals.pause(request.actor(), request.competition())),
        route(
            "/final/resume",
            "The final goes on.",
            request -> finals.resume(request.actor(), request.competition())),
        route("/final/stop", "The final is stopped.", this::stop),
        route("/final/rounds", "The final has its new length.", this::setRounds),
        route("/final/restart", "The final will be played again.", this::restart));
  }

  /** Estimates the final of the request's competition under these settings. */
  static FinalEstimate estimate(
      RequestContext request, BackgroundServices background, CompetitionSettings settings) {
    Competition competition = request.competition();
    CompetitionAdmin admin = request.services().admin();
    long teams =
        competition.phase().finalHasBegun()
            ? admin.finals().finalists(competition).size()
            : admin.teams(competition).stream().filter(team -> !team.disqualified()).count();
    return background.estimate(settings, (int) teams);
  }

  private Route route(String path, String notice, Consumer<RequestContext> action) {
    return post(
            "/c/{competition}" + path,
            ORGANISER,
            request -> {
              action.accept(request);
              OrganiserPages.back(request, notice);
            })
        .orShow(managePage);
  }

  private void close(RequestContext request) {
    request.confirmInBrowser(
        new Confirmation(
            "Close the entries now?",
            List.of(
                "The deadline moves to now. Extensions and the late window still hold.",
                "Grading and the final begin once the last uploads are checked.",
                estimate(request, background, request.competition().settings()).toString(),
                "You can open the competition again later."),
            "Close the entries"));
    services.competitions().closeNow(request.actor(), request.competition());
  }

  private void reopen(RequestContext request) {
    Map<String, String> form = new HashMap<>(request.competition().settings().form());
    form.put("deadline", request.field("deadline"));
    if (request.competition().settings().deadline().local().equals(request.field("deadline"))) {
      throw new Refusal.Invalid("deadline", "Give a later deadline.");
    }
    settings.save(request, form, "Open the competition again?", "Reopen");
  }

  private void setRounds(RequestContext request) {
    if (request.field("rounds").isBlank() && request.field("games_per_bot").isBlank()) {
      throw new Refusal.Invalid("rounds", "Give the number of rounds.");
    }
    Map<String, String> form = new HashMap<>(request.competition().settings().form());
    form.put("games_per_bot", request.field("games_per_bot"));
    form.put("rounds", request.field("rounds"));
    settings.save(request, form, "Change the final's length?", "Change the length");
  }

  private void stop(RequestContext request) {
    request.confirm(
        new Confirmation(
            "Stop the final?",
            List.of(
                "The games played so far decide it, although some teams may have played more than"
                    + " others. To end on whole rounds, shorten it instead.",
                "Grading goes on, and you can let the final go on later."),
            "Stop the final"));
    services.finals().stop(request.actor(), request.competition());
  }

  private void restart(RequestContext request) {
    request.confirm(
        new Confirmation(
            "Play the final again?",
            List.of(
                "Its games so far are set aside, not deleted. Grades do not change.",
                "Every team that is not disqualified plays, with its active version. Late uploads"
                    + " are left out.",
                background
                    .estimate(
                        request.competition().settings(),
                        services.admin().active(request.competition()).size())
                    .toString()),
            "Play it again"));
    services.finals().restart(request.actor(), request.competition());
  }
}
