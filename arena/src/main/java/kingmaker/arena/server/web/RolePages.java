package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.ANYONE;
import static kingmaker.arena.server.web.Audience.ORGANISER;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.server.competition.Accounts;
import kingmaker.arena.server.competition.AuditLog;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Roles;
import kingmaker.arena.store.Account;
import kingmaker.arena.util.text.Words;

/** A competition's assistants, and the links that make an assistant or an organiser. */
final class RolePages {
  static final List<String> ORGANISER_RIGHTS =
      List.of(
          "An organiser sees every team's code and grades, in every competition of the site.",
          "An organiser can change or delete any competition or account, and take the role from"
              + " you.");

  private static final String ASSISTANTS = "/c/{competition}/assistants";
  private static final String LINK = "/join/staff/";

  private final Accounts accounts;
  private final Roles roles;

  RolePages(CompetitionServices services) {
    accounts = services.accounts();
    roles = services.roles();
  }

  List<Route> routes() {
    return List.of(
        get(ASSISTANTS, ORGANISER, this::page),
        post(ASSISTANTS, ORGANISER, this::add).orShow(this::page),
        post(ASSISTANTS + "/{account}/remove", ORGANISER, this::remove).orShow(this::page),
        post(
            ASSISTANTS + "/link",
            ORGANISER,
            request -> showLink(request, Optional.of(request.competition()))),
        post("/staff-links/organiser", ORGANISER, this::organiserLink),
        post("/staff-links/revoke", ORGANISER, this::revokeLinks),
        get(LINK + "{secret}", ANYONE, this::offer),
        post(LINK + "{secret}", ANYONE, this::accept).orShow(this::offer));
  }

  private void page(RequestContext request) {
    request.show(
        "assistants",
        Map.of("assistants", roles.assistants(request.actor(), request.competition())));
  }

  private void add(RequestContext request) {
    Account account = accounts.named(request.actor(), request.field("username"));
    roles.addAssistant(request.actor(), request.competition(), account);
    back(request, AuditLog.named(account) + " is an assistant.");
  }

  private void remove(RequestContext request) {
    roles.removeAssistant(request.actor(), request.competition(), request.id("account"));
    back(request, "They are no longer an assistant.");
  }

  private void organiserLink(RequestContext request) {
    request.confirm(
        new Confirmation("Make a link for another organiser?", ORGANISER_RIGHTS, "Make the link"));
    showLink(request, Optional.empty());
  }

  private void showLink(RequestContext request, Optional<Competition> competition) {
    request.show(
        "staffLink",
        Map.of("link", request.url(LINK + roles.newLink(request.actor(), competition))));
  }

  private void revokeLinks(RequestContext request) {
    request.confirm(
        new Confirmation(
            "End the unused links for assistants and organisers?",
            List.of(
                "Every such link on this site stops working, whoever made it.",
                "Those who have used a link keep their role."),
            "End the links"));
    request.done(
        "/people", "Ended " + Words.count(roles.revokeLinks(request.actor()), "link") + ".");
  }

  private void offer(RequestContext request) {
    request.show("joinStaff", Map.of("competition", roles.offer(request.path("secret"))));
  }

  private void accept(RequestContext request) {
    String secret = request.path("secret");
    Optional<Competition> competition = roles.offer(secret);
    if (request.actor().isSignedIn()) {
      roles.accept(request.actor(), secret);
    } else {
      request.logIn(roles.register(secret, AccountPages.wanted(request)));
    }
    request.done(
        competition.map(in -> Links.to(in) + "/manage").orElse("/"),
        competition.isPresent() ? "You are an assistant here." : "You are an organiser.");
  }

  private static void back(RequestContext request, String notice) {
    request.done(Links.to(request.competition()) + "/assistants", notice);
  }
}
