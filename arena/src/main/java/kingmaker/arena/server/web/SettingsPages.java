package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.ORGANISER;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.CompetitionSettings;

/**
 * Creating and editing a competition. The form has every game's choices, each under a name such as
 * {@code tic-tac-toe:variant}, and only those of the chosen game count.
 */
final class SettingsPages {
  private static final Map<String, String> SUGGESTED =
      Map.of("staff.0.sample", "random", "staff.1.sample", "greedy");

  private final CompetitionServices services;

  SettingsPages(CompetitionServices services) {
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
    show(request, SUGGESTED, false);
  }

  private void create(RequestContext request) {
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
    show(request, fields, services.competitions().isPlayFixed(request.competition()));
  }

  private void update(RequestContext request) {
    services.competitions().update(request.actor(), request.competition(), chosen(request));
    request.done(Links.to(request.competition()) + "/manage", "The settings are saved.");
  }

  private void show(RequestContext request, Map<String, String> initial, boolean fixed) {
    request.show(
        "settings", Map.of("initial", initial, "games", services.games().all(), "fixed", fixed));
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
