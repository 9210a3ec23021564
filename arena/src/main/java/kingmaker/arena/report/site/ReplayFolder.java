package kingmaker.arena.report.site;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.match.analysis.GameReview;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;

/** A replay viewer for chosen games, with no standings. */
public final class ReplayFolder {
  private ReplayFolder() {}

  /**
   * Writes {@code index.html} and its folders {@code assets} and {@code data}, in place of an
   * earlier viewer. Other files in {@code dir} are left alone. The names, logs, {@code info} and
   * forfeits' details are shown as they are given; fingerprints and seeds are never written.
   */
  public static void write(
      Path dir, String title, Rules rules, Optional<Table> table, List<PlayedGame> games) {
    TimeControl time = games.isEmpty() ? null : games.get(0).record().conditions().time();
    PageHeading heading = PageHeading.of(title, rules, time, false);
    SiteFolder.replace(
        dir,
        new CancellationToken(),
        site -> {
          GameArchive.write(
              site,
              rules,
              Map.of(),
              games::forEach,
              game -> table.map(perfect -> GameReview.of(game, rules, perfect)),
              (game, movers) -> {});
          ReportTemplates.copyAssets(site);
          site.write("index.html", ReportTemplates.render("games", Map.of("heading", heading)));
        });
  }
}
