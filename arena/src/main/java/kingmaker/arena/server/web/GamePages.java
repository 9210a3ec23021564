package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.VIEWERS;
import static kingmaker.arena.server.web.Route.get;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import kingmaker.arena.match.analysis.GameReview;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.CompetitionSettings;
import kingmaker.arena.server.ladder.BackgroundServices;
import kingmaker.arena.server.web.ReplayJson.PlayerLink;
import kingmaker.arena.store.GameIndex;
import kingmaker.arena.store.GameSummary;
import kingmaker.sdk.game.Rules;

/** The list of games, replays, and the game that the projector page shows. */
final class GamePages {
  /** The newest games may have to wait for the other seatings of their luck. */
  private static final int LATEST_CANDIDATES = 32;

  private final CompetitionServices services;
  private final BackgroundServices background;
  private final GameIndex index;

  GamePages(CompetitionServices services, BackgroundServices background) {
    this.services = services;
    this.background = background;
    index = new GameIndex(services.database());
  }

  List<Route> routes() {
    return List.of(
        get("/c/{competition}/games", VIEWERS, this::list),
        get("/c/{competition}/games/{stage}/{game}", VIEWERS, this::replay),
        get("/c/{competition}/games/{stage}/{game}/data", VIEWERS, this::data),
        get("/c/{competition}/latest", VIEWERS, this::latest));
  }

  /** Returns the game in the path, with only those logs that the visitor may see. */
  static PlayedGame game(RequestContext request) {
    return request
        .services()
        .archive()
        .game(
            request.actor(),
            request.competition(),
            GameQuery.stageInPath(request),
            request.id("game"));
  }

  /** Judges a stored game, if a perfect-play table covers its rules. */
  static Optional<GameReview> review(RequestContext request, GameRecord game) {
    Rules rules = game.conditions().rules(request.services().games());
    return request
        .services()
        .table()
        .filter(known -> known.covers(rules))
        .map(known -> GameReview.of(game, rules, known));
  }

  private void list(RequestContext request) {
    Actor actor = request.actor();
    Competition competition = request.competition();
    GameQuery query = GameQuery.of(request);
    request.show(
        "games",
        Map.of(
            "query",
            query,
            "found",
            query.run(request),
            "bots",
            botNames(request),
            "versions",
            index.versions(competition.tournament(query.stage()), query.filter().bot()),
            "reasons",
            services.archive().reasons(actor, competition, query.stage())));
  }

  /** Returns the teams and staff bots that have a page. */
  private List<String> botNames(RequestContext request) {
    CompetitionSettings settings = request.competition().settings();
    List<String> bots = new ArrayList<>();
    services
        .teams()
        .list(request.actor(), request.competition())
        .forEach(team -> bots.add(team.name()));
    (request.isStaff() ? settings.staff() : settings.visibleStaff())
        .forEach(bot -> bots.add(bot.name()));
    return bots;
  }

  private void replay(RequestContext request) {
    GameRecord game = game(request).record();
    GameQuery list = GameQuery.aroundReplay(request);
    String tournament = request.competition().tournament(list.stage());
    List<Integer> versions =
        game.fixture().players().stream().map(player -> index.version(tournament, player)).toList();
    request.show("replay", Map.of("game", game, "list", list, "versions", versions));
  }

  /**
   * Links each player to its page. A challenge seats copies of a staff bot under numbered names,
   * which lead to the original. A bot that has been removed has no link.
   */
  private List<PlayerLink> links(RequestContext request, List<Player> players) {
    List<String> known = botNames(request);
    List<PlayerLink> links = new ArrayList<>();
    for (Player player : players) {
      Stream<Player> same =
          players.stream().filter(other -> other.fingerprint().equals(player.fingerprint()));
      Optional<String> page =
          Stream.concat(Stream.of(player), same)
              .map(Player::name)
              .filter(known::contains)
              .findFirst()
              .map(name -> Links.bot(request.competition(), name));
      links.add(new PlayerLink(player.name(), page));
    }
    return links;
  }

  private void data(RequestContext request) {
    PlayedGame game = game(request);
    GameRecord record = game.record();
    // A game that was set aside may have other rules than the competition has now.
    Rules rules = record.conditions().rules(services.games());
    List<PlayerLink> players = links(request, record.fixture().players());
    request.json(ReplayJson.of(rules, game, players, review(request, record)));
  }

  /** Names the newest public game, which is the final's once that has any. */
  private void latest(RequestContext request) {
    Competition competition = request.competition();
    BackgroundServices.Latest latest = background.latest(competition, LATEST_CANDIDATES);
    Set<String> hidden = competition.settings().hiddenNames();
    List<GameSummary> shown =
        latest.games().stream()
            .filter(game -> !game.superseded() && Collections.disjoint(game.names(), hidden))
            .toList();
    request.json(
        services
            .archive()
            .firstReplayable(competition, latest.stage(), shown)
            .map(game -> Links.game(competition, latest.stage(), game.id()) + "/data")
            .map(link -> Map.of("game", link))
            .orElse(Map.of()));
  }
}
