package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.ORGANISER;
import static kingmaker.arena.server.web.Audience.STAFF;
import static kingmaker.arena.server.web.EntryPages.ENTRY;
import static kingmaker.arena.server.web.Route.post;

import io.javalin.http.UploadedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Phase;
import kingmaker.arena.server.competition.Refusal;
import kingmaker.arena.server.competition.Rulings;
import kingmaker.arena.store.Team;

/** The staff's forms on a team's page: its deadline, its standing, its entry and its mark. */
final class RulingPages {
  private final CompetitionServices services;
  private final EntryPages entries;

  RulingPages(CompetitionServices services, EntryPages entries) {
    this.services = services;
    this.entries = entries;
  }

  List<Route> routes() {
    Rulings rulings = services.rulings();
    return List.of(
        route("/extend", STAFF, "The team's deadline is set.", this::extend),
        route("/disqualify", ORGANISER, "The team is disqualified.", this::disqualify),
        route(
            "/reinstate",
            ORGANISER,
            "The team is back in. It is graded like any other.",
            (request, team) -> services.teams().reinstate(request.actor(), team)),
        route("/staff/versions", STAFF, "The upload is received for the team.", this::upload)
            .withFile(request -> request.competition().settings().quotas().uploadBytes()),
        route(
            "/staff/activate",
            STAFF,
            "That version is the active one.",
            (request, team) ->
                services.versions().activateFor(request.actor(), team, request.field("number"))),
        route("/grade", STAFF, "The team is being graded.", this::grade),
        route(
            "/grade/rounds",
            STAFF,
            "The team's grading rounds are set.",
            (request, team) ->
                rulings.setExtraRounds(request.actor(), team, request.field("extra"))),
        route(
            "/grade/adjust",
            STAFF,
            "The adjustment is saved.",
            (request, team) ->
                rulings.adjust(
                    request.actor(), team, request.field("points"), request.field("why"))));
  }

  private Route route(
      String path, Audience audience, String notice, ObjLongConsumer<RequestContext> action) {
    return post(
            ENTRY + path,
            audience,
            request -> {
              Team team = request.team().team();
              if (team.staff()) {
                throw new Refusal.NotFound("That is a staff bot. Change it on Manage.");
              }
              action.accept(request, team.id());
              EntryPages.back(request, notice);
            })
        .orShow(entries::page);
  }

  /** A blank time takes the extension back. Without the field {@code final}, the final waits. */
  private void extend(RequestContext request, long team) {
    if (!request.field("until").isBlank()) {
      services
          .rulings()
          .extend(
              request.actor(),
              team,
              request.field("until"),
              !request.field("final").equals("goes-on"));
      return;
    }
    Competition competition = request.competition();
    List<String> consequences =
        new ArrayList<>(
            List.of(
                "No time was given, so the team's deadline is the class's: "
                    + competition.settings().deadline()
                    + "."));
    if (competition.phase() != Phase.OPEN) {
      consequences.add("That has passed, so the team is graded now, with the version that it has.");
    }
    if (competition.phase() == Phase.FROZEN) {
      consequences.add("The final begins at once, unless it waits for something else.");
    }
    request.confirmInBrowser(
        new Confirmation(
            "Leave this team without an extension?", consequences, "End the extension"));
    services.rulings().endExtension(request.actor(), team);
  }

  private void disqualify(RequestContext request, long team) {
    request.confirmInBrowser(
        new Confirmation(
            "Disqualify " + request.team().team().name() + "?",
            List.of(
                "The team leaves the ladder, cannot upload, and gets no points.",
                request.competition().phase().finalHasBegun()
                    ? "It is marked in the final and cannot win it. Its games there still count for"
                        + " the others, unless you play the final again."
                    : "It does not play in the final.",
                "You can reinstate it at any time."),
            "Disqualify"));
    services.teams().disqualify(request.actor(), team, request.field("reason"));
  }

  private void upload(RequestContext request, long team) {
    UploadedFile file = RequestBody.file(request.http(), "file");
    services
        .versions()
        .uploadFor(request.actor(), team, file.filename(), RequestBody.content(file));
  }

  private void grade(RequestContext request, long team) {
    request.confirm(
        new Confirmation(
            "Grade " + request.team().team().name() + " now?",
            List.of(
                "Its active version plays the staff bots. Its earlier grading games are set aside,"
                    + " not deleted, so its mark may change.",
                "If it has another version at its deadline, that one is graded then."),
            "Grade the team"));
    services.rulings().gradeAgain(request.actor(), team);
  }
}
