package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.ORGANISER;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.CompetitionSettings;
import kingmaker.arena.server.competition.FinalEstimate;
import kingmaker.arena.server.competition.SettingsPreview;
import kingmaker.arena.server.ladder.BackgroundServices;
import kingmaker.samples.Samples;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Games;

/**
 * Creating and editing a competition. The form has every game's choices, each under a name such as
 * {@code tic-tac-toe:variant}, and only those of the chosen game count.
 */
final class SettingsPages {
  /** A final that takes longer than this is confirmed when its length is set. */
  private static final Duration LONG_FINAL = Duration.ofHours(1);

  private final CompetitionServices services;
  private final BackgroundServices background;

  SettingsPages(CompetitionServices services, BackgroundServices background) {
    this.background = background;
    this.services = services;
  }

  List<Route> routes() {
    return List.of(
        get("/new", ORGANISER, this::newPage),
        post("/new", ORGANISER, this::create).orShow(this::newPage),
        get("/c/{competition}/settings", ORGANISER, this::editPage),
        post("/c/{competition}/settings", ORGANISER, this::update).orShow(this::editPage));
  }

  private void newPage(RequestContext request) {
    show(request, suggested(), false);
  }

  /** Suggests a game that was added to the server, and staff bots that can play every game. */
  private Map<String, String> suggested() {
    List<Game> games = services.games().all();
    Map<String, String> fields = new HashMap<>(Map.of("staff.0.sample", "random"));
    fields.put("log_mb", Integer.toString(CompetitionSettings.NEW_LOG_MB));
    if (games.stream().allMatch(game -> Samples.whyCannotPlay("greedy", game).isEmpty())) {
      fields.put("staff.1.sample", "greedy");
    }
    games.stream()
        .map(Game::id)
        .filter(id -> Games.installed().find(id).isEmpty())
        .findFirst()
        .ifPresent(id -> fields.put("game", id));
    return fields;
  }

  private void create(RequestContext request) {
    SettingsPreview preview =
        services.competitions().preview(request.actor(), Optional.empty(), chosen(request));
    List<String> notes = notes(preview, background.estimate(preview.settings(), 0));
    if (!notes.isEmpty()) {
      request.confirmInBrowser(
          new Confirmation("Create it with these settings?", notes, "Create anyway"));
    }
    Competition created = services.competitions().create(request.actor(), chosen(request));
    request.done(
        Links.to(created) + "/manage",
        "The competition is open. Hand out its join code, or upload a roster.");
  }

  private void editPage(RequestContext request) {
    CompetitionSettings settings = request.competition().settings();
    Map<String, String> fields = new HashMap<>(settings.form());
    String game = settings.rules().game().id();
    settings.form().forEach((name, value) -> fields.put(game + ":" + name, value));
    fields.put("zone", settings.deadline().zone().getId());
    fields.put("deadline", settings.deadline().local());
    show(request, fields, services.competitions().hasUploads(request.competition()));
  }

  private void update(RequestContext request) {
    save(request, chosen(request), "Save these settings?", "Save");
    request.done(Links.to(request.competition()) + "/manage", "The settings are saved.");
  }

  /** Saves a whole form for the request's competition, once its consequences are confirmed. */
  void save(RequestContext request, Map<String, String> form, String question, String button) {
    SettingsPreview preview =
        services.competitions().preview(request.actor(), Optional.of(request.competition()), form);
    List<String> notes =
        notes(preview, FinalPages.estimate(request, background, preview.settings()));
    if (preview.discardsResults()) {
      request.confirm(new Confirmation(question, notes, button));
    } else if (!notes.isEmpty()) {
      request.confirmInBrowser(new Confirmation(question, notes, button));
    }
    services.competitions().update(request.actor(), request.competition(), form);
  }

  private static List<String> notes(SettingsPreview preview, FinalEstimate estimate) {
    List<String> notes = new ArrayList<>(preview.consequences());
    if (preview.setsFinalLength()
        && (!notes.isEmpty() || estimate.seconds() > LONG_FINAL.toSeconds())) {
      notes.add(estimate.toString());
    }
    return notes;
  }

  private void show(RequestContext request, Map<String, String> initial, boolean hasUploads) {
    request.show(
        "settings",
        Map.of("initial", initial, "games", services.games().all(), "hasUploads", hasUploads));
  }

  private static Map<String, String> chosen(RequestContext request) {
    String prefix = request.field("game") + ":";
    Map<String, String> fields = new HashMap<>(request.fields());
    request
        .fields()
        .forEach(
            (name, value) -> {
              if (name.startsWith(prefix)) {
                fields.put(name.substring(prefix.length()), value);
              }
            });
    return fields;
  }
}
