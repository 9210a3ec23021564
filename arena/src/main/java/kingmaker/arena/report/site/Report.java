package kingmaker.arena.report.site;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kingmaker.arena.match.analysis.AccuracyByBot;
import kingmaker.arena.match.analysis.GameReview;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.GameTable;
import kingmaker.arena.tournament.run.BotVersion;
import kingmaker.arena.tournament.run.RunSettings;
import kingmaker.arena.tournament.run.Scoreboard;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;

/** A tournament's static site: the overview, a page for each bot, and every game. */
public final class Report {

  private final Rules rules;
  private final PageHeading heading;
  private final Scoreboard scoreboard;
  private final Standings standings;
  private final GameTable table;
  private final List<BotVersion> versions;
  private final Optional<Table> perfect;
  private final AccuracyByBot tallies;
  private final Map<String, TimeAndForfeits> timeAndForfeits = new HashMap<>();
  private final Map<String, Long> endings = new HashMap<>();

  private Report(Database database, Edition edition, Rules rules, Optional<Table> perfect) {
    this.rules = rules;
    this.perfect = perfect;
    heading = PageHeading.of(edition.name(), rules, edition.conditions().time(), true);
    scoreboard = Scoreboard.of(database, edition);
    standings = scoreboard.standings(scoreboard.scoring());
    table = database.games(edition);
    versions = RunSettings.of(edition).versions();
    tallies = new AccuracyByBot(scoreboard.classroom().hidden());
    edition.names().forEach(name -> timeAndForfeits.put(name, new TimeAndForfeits()));
  }

  /** Writes the site in place of an earlier one, and returns how many games it has. */
  public static long write(
      Path dir,
      Database database,
      Edition edition,
      Rules rules,
      Optional<Table> perfect,
      boolean withLogs,
      CancellationToken cancellation) {
    Report report = new Report(database, edition, rules, perfect);
    SiteFolder.replace(
        dir,
        cancellation,
        site -> {
          report.writeGames(site, withLogs);
          report.writePages(site);
          ReportTemplates.copyAssets(site);
        });
    return report.endings.values().stream().mapToLong(Long::longValue).sum();
  }

  private void writeGames(SiteFolder site, boolean withLogs) {
    Predicate<GameRecord> tooEarly = table.luckStillToBePlayed();
    Consumer<Consumer<PlayedGame>> games =
        archive ->
            table.forEachRecord(
                game -> {
                  if (!scoreboard.shows(game.fixture().names()) || tooEarly.test(game)) {
                    judge(game);
                    return;
                  }
                  endings.merge(game.outcome().reason(), 1L, Long::sum);
                  archive.accept(
                      withLogs
                          ? new PlayedGame(game, table.logs(game))
                          : Redaction.withoutLogs(game));
                });
    Map<String, String> pages = new LinkedHashMap<>();
    standings.rows().forEach(bot -> pages.put(bot.name(), Labels.page(bot)));
    GameArchive.write(site, rules, pages, games, this::judge, this::addTimeAndForfeits);
    site.write("games.html", ReportTemplates.render("games", Map.of("heading", heading)));
  }

  /** Adds a game to its bots' accuracy, if there is a table of perfect play. */
  private Optional<GameReview> judge(GameRecord game) {
    Optional<GameReview> review = perfect.map(known -> GameReview.of(game, rules, known));
    review.ifPresent(tallies::add);
    return review;
  }

  private void addTimeAndForfeits(GameRecord game, int[] movers) {
    List<String> names = game.fixture().names();
    for (int seat = 0; seat < names.size() && !game.isVoid(); seat++) {
      timeAndForfeitsOf(names.get(seat)).add(game, seat, movers);
    }
  }

  private void writePages(SiteFolder site) {

    TournamentRatingPlots history = new TournamentRatingPlots(scoreboard.results(), standings);
    site.write(
        "index.html",
        ReportTemplates.render(
            "overview",
            Map.of(
                "heading",
                heading,
                "standings",
                standings,
                "scheduler",
                scoreboard.scheduler(),
                "voidGames",
                scoreboard.voidGames(),
                "ratings",
                history.ofLeaders(),
                "tallies",
                perfect.map(known -> tallies),
                "versions",
                VersionProgress.of(versions, standings),
                "endings",
                Bar.of(endings))));
    for (Standings.Row bot : standings.rows()) {
      site.write(
          Labels.page(bot),
          ReportTemplates.render(
              "bot",
              Map.of(
                  "heading",
                  heading,
                  "standings",
                  standings,
                  "bot",
                  bot,
                  "rating",
                  history.of(bot),
                  "accuracy",
                  perfect.map(known -> tallies.of(bot.name())),
                  "timeAndForfeits",
                  timeAndForfeitsOf(bot.name()))));
    }
  }

  private TimeAndForfeits timeAndForfeitsOf(String bot) {
    return Objects.requireNonNull(timeAndForfeits.get(bot));
  }
}
