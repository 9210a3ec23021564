package kingmaker.arena.server.web;

import static kingmaker.arena.server.web.TestSite.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.server.competition.Actor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Phase;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.testing.TraitGames;
import kingmaker.arena.tournament.run.RunSettings;
import kingmaker.sdk.game.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A competition in a game of chance and scores, from the upload to the final's replays. */
class ScoredCompetitionIT {
  @Test
  void theFinalIsRankedByScoreAndHalfABlockIsWithheld(@TempDir Path dir) throws Exception {
    URL[] jar = {TraitGames.buildJar(dir).toUri().toURL()};
    byte[] bot = Files.readAllBytes(Path.of("src/test/resources/bots/scripted.py"));
    Map<String, String> form =
        TestSite.settings(
            "Prizes",
            "game",
            "prizes",
            "option.rounds",
            "3",
            "rank_by",
            "score",
            "move_ms",
            "20000");
    WebSettings loopback = new WebSettings("127.0.0.1", 0, null, false);
    try (URLClassLoader loader = new URLClassLoader(jar, getClass().getClassLoader());
        TestSite site = new TestSite(dir, loopback, Games.load(loader), Optional.empty())) {
      Actor organiser = site.organiser();
      Competition cup = site.services.competitions().create(organiser, form);
      Actor ada = site.entrant(site.code(organiser, cup), "ada");
      site.services.versions().upload(ada, cup, "bot.py", bot);
      await(
          () ->
              site.background.leaderboard(cup).rows().stream()
                  .anyMatch(row -> row.meanScore().isPresent()));

      site.services.competitions().closeNow(organiser, cup);
      await(
          () -> site.services.competitions().get(organiser, cup.slug()).phase() == Phase.FINISHED);

      Database database = site.services.database();
      Edition edition = database.tournaments().find(cup.tournament(Stage.FINAL)).orElseThrow();
      assertThat(RunSettings.of(edition).scoring().order()).isEqualTo(RatingOptions.Order.SCORE);
      GameRecord first = site.services.archive().game(ada, cup, Stage.FINAL, 1).record();
      assertThat(first.moves()).hasSize(9);

      Map<String, String> byElo =
          new HashMap<>(site.services.competitions().get(organiser, cup.slug()).settings().form());
      byElo.remove("rank_by");
      assertThat(
              site.services
                  .competitions()
                  .preview(organiser, Optional.of(cup), byElo)
                  .consequences())
          .singleElement()
          .asString()
          .contains("its winner may change");
      site.services.competitions().update(organiser, cup, byElo);
      await(
          () ->
              site.background
                  .finalTable(cup)
                  .filter(table -> table.standings().options().order() == RatingOptions.Order.ELO)
                  .isPresent());

      database.games(edition).supersede(List.of(2L));
      assertThatThrownBy(() -> site.services.archive().game(ada, cup, Stage.FINAL, 1))
          .hasMessageContaining("the same luck from the other seats");
    }
  }
}
