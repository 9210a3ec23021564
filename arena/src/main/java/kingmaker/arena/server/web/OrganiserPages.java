package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kingmaker.arena.server.web.Audience.ORGANISER;
import static kingmaker.arena.server.web.EntryPages.ENTRY;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import io.javalin.http.Context;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.ObjLongConsumer;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Admissions;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Competitions;
import kingmaker.arena.server.competition.Contest;
import kingmaker.arena.server.competition.Teams;
import kingmaker.arena.server.ladder.Engine;
import kingmaker.arena.store.WorkerTable;

/** Running a competition: its code, its ladder, its teams, its downloads and the workers. */
final class OrganiserPages {
  private static final String COMPETITION = "/c/{competition}";

  private final Contest contest;
  private final Engine engine;
  private final EntryPages entries;

  OrganiserPages(Contest contest, Engine engine, EntryPages entries) {
    this.engine = engine;
    this.contest = contest;
    this.entries = entries;
  }

  List<Route> routes() {
    Competitions competitions = contest.competitions();
    Admissions admissions = contest.admissions();
    Teams teams = contest.teams();
    return List.of(
        get("/workers", ORGANISER, this::workers),
        get(COMPETITION + "/manage", ORGANISER, this::page),
        get(COMPETITION + "/grades.csv", ORGANISER, this::grades),
        get(COMPETITION + "/games.jsonl", ORGANISER, this::games),
        onCompetition(
            "/pause", "The ladder is paused.", (by, c) -> competitions.setPaused(by, c, true)),
        onCompetition(
            "/resume", "The ladder goes on.", (by, c) -> competitions.setPaused(by, c, false)),
        onCompetition("/close", "Entries are closed.", competitions::closeNow),
        onCompetition("/code/new", "There is a new join code.", admissions::newJoinCode),
        onCompetition("/code/end", "Only invitations admit now.", admissions::endJoinCode),
        onTeam(
            "/extend",
            "The team's deadline is set.",
            (visit, team) -> teams.extend(visit.actor(), team, visit.field("until"))),
        onTeam(
            "/disqualify",
            "The team is disqualified.",
            (visit, team) -> teams.disqualify(visit.actor(), team, visit.field("reason"))),
        onTeam(
            "/reinstate",
            "The team is back in.",
            (visit, team) -> teams.reinstate(visit.actor(), team)),
        post(ENTRY + "/members/{account}/remove", ORGANISER, this::removeMember)
            .orShow(entries::page));
  }

  private Route onCompetition(String path, String notice, BiConsumer<Actor, Competition> action) {
    return post(
            COMPETITION + path,
            ORGANISER,
            visit -> {
              action.accept(visit.actor(), visit.competition());
              back(visit, notice);
            })
        .orShow(this::page);
  }

  private Route onTeam(String path, String notice, ObjLongConsumer<Visit> action) {
    return post(
            ENTRY + path,
            ORGANISER,
            visit -> {
              action.accept(visit, visit.team().team().id());
              EntryPages.back(visit, notice);
            })
        .orShow(entries::page);
  }

  private void page(Visit visit) {
    Actor actor = visit.actor();
    Competition competition = visit.competition();
    visit.show(
        "manage",
        Map.of(
            "code", contest.admissions().joinCode(actor, competition).orElse(""),
            "joinUrl", visit.url("/join/"),
            "teams", contest.teams().allDetails(actor, competition)));
  }

  private void workers(Visit visit) {
    visit.show(
        "workers",
        Map.of(
            "workers", new WorkerTable(contest.database()).all(),
            "distributed", engine.isDistributed()));
  }

  private void removeMember(Visit visit) {
    contest.teams().removeMember(visit.actor(), visit.team().team().id(), visit.id("account"));
    back(visit, "That person is out of the competition.");
  }

  private void grades(Visit visit) {
    Competition competition = visit.competition();
    String csv = contest.grades().csv(visit.actor(), competition);
    visit.download(
        competition.slug() + "-grades.csv", "text/csv; charset=utf-8", csv.getBytes(UTF_8));
  }

  private void games(Visit visit) {
    Competition competition = visit.competition();
    Context http = visit.http().contentType("application/jsonl");
    http.header("Content-Disposition", Headers.attachment(competition.slug() + "-games.jsonl"));
    try {
      Writer out = new BufferedWriter(new OutputStreamWriter(http.res().getOutputStream(), UTF_8));
      contest.archive().writeAll(visit.actor(), competition, out);
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void back(Visit visit, String notice) {
    visit.done(Links.to(visit.competition()) + "/manage", notice);
  }
}
