package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.ORGANISER;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import kingmaker.arena.server.competition.AuditLog;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.store.Account;

/** The site's accounts, as organisers see them: passwords, roles, archiving and deleting. */
final class PeoplePages {
  private static final String PERSON = "/people/{account}";

  private final CompetitionServices services;

  PeoplePages(CompetitionServices services) {
    this.services = services;
  }

  List<Route> routes() {
    return List.of(
        get("/people", ORGANISER, this::list),
        get(PERSON, ORGANISER, this::page),
        onPerson("/reset", this::reset),
        onPerson("/promote", this::promote),
        onPerson("/demote", this::demote),
        onPerson("/archive", request -> setArchived(request, true)),
        onPerson("/restore", request -> setArchived(request, false)),
        onPerson("/delete", this::delete));
  }

  private Route onPerson(String path, Consumer<RequestContext> action) {
    return post(PERSON + path, ORGANISER, action).orShow(this::page);
  }

  private void list(RequestContext request) {
    request.show("people", Map.of("people", services.accounts().all(request.actor())));
  }

  private void page(RequestContext request) {
    request.show("person", Map.of("person", person(request)));
  }

  private void reset(RequestContext request) {
    Account person = person(request);
    request.confirmInBrowser(
        new Confirmation(
            "Reset the password of " + AuditLog.named(person) + "?",
            List.of(
                "Their password, logins and tokens end at once.",
                "You get a link to send them, with which they choose a new password."),
            "Reset the password"));
    String secret = services.accounts().newResetLink(request.actor(), person.id());
    request.show("resetLink", Map.of("account", person, "link", request.url("/reset/" + secret)));
  }

  private void promote(RequestContext request) {
    Account person = person(request);
    request.confirm(
        new Confirmation(
            "Make " + AuditLog.named(person) + " an organiser?",
            RolePages.ORGANISER_RIGHTS,
            "Make an organiser"));
    services.roles().setOrganiser(request.actor(), person.id(), true);
    back(request, "They are an organiser now.");
  }

  private void demote(RequestContext request) {
    services.roles().setOrganiser(request.actor(), request.id("account"), false);
    back(request, "They are no longer an organiser.");
  }

  private void setArchived(RequestContext request, boolean archived) {
    if (archived) {
      request.confirm(
          new Confirmation(
              "Archive the account of " + AuditLog.named(person(request)) + "?",
              List.of(
                  "They cannot log in until you restore it, and their API tokens end.",
                  "They stay in their teams and on the grade sheets."),
              "Archive the account"));
    }
    services.removals().setArchived(request.actor(), request.id("account"), archived);
    back(request, archived ? "The account is archived." : "The account is restored.");
  }

  private void delete(RequestContext request) {
    Account person = person(request);
    request.confirm(
        new Confirmation(
            "Delete the account of " + AuditLog.named(person) + "?",
            services.removals().consequences(request.actor(), person.id()),
            "Delete the account",
            person.username()));
    services.removals().delete(request.actor(), person.id());
    request.done("/people", "The account is deleted.");
  }

  private Account person(RequestContext request) {
    return services.accounts().get(request.actor(), request.id("account"));
  }

  private static void back(RequestContext request, String notice) {
    request.done("/people/" + request.id("account"), notice);
  }
}
