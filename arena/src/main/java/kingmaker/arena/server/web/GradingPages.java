package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.ORGANISER;
import static kingmaker.arena.server.web.Audience.STAFF;
import static kingmaker.arena.server.web.Route.post;

import io.javalin.http.UploadedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Rulings;
import kingmaker.arena.server.ladder.BackgroundServices;
import kingmaker.arena.util.text.Words;

/**
 * The forms on Manage for the class's grades, the organiser's staff bots and the server's warnings.
 */
final class GradingPages {
  private final CompetitionServices services;
  private final BackgroundServices background;
  private final Consumer<RequestContext> managePage;

  GradingPages(
      CompetitionServices services,
      BackgroundServices background,
      Consumer<RequestContext> managePage) {
    this.services = services;
    this.background = background;
    this.managePage = managePage;
  }

  List<Route> routes() {
    Rulings rulings = services.rulings();
    return List.of(
        route("/grades/release", ORGANISER, "Each team can see its grade.", this::release),
        route(
            "/grades/hide",
            ORGANISER,
            "The grades are hidden.",
            request -> rulings.setGradesReleased(request.actor(), request.competition(), false)),
        route(
            "/grades/complete",
            STAFF,
            "Any missing grading games are being played.",
            request -> rulings.completeGrading(request.actor(), request.competition())),
        route(
                "/staff/versions",
                ORGANISER,
                "The staff bot is received, and is being checked.",
                this::upload)
            .withFile(request -> request.competition().settings().quotas().uploadBytes()),
        route(
            "/warnings/clear",
            ORGANISER,
            "The warnings are cleared.",
            request -> background.warnings().clear()));
  }

  private Route route(
      String path, Audience audience, String notice, Consumer<RequestContext> action) {
    return post(
            "/c/{competition}" + path,
            audience,
            request -> {
              action.accept(request);
              OrganiserPages.back(request, notice);
            })
        .orShow(managePage);
  }

  private void release(RequestContext request) {
    List<String> consequences =
        new ArrayList<>(
            List.of(
                "Each team sees its own mark, any adjustment with its reason, and its games against"
                    + " the staff bots that are not hidden.",
                "A team that is graded later sees its mark at once, even if it may still upload."));
    int incomplete = services.grades().incomplete(request.actor(), request.competition()).size();
    if (incomplete > 0) {
      consequences.add("The mark is still incomplete for " + Words.count(incomplete, "team") + ".");
    }
    request.confirm(new Confirmation("Release the grades?", consequences, "Release"));
    services.rulings().setGradesReleased(request.actor(), request.competition(), true);
  }

  private void upload(RequestContext request) {
    UploadedFile file = RequestBody.file(request.http(), "file");
    services
        .staffUploads()
        .upload(
            request.actor(),
            request.competition(),
            request.field("bot"),
            file.filename(),
            RequestBody.content(file));
  }
}
