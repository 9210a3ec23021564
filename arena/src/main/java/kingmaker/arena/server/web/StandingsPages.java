package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.VIEWERS;
import static kingmaker.arena.server.web.Route.get;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.CompetitionSettings;
import kingmaker.arena.server.competition.Refusal;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.server.ladder.BackgroundServices;
import kingmaker.arena.store.GameFilter;
import kingmaker.arena.store.Team;

/** The leaderboard, the final, the projector, and what all may see of a team. */
final class StandingsPages {
  private static final int RECENT_GAMES = 10;

  private final CompetitionServices services;
  private final BackgroundServices background;
  private final StandingsResponses standings;

  StandingsPages(
      CompetitionServices services, BackgroundServices background, StandingsResponses standings) {
    this.services = services;
    this.background = background;
    this.standings = standings;
  }

  List<Route> routes() {
    return List.of(
        page("", "leaderboard", standings::ladderHtml),
        page("/final", "final", standings::finalHtml),
        page("/projector", "projector", standings::leadersHtml),
        part("ladder", standings::ladderHtml),
        part("final", standings::finalHtml),
        part("leaders", standings::leadersHtml),
        get("/c/{competition}/team", VIEWERS, this::team));
  }

  private static Route page(
      String path, String template, Function<Competition, CachedResponse> live) {
    return get(
        "/c/{competition}" + path,
        VIEWERS,
        request ->
            request.showAround(
                template,
                Map.of("news", request.services().announcements().latest(request.competition())),
                live.apply(request.competition())));
  }

  private static Route part(String name, Function<Competition, CachedResponse> live) {
    return get(
        "/c/{competition}/live/" + name,
        VIEWERS,
        request -> request.send(live.apply(request.competition())));
  }

  private void team(RequestContext request) {
    Actor actor = request.actor();
    Competition competition = request.competition();
    CompetitionSettings settings = competition.settings();
    String name = request.query("name");
    Optional<Team> team =
        services.teams().list(actor, competition).stream()
            .filter(each -> each.name().equals(name))
            .findAny();
    if (team.isEmpty()
        && (request.isStaff() ? settings.staff() : settings.visibleStaff())
            .stream().noneMatch(bot -> bot.name().equals(name))) {
      throw new Refusal.NotFound("This competition has no team of that name.");
    }
    GameQuery recent = new GameQuery(Stage.LADDER, GameFilter.ALL.withBot(name), RECENT_GAMES);
    request.show(
        "team",
        Map.of(
            "name", name,
            "team", team,
            "inside",
                team.filter(found -> services.access().maySeeInside(actor, found)).isPresent(),
            "row", background.leaderboard(competition).row(name),
            "games", recent.run(request).games()));
  }
}
