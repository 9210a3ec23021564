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
import kingmaker.arena.server.competition.Contest;
import kingmaker.arena.server.competition.Refusal;
import kingmaker.arena.server.ladder.Engine;
import kingmaker.arena.server.ladder.PersonGame;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.samples.Samples;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Rules;

/** A person against a bot. */
final class PlayPages {
  private static final String PLAY = "/c/{competition}/play";

  private final Contest contest;
  private final Engine engine;

  PlayPages(Contest contest, Engine engine) {
    this.contest = contest;
    this.engine = engine;
  }

  List<Route> routes() {
    return List.of(
        get(PLAY, SIGNED_IN_VIEWERS, this::choicePage),
        post(PLAY, SIGNED_IN_VIEWERS, this::begin).orShow(this::choicePage),
        get(PLAY + "/{sitting}", SIGNED_IN_VIEWERS, this::boardPage),
        get(PLAY + "/{sitting}/view", SIGNED_IN_VIEWERS, this::view),
        post(PLAY + "/{sitting}/moves", SIGNED_IN_VIEWERS, this::move));
  }

  private void choicePage(Visit visit) {
    visit.show("play", Map.of("games", games(visit), "bots", List.copyOf(bots(visit).keySet())));
  }

  private void begin(Visit visit) {
    Rules rules =
        games(visit).stream()
            .filter(each -> each.game().id().equals(visit.field("game")))
            .findAny()
            .orElseThrow(() -> new Refusal.Invalid("game", "Choose one of the games."));
    Entry bot = bots(visit).get(visit.field("opponent"));
    if (bot == null) {
      throw new Refusal.Invalid("opponent", "Choose one of the bots.");
    }
    int seat = visit.field("seat").matches("\\d{1,3}") ? Integer.parseInt(visit.field("seat")) : -1;
    try {
      PersonGame game = engine.play(owner(visit), rules, seat, bot);
      visit.redirect(Links.to(visit.competition()) + "/play/" + game.id());
    } catch (BadInputException | FailedException e) {
      throw refusal(e);
    }
  }

  private void boardPage(Visit visit) {
    visit.show("board", Map.of("id", game(visit).id()));
  }

  private void view(Visit visit) {
    visit.json(SittingJson.of(game(visit).view()));
  }

  private void move(Visit visit) {
    try {
      game(visit).move(visit.field("move"));
    } catch (BadInputException e) {
      throw refusal(e);
    }
    view(visit);
  }

  /** Returns the competition's rules, and then the usual ones of every other game. */
  private List<Rules> games(Visit visit) {
    Rules own = visit.competition().settings().rules();
    Stream<Game> others =
        contest.games().all().stream().filter(game -> !game.id().equals(own.game().id()));
    return Stream.concat(Stream.of(own), others.map(Rules::of)).toList();
  }

  private static Map<String, Entry> bots(Visit visit) {
    Map<String, Entry> bots = new LinkedHashMap<>();
    visit.competition().settings().visibleStaff().forEach(bot -> bots.put(bot.name(), bot.entry()));
    for (String sample : Samples.names()) {
      bots.putIfAbsent(
          sample, new Entry(sample, BotSource.sample(sample, OptionalLong.empty()), false));
    }
    return bots;
  }

  private PersonGame game(Visit visit) {
    return engine
        .game(owner(visit), visit.path("sitting"))
        .orElseThrow(() -> new Refusal.NotFound("That game is gone: such games are not stored."));
  }

  private static String owner(Visit visit) {
    return visit.actor().account().orElseThrow().username();
  }

  private static Refusal refusal(RuntimeException e) {
    return new Refusal.Invalid("", "That can't be done: " + e.getMessage() + ".");
  }
}
