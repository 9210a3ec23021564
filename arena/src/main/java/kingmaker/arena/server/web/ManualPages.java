package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kingmaker.arena.server.web.Audience.ANYONE;
import static kingmaker.arena.server.web.Audience.VIEWERS;
import static kingmaker.arena.server.web.Route.get;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.bot.build.InstalledLanguages;
import kingmaker.arena.bot.manual.Manual;
import kingmaker.arena.bot.manual.RulesPage;
import kingmaker.arena.bot.manual.Sections;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.ladder.BackgroundServices;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;

/** A competition's rules and guide, and the rest of the manual that they link to. */
final class ManualPages {
  private static final String GUIDE = "authors/first-day.md";
  private static final String INSTALL = "authors/install.md";
  private static final String DOWNLOAD = "/download";

  private final BackgroundServices background;

  ManualPages(BackgroundServices background) {
    this.background = background;
  }

  List<Route> routes() {
    return List.of(
        get("/c/{competition}/rules", VIEWERS, this::rules),
        get("/c/{competition}/guide", VIEWERS, ManualPages::guide),
        get("/manual", ANYONE, request -> manual(request, "", "README")),
        get("/manual/{page}", ANYONE, request -> manual(request, "", request.path("page"))),
        get(
            "/manual/{folder}/{page}",
            ANYONE,
            request -> manual(request, request.path("folder") + "/", request.path("page"))));
  }

  /** Returns the steps that install Kingmaker on each system. */
  static String installHtml() {
    return ManualHtml.render(
        Manual.page(INSTALL).orElseThrow(), RulesPage.FOLDER, Optional.empty(), Map.of());
  }

  private void rules(RequestContext request) {
    Competition competition = request.competition();
    request.show(
        "rules",
        Map.of(
            "html", within(competition, RulesPage.markdown(competition.settings().rules())),
            "limits", background.limits(competition),
            "languages", InstalledLanguages.all()));
  }

  private static void guide(RequestContext request) {
    Competition competition = request.competition();
    String guide = Sections.of(Manual.page(GUIDE).orElseThrow(), competition.settings().rules());
    request.show("guide", Map.of("html", within(competition, guide)));
  }

  private static String within(Competition competition, String markdown) {
    Rules rules = competition.settings().rules();
    Map<String, String> ownPages =
        Map.of(
            INSTALL,
            DOWNLOAD,
            RulesPage.FOLDER + rules.game().id() + ".md",
            Links.to(competition) + "/rules");
    return ManualHtml.render(markdown, RulesPage.FOLDER, Optional.of(rules), ownPages);
  }

  private static void manual(RequestContext request, String folder, String name) {
    boolean isJson = name.endsWith(".json");
    String source =
        Manual.page(folder + name + (isJson ? "" : ".md")).orElseThrow(RequestContext::nothingHere);
    if (isJson) {
      request.download(name, CachedResponse.JSON, source.getBytes(UTF_8));
      return;
    }
    Optional<Rules> rules = Games.installed().find(name).map(Rules::of);
    request.show(
        "manual",
        Map.of(
            "title", source.lines().findFirst().orElse(name).replaceAll("^# |`", ""),
            "html",
                ManualHtml.render(Sections.all(source), folder, rules, Map.of(INSTALL, DOWNLOAD))));
  }
}
