package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.VIEWERS;
import static kingmaker.arena.server.web.Route.get;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Contest;
import kingmaker.arena.server.competition.Refusal;
import kingmaker.arena.server.competition.Settings;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.server.ladder.Engine;
import kingmaker.arena.store.GameFilter;
import kingmaker.arena.store.Team;

/** The leaderboard, the final, the projector, and what all may see of a team. */
final class StandingsPages {
  private static final int RECENT_GAMES = 10;

  private final Contest contest;
  private final Engine engine;
  private final Boards boards;

  StandingsPages(Contest contest, Engine engine, Boards boards) {
    this.contest = contest;
    this.engine = engine;
    this.boards = boards;
  }

  List<Route> routes() {
    return List.of(
        page("", "leaderboard", boards::ladderHtml),
        page("/final", "final", boards::finalHtml),
        page("/projector", "projector", boards::leadersHtml),
        part("ladder", boards::ladderHtml),
        part("final", boards::finalHtml),
        part("leaders", boards::leadersHtml),
        get("/c/{competition}/team", VIEWERS, this::team));
  }

  private static Route page(String path, String template, Function<Competition, Payload> live) {
    return get(
        "/c/{competition}" + path,
        VIEWERS,
        visit -> visit.showAround(template, live.apply(visit.competition())));
  }

  private static Route part(String name, Function<Competition, Payload> live) {
    return get(
        "/c/{competition}/live/" + name,
        VIEWERS,
        visit -> visit.send(live.apply(visit.competition())));
  }

  private void team(Visit visit) {
    Actor actor = visit.actor();
    Competition competition = visit.competition();
    Settings settings = competition.settings();
    String name = visit.query("name");
    Optional<Team> team =
        contest.teams().list(actor, competition).stream()
            .filter(each -> each.name().equals(name))
            .findAny();
    if (team.isEmpty()
        && (actor.isOrganiser() ? settings.staff() : settings.visibleStaff())
            .stream().noneMatch(bot -> bot.name().equals(name))) {
      throw new Refusal.NotFound("This competition has no team of that name.");
    }
    GameQuery recent = new GameQuery(Stage.LADDER, GameFilter.ALL.withBot(name), RECENT_GAMES);
    visit.show(
        "team",
        Map.of(
            "name", name,
            "team", team,
            "inside", team.filter(found -> contest.access().maySeeInside(actor, found)).isPresent(),
            "row", engine.leaderboard(competition).row(name),
            "games", recent.run(visit).games()));
  }
}
