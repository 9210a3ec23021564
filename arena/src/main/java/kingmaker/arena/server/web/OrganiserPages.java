package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kingmaker.arena.server.web.Audience.ORGANISER;
import static kingmaker.arena.server.web.Audience.STAFF;
import static kingmaker.arena.server.web.EntryPages.ENTRY;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import io.javalin.http.Context;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.AuditLog;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Competitions;
import kingmaker.arena.server.competition.Teams;
import kingmaker.arena.server.ladder.BackgroundServices;
import kingmaker.arena.store.Account;
import kingmaker.arena.store.WorkerTable;

/** Running a competition: its code, its ladder, its teams, its downloads and the workers. */
final class OrganiserPages {
  private static final String COMPETITION = "/c/{competition}";

  private final CompetitionServices services;
  private final BackgroundServices background;
  private final EntryPages entries;

  OrganiserPages(CompetitionServices services, BackgroundServices background, EntryPages entries) {
    this.background = background;
    this.services = services;
    this.entries = entries;
  }

  List<Route> routes() {
    Competitions competitions = services.competitions();

    return List.of(
        get("/workers", ORGANISER, this::workers),
        get(COMPETITION + "/manage", STAFF, this::page),
        get(COMPETITION + "/grades.csv", STAFF, this::grades),
        get(COMPETITION + "/games.jsonl", STAFF, this::games),
        onCompetition(
            "/pause", "The ladder is paused.", (by, c) -> competitions.setPaused(by, c, true)),
        onCompetition(
            "/resume", "The ladder goes on.", (by, c) -> competitions.setPaused(by, c, false)),
        post(COMPETITION + "/code/new", ORGANISER, this::newCode).orShow(this::page),
        post(COMPETITION + "/code/end", ORGANISER, this::endCode).orShow(this::page),
        post(ENTRY + "/members/{account}/remove", ORGANISER, this::removeMember)
            .orShow(entries::page));
  }

  private Route onCompetition(String path, String notice, BiConsumer<Actor, Competition> action) {
    return post(
            COMPETITION + path,
            ORGANISER,
            request -> {
              action.accept(request.actor(), request.competition());
              back(request, notice);
            })
        .orShow(this::page);
  }

  void page(RequestContext request) {
    Actor actor = request.actor();
    Competition competition = request.competition();
    List<Teams.Details> teams = services.teams().allDetails(actor, competition);
    request.show(
        "manage",
        Map.of(
            "code",
            services.registration().joinCode(actor, competition).orElse(""),
            "joinUrl",
            request.url("/join/"),
            "teams",
            teams,
            "view",
            ManageView.of(request, background, teams)));
  }

  private void workers(RequestContext request) {
    request.show(
        "workers",
        Map.of(
            "workers", new WorkerTable(services.database()).all(),
            "distributed", background.isDistributed()));
  }

  private void newCode(RequestContext request) {
    if (services.registration().joinCode(request.actor(), request.competition()).isPresent()) {
      request.confirmInBrowser(
          new Confirmation(
              "Replace the join code?",
              List.of("The old code stops working. Those who have joined stay."),
              "Replace the code"));
    }
    services.registration().newJoinCode(request.actor(), request.competition());
    back(request, "There is a new join code.");
  }

  private void endCode(RequestContext request) {
    request.confirmInBrowser(
        new Confirmation(
            "Admit by invitation only?",
            List.of(
                "The join code stops working. Those who have joined stay.",
                "A team's code then works only for people who are in the competition already."),
            "End the code"));
    services.registration().endJoinCode(request.actor(), request.competition());
    back(request, "Only invitations admit now.");
  }

  private void removeMember(RequestContext request) {
    List<String> consequences =
        new ArrayList<>(services.members().leavingConsequences(request.team().team()));
    consequences.add(
        "They have no team here until you move them into one. The roster keeps their row.");
    Account account = services.accounts().get(request.actor(), request.id("account"));
    request.confirmInBrowser(
        new Confirmation(
            "Take " + AuditLog.named(account) + " out of the team?", consequences, "Remove"));
    services
        .teams()
        .removeMember(request.actor(), request.team().team().id(), request.id("account"));
    back(request, "That person is out of the team.");
  }

  private void grades(RequestContext request) {
    Competition competition = request.competition();
    String csv = services.grades().csv(request.actor(), competition);
    request.download(
        competition.slug() + "-grades.csv", "text/csv; charset=utf-8", csv.getBytes(UTF_8));
  }

  private void games(RequestContext request) {
    Competition competition = request.competition();
    Context http = request.http().contentType("application/jsonl");
    http.header("Content-Disposition", Headers.attachment(competition.slug() + "-games.jsonl"));
    try {
      Writer out = new BufferedWriter(new OutputStreamWriter(http.res().getOutputStream(), UTF_8));
      services.archive().writeAll(request.actor(), competition, out);
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void back(RequestContext request, String notice) {
    request.done(Links.to(request.competition()) + "/manage", notice);
  }
}
