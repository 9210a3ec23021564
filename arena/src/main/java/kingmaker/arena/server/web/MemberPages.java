package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.ORGANISER;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import java.util.List;
import java.util.Map;
import kingmaker.arena.server.competition.AuditLog;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Members;
import kingmaker.arena.store.Account;
import kingmaker.arena.store.Team;

/** Moving and withdrawing people, and matching them with the roster. */
final class MemberPages {
  private static final String MEMBERS = "/c/{competition}/members";
  private static final String ROW = "/c/{competition}/roster/{invitation}";

  private final CompetitionServices services;
  private final Members members;
  private final RosterPages roster;

  MemberPages(CompetitionServices services, RosterPages roster) {
    this.services = services;
    this.roster = roster;
    members = services.members();
  }

  List<Route> routes() {
    return List.of(
        get(MEMBERS + "/{account}", ORGANISER, this::page),
        post(MEMBERS, ORGANISER, this::move).orShow(roster::page),
        post(MEMBERS + "/{account}/link", ORGANISER, this::link).orShow(this::page),
        post(
                MEMBERS + "/{account}/withdraw",
                ORGANISER,
                request -> withdraw(request, member(request)))
            .orShow(roster::page),
        post(ROW + "/withdraw", ORGANISER, request -> withdraw(request, roster.invited(request)))
            .orShow(roster::page),
        post(ROW + "/unlink", ORGANISER, this::unlink).orShow(roster::page));
  }

  private void page(RequestContext request) {
    request.show(
        "member",
        Map.of(
            "person",
            member(request),
            "people",
            members.all(request.actor(), request.competition()),
            "teams",
            services.teams().list(request.actor(), request.competition())));
  }

  private void move(RequestContext request) {
    Account account = services.accounts().named(request.actor(), request.field("username"));
    String name = request.field("team");
    request.confirm(
        new Confirmation(
            "Move " + AuditLog.named(account) + " to " + name + "?",
            members.movingConsequences(request.actor(), request.competition(), account, name),
            "Move"));
    Team team = members.move(request.actor(), request.competition(), account, name);
    RosterPages.back(request, account.name() + " is in the team " + team.name() + ".");
  }

  private void link(RequestContext request) {
    String row = request.field("row");
    members.link(
        request.actor(),
        request.competition(),
        row.matches("\\d{1,18}") ? Long.parseLong(row) : 0,
        request.id("account"));
    RosterPages.back(request, "They are one person now, with one row in the grade sheet.");
  }

  private void unlink(RequestContext request) {
    Members.Person person = roster.invited(request);
    members.unlink(request.actor(), request.competition(), person.invitation().orElseThrow());
    RosterPages.back(
        request,
        person.name()
            + " has not joined, and needs a new link. The account stays in its team until you"
            + " withdraw it.");
  }

  private void withdraw(RequestContext request, Members.Person person) {
    Confirmation question =
        new Confirmation(
            "Withdraw " + person.name() + "?", members.withdrawalConsequences(person), "Withdraw");
    if (person.account().isPresent()) {
      request.confirm(question);
    } else {
      request.confirmInBrowser(question);
    }
    members.withdraw(request.actor(), request.competition(), person);
    RosterPages.back(request, person.name() + " is withdrawn.");
  }

  private Members.Person member(RequestContext request) {
    long id = request.id("account");
    return members.all(request.actor(), request.competition()).stream()
        .filter(person -> person.account().filter(account -> account.id() == id).isPresent())
        .findAny()
        .orElseThrow(RequestContext::nothingHere);
  }
}
