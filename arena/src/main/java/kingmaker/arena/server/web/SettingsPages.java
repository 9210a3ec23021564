package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.Audience.ORGANISER;
import static kingmaker.arena.server.web.Route.get;
import static kingmaker.arena.server.web.Route.post;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Contest;
import kingmaker.arena.server.competition.Settings;

/**
 * Creating and editing a competition. The form has every game's choices, each under a name such as
 * {@code tic-tac-toe:variant}, and only those of the chosen game count.
 */
final class SettingsPages {
  private static final Map<String, String> SUGGESTED =
      Map.of("staff.0.sample", "random", "staff.1.sample", "greedy");

  private final Contest contest;

  SettingsPages(Contest contest) {
    this.contest = contest;
  }

  List<Route> routes() {
    return List.of(
        get("/new", ORGANISER, this::newPage),
        post("/new", ORGANISER, this::create).orShow(this::newPage),
        get("/c/{competition}/settings", ORGANISER, this::editPage),
        post("/c/{competition}/settings", ORGANISER, this::update).orShow(this::editPage));
  }

  private void newPage(Visit visit) {
    show(visit, SUGGESTED, false);
  }

  private void create(Visit visit) {
    Competition created = contest.competitions().create(visit.actor(), chosen(visit));
    visit.done(
        Links.to(created) + "/manage",
        "The competition is open. Hand out its join code, or upload a roster.");
  }

  private void editPage(Visit visit) {
    Settings settings = visit.competition().settings();
    Map<String, String> fields = new HashMap<>(settings.form());
    String game = settings.rules().game().id();
    settings.form().forEach((name, value) -> fields.put(game + ":" + name, value));
    fields.put("zone", settings.deadline().zone().getId());
    fields.put("deadline", settings.deadline().local());
    show(visit, fields, contest.competitions().isPlayFixed(visit.competition()));
  }

  private void update(Visit visit) {
    contest.competitions().update(visit.actor(), visit.competition(), chosen(visit));
    visit.done(Links.to(visit.competition()) + "/manage", "The settings are saved.");
  }

  private void show(Visit visit, Map<String, String> initial, boolean fixed) {
    visit.show(
        "settings", Map.of("initial", initial, "games", contest.games().all(), "fixed", fixed));
  }

  private static Map<String, String> chosen(Visit visit) {
    String prefix = visit.field("game") + ":";
    Map<String, String> fields = new HashMap<>(visit.fields());
    visit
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
