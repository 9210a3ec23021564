package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.SIGNED_IN_VIEWERS;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Refusal;
import kingmaker.arena.server.ladder.BackgroundServices;
import kingmaker.arena.server.ladder.BrowserGame;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.samples.Samples;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Rules;

/** The pages on which a person plays against a bot. */
final class PlayPages {
  private static final String PLAY = "/c/{competition}/play";

  private final CompetitionServices services;
  private final BackgroundServices background;

  PlayPages(CompetitionServices services, BackgroundServices background) {
    this.services = services;
    this.background = background;
  }

  List<Route> routes() {
    return List.of(
        get(PLAY, SIGNED_IN_VIEWERS, this::choicePage),
        post(PLAY, SIGNED_IN_VIEWERS, this::begin).orShow(this::choicePage),
        get(PLAY + "/{session}", SIGNED_IN_VIEWERS, this::boardPage),
        get(PLAY + "/{session}/view", SIGNED_IN_VIEWERS, this::view),
        post(PLAY + "/{session}/moves", SIGNED_IN_VIEWERS, this::move));
  }

  private void choicePage(RequestContext request) {
    Map<String, List<String>> opponents = new LinkedHashMap<>();
    for (Rules rules : games(request)) {
      opponents.put(rules.game().id(), ableToPlay(rules, bots(request)));
    }
    request.show(
        "play",
        Map.of(
            "games",
            games(request),
            "bots",
            opponents,
            "current",
            background.gameInProgress(owner(request))));
  }

  private void begin(RequestContext request) {
    Rules rules =
        games(request).stream()
            .filter(each -> each.game().id().equals(request.field("game")))
            .findAny()
            .orElseThrow(() -> new Refusal.Invalid("game", "Choose one of the games."));
    Entry bot = bots(request).get(request.field("opponent"));
    if (bot == null) {
      throw new Refusal.Invalid("opponent", "Choose one of the bots.");
    }
    int seat =
        request.field("seat").matches("\\d{1,3}") ? Integer.parseInt(request.field("seat")) : -1;
    try {
      BrowserGame game = background.play(owner(request), rules, seat, bot);
      request.redirect(Links.to(request.competition()) + "/play/" + game.id());
    } catch (BadInputException | FailedException e) {
      throw refusal(e);
    }
  }

  private void boardPage(RequestContext request) {
    request.show("board", Map.of("id", game(request).id()));
  }

  private void view(RequestContext request) {
    request.json(BrowserGameJson.of(game(request).view()));
  }

  private void move(RequestContext request) {
    try {
      game(request).move(request.field("move"));
    } catch (BadInputException e) {
      throw refusal(e);
    }
    view(request);
  }

  /** Returns the competition's rules, and then the usual ones of every other game. */
  private List<Rules> games(RequestContext request) {
    Rules own = request.competition().settings().rules();
    Stream<Game> others =
        services.games().all().stream().filter(game -> !game.id().equals(own.game().id()));
    return Stream.concat(Stream.of(own), others.map(Rules::of)).toList();
  }

  private Map<String, Entry> bots(RequestContext request) {
    Map<String, Entry> bots = new LinkedHashMap<>();
    background.visibleStaff(request.competition()).forEach(bot -> bots.put(bot.name(), bot));
    for (String sample : Samples.names()) {
      bots.putIfAbsent(
          sample, new Entry(sample, BotSource.sample(sample, OptionalLong.empty()), false));
    }
    return bots;
  }

  private List<String> ableToPlay(Rules rules, Map<String, Entry> bots) {
    return bots.values().stream().filter(bot -> canPlay(bot, rules)).map(Entry::name).toList();
  }

  private boolean canPlay(Entry bot, Rules rules) {
    try {
      return bot.withTable(rules, services::table).source().plays(rules.game().id());
    } catch (BadInputException cannot) {
      return false;
    }
  }

  private BrowserGame game(RequestContext request) {
    return background
        .game(owner(request), request.path("session"))
        .orElseThrow(() -> new Refusal.NotFound("That game is gone: such games are not stored."));
  }

  private static String owner(RequestContext request) {
    return request.actor().account().orElseThrow().username();
  }

  private static Refusal refusal(RuntimeException e) {
    return new Refusal.Invalid("", "That can't be done: " + e.getMessage() + ".");
  }
}
