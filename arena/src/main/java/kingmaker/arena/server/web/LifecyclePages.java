package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.ORGANISER;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import java.util.List;
import java.util.Map;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Phase;

/** Copying, archiving and deleting a competition. */
final class LifecyclePages {
  private static final String COMPETITION = "/c/{competition}";

  private final CompetitionServices services;

  LifecyclePages(CompetitionServices services) {
    this.services = services;
  }

  List<Route> routes() {
    return List.of(
        get(COMPETITION + "/copy", ORGANISER, this::copyPage),
        post(COMPETITION + "/copy", ORGANISER, this::copy).orShow(this::copyPage),
        post(COMPETITION + "/archive", ORGANISER, request -> setArchived(request, true)),
        post(COMPETITION + "/restore", ORGANISER, request -> setArchived(request, false)),
        post(COMPETITION + "/delete", ORGANISER, this::delete));
  }

  private void copyPage(RequestContext request) {
    request.show("copy", Map.of("source", request.competition()));
  }

  private void copy(RequestContext request) {
    Map<String, String> changes =
        Map.of("title", request.field("title"), "deadline", request.field("deadline"));
    boolean withPeople = !request.field("people").isEmpty();
    Competition copy =
        services.copier().copy(request.actor(), request.competition(), changes, withPeople);
    boolean waiting =
        services.rosters().list(request.actor(), copy).stream().anyMatch(row -> !row.accepted());
    request.done(
        Links.to(copy) + "/manage",
        "This is the copy, and it is open."
            + (waiting ? " Some on its roster have not joined: make new links for them." : ""));
  }

  private void setArchived(RequestContext request, boolean archived) {
    Competition competition = request.competition();
    if (!archived && competition.phase() == Phase.FROZEN) {
      request.confirm(
          new Confirmation(
              "Restore " + competition.title() + "?",
              List.of(
                  "Its deadline has passed, so its final can begin at once. To prevent that, first"
                      + " set a later deadline."),
              "Restore"));
    }
    services.removals().setArchived(request.actor(), competition, archived);
    request.done(
        Links.to(competition) + "/manage",
        archived
            ? "To undo this, use Restore at the foot of this page."
            : "The competition is restored.");
  }

  private void delete(RequestContext request) {
    Competition competition = request.competition();
    request.confirm(
        new Confirmation(
            "Delete " + competition.title() + "?",
            services.removals().consequences(request.actor(), competition),
            "Delete the competition",
            competition.title()));
    services.removals().delete(request.actor(), competition);
    request.done("/", "The competition is deleted.");
  }
}
