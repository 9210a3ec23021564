package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.ANYONE;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import java.util.List;
import java.util.Map;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Registration;
import kingmaker.arena.store.Team;

/** The home page, and joining by a code or an invitation. */
final class JoinPages {
  private final CompetitionServices services;

  JoinPages(CompetitionServices services) {
    this.services = services;
  }

  List<Route> routes() {
    return List.of(
        get("/", ANYONE, this::home),
        get("/join", ANYONE, this::codePage),
        post("/join", ANYONE, this::followCode).orShow(this::codePage),
        get("/join/{secret}", ANYONE, this::offerPage),
        post("/join/{secret}", ANYONE, this::join).orShow(this::offerPage));
  }

  private void home(RequestContext request) {
    request.show(
        "home",
        Map.of(
            "competitions", services.competitions().list(request.actor()),
            "ready", services.accounts().hasOrganiser()));
  }

  private void codePage(RequestContext request) {
    request.show("code", Map.of());
  }

  /** Accepts a whole join link as well as a code. */
  private void followCode(RequestContext request) {
    String typed = request.field("code");
    String code = typed.substring(typed.lastIndexOf('/') + 1).replaceAll("[^A-Za-z0-9]", "");
    services.registration().offer(code);
    request.redirect("/join/" + code);
  }

  private void offerPage(RequestContext request) {
    Registration.Offer offer = services.registration().offer(request.path("secret"));
    boolean member = services.teams().own(request.actor(), offer.competition()).isPresent();
    String refusal = services.registration().whyRefused(request.actor(), offer).orElse("");
    request.show("join", Map.of("offer", offer, "member", member, "refusal", refusal));
  }

  private void join(RequestContext request) {
    Registration registration = services.registration();
    String code = request.path("secret");
    Team team;
    if (request.actor().isSignedIn()) {
      confirmIfForSomeoneElse(request, registration.offer(code));
      team = registration.join(request.actor(), code, request.field("team"));
    } else {
      Registration.Registered registered =
          registration.register(code, AccountPages.wanted(request), request.field("team"));
      request.logIn(registered.session());
      team = registered.team();
    }
    Competition competition = services.competitions().of(request.actor(), team);
    request.done(Links.entry(competition, team), "You are in the team " + team.name() + ".");
  }

  /** An organiser who opens a student's link is most likely trying it out. */
  private static void confirmIfForSomeoneElse(RequestContext request, Registration.Offer offer) {
    if (request.actor().isOrganiser() && offer.invitation().isPresent()) {
      String name = offer.invitation().get().name();
      request.confirmInBrowser(
          new Confirmation(
              "Use up the link of " + name + "?",
              List.of(
                  "Your own account takes the place of "
                      + name
                      + " on the roster and the grade sheet.",
                  "The link then no longer works for them."),
              "Use the link myself"));
    }
  }
}
