package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.ANYONE;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import java.util.List;
import java.util.Map;
import kingmaker.arena.server.competition.Admissions;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Contest;
import kingmaker.arena.store.Team;

/** The home page, and joining by a code or an invitation. */
final class JoinPages {
  private final Contest contest;

  JoinPages(Contest contest) {
    this.contest = contest;
  }

  List<Route> routes() {
    return List.of(
        get("/", ANYONE, this::home),
        get("/join", ANYONE, this::codePage),
        post("/join", ANYONE, this::followCode).orShow(this::codePage),
        get("/join/{secret}", ANYONE, this::offerPage),
        post("/join/{secret}", ANYONE, this::join).orShow(this::offerPage));
  }

  private void home(Visit visit) {
    visit.show(
        "home",
        Map.of(
            "competitions", contest.competitions().list(visit.actor()),
            "ready", contest.accounts().hasOrganiser()));
  }

  private void codePage(Visit visit) {
    visit.show("code", Map.of());
  }

  /** People paste whole links too. */
  private void followCode(Visit visit) {
    String typed = visit.field("code");
    String code = typed.substring(typed.lastIndexOf('/') + 1).replaceAll("[^A-Za-z0-9]", "");
    contest.admissions().offer(code);
    visit.redirect("/join/" + code);
  }

  private void offerPage(Visit visit) {
    Admissions.Offer offer = contest.admissions().offer(visit.path("secret"));
    boolean member = contest.teams().own(visit.actor(), offer.competition()).isPresent();
    visit.show("join", Map.of("offer", offer, "member", member));
  }

  private void join(Visit visit) {
    Admissions admissions = contest.admissions();
    String code = visit.path("secret");
    Team team;
    if (visit.actor().isSignedIn()) {
      team = admissions.join(visit.actor(), code, visit.field("team"));
    } else {
      Admissions.Registered registered =
          admissions.register(code, AccountPages.wanted(visit), visit.field("team"));
      visit.logIn(registered.session());
      team = registered.team();
    }
    Competition competition = contest.competitions().of(visit.actor(), team);
    visit.done(Links.entry(competition, team), "You are in the team " + team.name() + ".");
  }
}
