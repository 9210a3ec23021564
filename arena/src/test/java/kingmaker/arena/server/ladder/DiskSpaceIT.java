package kingmaker.arena.server.ladder;

import static kingmaker.arena.server.ladder.LadderFixture.await;
import static kingmaker.arena.server.ladder.LadderFixture.bot;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionSetup;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.GameLogTable;
import kingmaker.arena.store.Version;
import kingmaker.arena.testing.DatabaseKind;
import kingmaker.arena.tournament.run.OpenTournament;
import kingmaker.sdk.game.Outcome;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DiskSpaceIT {
  /** Four of these fill 1 MiB. */
  private static final String LONG_LOG = "é".repeat(128 << 10);

  @TempDir Path dir;
  private LadderFixture site;

  @AfterEach
  void close() {
    site.close();
  }

  @Test
  void onlyTheActiveVersionStaysUnpackedAndAnEarlierOneComesBack() {
    site = new LadderFixture(dir);
    Competition cup = site.create("staff.0.sample=random");
    site.start(false);
    Version first = site.verdict(site.upload(cup, "ada", "bot.py", bot("pass")));
    Version second = site.verdict(site.upload(cup, "ada", "bot.py", bot("pass # better")));
    Version failed = site.verdict(site.upload(cup, "ada", "bot.py", "1 / 0"));
    assertThat(failed.state()).isEqualTo(Version.State.FAILED);
    await(() -> unpacked().equals(List.of(second.findings().fingerprint())));

    int played = site.games(cup, Stage.LADDER).size();
    site.services.versions().activate(site.member(cup, "ada"), first.id());
    await(
        () ->
            site.games(cup, Stage.LADDER).stream()
                .skip(played)
                .anyMatch(game -> game.fixture().players().contains(first.player())));
    await(() -> unpacked().equals(List.of(first.findings().fingerprint())));
    assertThat(site.games(cup, Stage.LADDER)).allMatch(game -> game.forfeits().isEmpty());
    assertThat(site.warnings).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(DatabaseKind.class)
  void aBudgetKeepsEachTeamsNewestLogsAndThoseOfItsForfeits(DatabaseKind kind) {
    site = new LadderFixture(dir, kind.create(dir.resolve("site.db")));
    Competition cup = site.create("log_mb=1");
    LogTrimmer trimmer = new LogTrimmer(site.services);
    store(cup, Stage.LADDER, "ada");
    store(cup, Stage.LADDER, "bob");
    for (int block = 0; block < 3; block++) {
      store(cup, Stage.CHALLENGES, "");
      store(cup, Stage.LADDER, "");
      trimAll(trimmer);
    }

    assertThat(logs(cup, Stage.LADDER, "ada")).isEqualTo("KK----KKKK");
    assertThat(logs(cup, Stage.LADDER, "bob")).isEqualTo("KKKKKKKKKK");
    assertThat(logs(cup, Stage.CHALLENGES, "ada")).isEqualTo("KKKKKK");
  }

  @Test
  void aCompetitionWithoutABudgetLosesNoLogUntilTheOrganiserSetsOne() {
    site = new LadderFixture(dir);
    assertThat(site.create().settings().quotas().logMb()).hasValue(10);
    Competition cup = site.create("log_mb=");
    Map<String, String> form = new HashMap<>(cup.settings().form());
    assertThat(form).as("stored as by the first release").doesNotContainKey("log_mb");
    assertThat(update(cup, form).settings().quotas().logMb()).isEmpty();
    site.upload(cup, "ada", "bot.py", "pass");
    for (int block = 0; block < 3; block++) {
      store(cup, Stage.LADDER, "");
    }
    LogTrimmer trimmer = new LogTrimmer(site.services);
    trimAll(trimmer);
    assertThat(logs(cup, Stage.LADDER, "ada")).isEqualTo("KKKKKK");

    form.put("log_mb", "1");
    assertThat(
            site.services
                .competitions()
                .preview(site.organiser, Optional.of(cup), form)
                .consequences())
        .anyMatch(sentence -> sentence.contains("beyond its newest 1 MB are deleted"));
    update(cup, form);
    form.remove("log_mb");
    assertThat(update(cup, form).settings().quotas().logMb()).hasValue(1);
    site.start(false);
    await(() -> logs(cup, Stage.LADDER, "ada").equals("--KKKK"));
  }

  private Competition update(Competition cup, Map<String, String> form) {
    return site.services.competitions().update(site.organiser, cup, form);
  }

  private static void trimAll(LogTrimmer trimmer) {
    for (int steps = 0; trimmer.trimNext(); steps++) {
      assertThat(steps).isLessThan(10);
    }
  }

  private List<String> unpacked() {
    return Stream.of(site.folder.toFile().listFiles(File::isDirectory)).map(File::getName).toList();
  }

  /** Stores two games, in which ada writes much and bob little. {@code forfeits} may be nobody. */
  private void store(Competition cup, Stage stage, String forfeits) {
    CompetitionSetup setup = site.services.admin().setup(cup, Optional.empty());
    List<Player> group = List.of(new Player("ada", "a"), new Player("bob", "b"));
    List<PlayedGame> block = new ArrayList<>();
    for (GameSpec game :
        OpenTournament.block(setup.fixedSettings(), setup.rules().start(), group, 1)) {
      List<String> names = game.fixture().names();
      int seat = names.indexOf(forfeits);
      GameRecord record =
          new GameRecord(
              game.fixture(),
              game.conditions(),
              0,
              List.of(),
              Outcome.win(seat == 0 ? 1 : 0, 2, seat < 0 ? Outcome.RESIGN : Outcome.FORFEIT),
              seat < 0
                  ? List.of()
                  : List.of(
                      new Forfeit(seat, 0, Forfeit.Cause.CRASH, Forfeit.Stage.TURN, "it exited")));
      block.add(
          new PlayedGame(
              record, names.stream().map(name -> name.equals("ada") ? LONG_LOG : "hi").toList()));
    }
    new OpenTournament(site.services.database(), cup.tournament(stage))
        .store(setup.fixedSettings(), setup.plan(), block, OptionalInt.empty());
  }

  /** Returns a letter for each game: K if the bot's log is kept, and a dash if it was removed. */
  private String logs(Competition cup, Stage stage, String bot) {
    StringBuilder letters = new StringBuilder();
    for (GameRecord game : site.games(cup, stage)) {
      String log =
          site.services
              .archive()
              .game(site.organiser, cup, stage, game.fixture().id())
              .logs()
              .get(game.fixture().names().indexOf(bot));
      assertThat(log).isIn(LONG_LOG, "hi", GameLogTable.REMOVED);
      letters.append(log.equals(GameLogTable.REMOVED) ? '-' : 'K');
    }
    return letters.toString();
  }
}
