package kingmaker.arena.server.competition;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.bot.sandbox.SandboxPolicy;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.rating.RateBy;
import kingmaker.arena.tournament.format.Formats;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.FixedSettings;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.sdk.game.Games;
import org.junit.jupiter.api.Test;

class CompetitionsIT extends CompetitionFixture {
  private Competition update(Competition competition, String... changes) {
    return services.competitions().update(organiser, competition, form(changes));
  }

  private static List<Entry> teams(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> new Entry("t" + i, BotSource.sample("random", OptionalLong.empty()), false))
        .toList();
  }

  @Test
  void aNewCompetitionOfFourIsRatedByWinsAndAStoredOneKeepsItsMethod() {
    Competition cup = create("game=king-of-the-hill", "players=4");
    assertThat(cup.settings().rateBy()).isEqualTo(RateBy.WINS);
    CompetitionSetup setup = services.admin().setup(cup, Optional.empty());
    assertThat(setup.plan().scoring().rateBy()).isEqualTo(RateBy.WINS);
    assertThat(setup.finalTournament(teams(4)).orElseThrow().plan().scoring().rateBy())
        .isEqualTo(RateBy.WINS);

    String released = new Gson().toJson(form("game=king-of-the-hill", "players=4"));
    CompetitionSettings stored = SettingsForm.restore(released, Games.installed());
    assertThat(stored.rateBy()).isEqualTo(RateBy.RANKS);
    assertThat(SettingsForm.read(stored.form(), Games.installed()).rateBy())
        .isEqualTo(RateBy.RANKS);
  }

  @Test
  void theFormBecomesTheTermsOfPlayAndOutlivesARestart() {
    create(
        "title=Élan's Cup!",
        "variant=Moon",
        "option.king_swap=true",
        "bank_ms=5000",
        "increment_ms=50",
        "memory_mb=256",
        "staff.2.sample=mcts",
        "staff.2.nodes=300",
        "csrf=not a setting");
    services.close();
    services = open(location);
    Competition cup = services.competitions().get(organiser, "elans-cup");
    CompetitionSetup setup = services.admin().setup(cup, Optional.of(SandboxPolicy.PLAIN));
    assertThat(cup.settings().deadline().instant()).isEqualTo(DEADLINE);
    assertThat(cup.settings().deadline()).hasToString("14 Mar 2027, 23:59 Europe/Paris");
    assertThat(cup.settings().form()).doesNotContainKey("csrf");
    assertThat(setup.rules().variant()).isEqualTo("moon");
    assertThat(setup.rules().options()).containsEntry("king_swap", true);
    assertThat(setup.fixedSettings().conditions().time())
        .isEqualTo(new TimeControl(0, 5000, 50, 20));
    assertThat(setup.settings().sandboxed()).isTrue();
    assertThat(setup.settings().limits().memoryMb()).hasValue(256);
    assertThat(setup.staff()).extracting(Entry::name).containsExactly("random", "mcts");
    assertThat(setup.staff().get(1).player().fingerprint()).endsWith("-n300");
    assertThat(create("title=Elans cup").slug()).isEqualTo("elans-cup-2");
  }

  @Test
  void aLadderThatBeganWithRandomOpeningsKeepsThemWhereABookIsNowTheDefault() {
    Competition cup = create("option.king_swap=true");
    FixedSettings fresh = services.admin().setup(cup, Optional.empty()).fixedSettings();
    assertThat(fresh.book()).isNotNull();

    String stored = "{'seed':1,'opening_plies':4,'same_openings':false,'ponder':false,'stated':[]}";
    services.database().tournaments().claim(cup.tournament(Stage.LADDER)).close();
    services
        .database()
        .tournaments()
        .begin(cup.tournament(Stage.LADDER), fresh.conditions(), stored.replace('\'', '"'));

    FixedSettings kept = services.admin().setup(cup, Optional.empty()).fixedSettings();
    assertThat(kept.book()).isNull();
    assertThat(kept.openingPlies()).isEqualTo(4);
  }

  @Test
  void eachMistakeNamesItsField() {
    """
    title= | title | 1 to 100
    game=chess | game | kings-valley
    game=a"\\ b | game | kings-valley
    variant=huge | variant | classic
    players=3 | players | 2
    option.fog=on | option.fog | fog
    move_ms=1s | move_ms | whole number
    move_ms=0 | move_ms | from 1
    move_ms=100&bank_ms=100 | bank_ms | keep one
    deadline=14/03/2027 | deadline | as in 2027
    deadline=2027-02-01T00:00 | deadline | in the past
    deadline=2027-03-28T02:30 | deadline | go forward
    zone=Paris | zone | Europe/Paris
    upload_mb=51 | upload_mb | from 1 to 50
    staff.2.sample=oracle | staff.2.sample | choose from
    staff.2.sample=mcts&staff.2.name=Random | staff.2.name | Two staff bots
    grade.0.against=mcts&grade.0.percent=50 | grade.0.against | staff bots
    grade.0.against=random&grade.0.percent=0.7 | grade.0.percent | write 70
    grade.0.against=random&grade.0.percent=70 | grade.0.points | number
    format=league | format | swiss
    format=swiss&games_per_bot=4 | games_per_bot | round-robin
    format=gauntlet&staff.0.hidden=on | format | not hidden
    game=king-of-the-hill&players=4&format=knockout | format | games of two
    """
        .lines()
        .map(line -> line.split(" \\| ", -1))
        .forEach(
            row ->
                assertThat(invalid(row[1], () -> create(row[0].split("&", -1))))
                    .hasMessageContaining(row[2])
                    .hasMessageNotContaining("form, line"));
    assertThat(services.competitions().list(organiser)).isEmpty();
  }

  @Test
  void changingHowGamesArePlayedHasConsequencesFromTheFirstUpload() {
    Competition cup = create("move_ms=50");
    assertThat(preview(cup).consequences()).isEmpty();
    assertThat(update(cup).settings().fixedSettings().conditions().time().moveMs()).isEqualTo(1000);
    upload(enter(cup, "ada"), cup);
    assertThat(List.of("move_ms=50", "variant=moon", "memory_mb=64", "opening_plies=1"))
        .allMatch(change -> preview(cup, change).discardsResults());
    assertThat(List.of("move_ms=1000", "memory_mb=512", "staff.0.hidden=on", "team_size=1"))
        .allMatch(change -> preview(cup, change).consequences().isEmpty());
    assertThat(preview(cup, "memory_mb=1").consequences().get(0)).contains("memory (MB)\" is 1");
    invalid("staff", () -> update(cup, "staff.2.sample=mcts", "staff.2.name=ADA"));
    Competition changed =
        update(
            cup,
            "title=Summer",
            "move_ms=1000",
            "staff.2.sample=mcts",
            "format=swiss",
            "deadline=2027-06-01 12:00");
    assertThat(changed.slug()).isEqualTo("spring-cup");
    assertThat(changed.settings().staff()).hasSize(3);
  }

  @Test
  void aLaterDeadlineReopensACompetitionInAnyPhase() {
    Competition cup = create();
    assertThat(services.competitions().closeNow(organiser, cup).phase()).isEqualTo(Phase.FROZEN);
    assertThat(preview(cup).consequences()).singleElement().asString().contains("opens again");
    assertThat(update(cup).phase()).isEqualTo(Phase.OPEN);
    beginFinal(cup);
    invalid("deadline", () -> update(cup, "deadline=2027-03-02T12:00"));
    assertThat(preview(cup, "format=swiss").consequences())
        .singleElement()
        .asString()
        .contains("played again");
    assertThat(preview(cup, "rounds=3").consequences())
        .singleElement()
        .asString()
        .contains("new length");
    assertThat(update(cup, "public=on").phase()).isEqualTo(Phase.FINAL);
    services.admin().finals().finish(cup);
    assertThat(services.admin().competition(cup.id()).phase()).isEqualTo(Phase.FINISHED);
    assertThat(update(cup, "deadline=2027-06-01T12:00").phase()).isEqualTo(Phase.OPEN);
  }

  @Test
  void changingAStaffBotDuringAGauntletIsConfirmed() {
    Competition cup = create("format=gauntlet");
    beginFinal(cup);
    assertThat(preview(cup, "format=gauntlet", "staff.1.sample=mcts").consequences())
        .as("a hidden one")
        .isEmpty();
    SettingsPreview changed = preview(cup, "format=gauntlet", "staff.0.sample=mcts");
    assertThat(changed.discardsResults()).isTrue();
    assertThat(changed.consequences()).singleElement().asString().contains("set aside");
  }

  private SettingsPreview preview(Competition cup, String... changes) {
    return services.competitions().preview(organiser, Optional.of(cup), form(changes));
  }

  @Test
  void theFinalIsPlayedInTheChosenFormatWhereTheFieldAllows() {
    for (String format : Formats.NAMES) {
      CompetitionSetup setup =
          services.admin().setup(create("format=" + format, "rounds=3"), Optional.empty());
      Tournament pair = setup.finalTournament(teams(2)).orElseThrow();
      assertThat(pair.plan().format().name()).isEqualTo(format);
      assertThat(pair.field().names().contains("random")).isEqualTo(format.equals("gauntlet"));
      assertThat(setup.finalTournament(teams(5)).orElseThrow().plan().format().name())
          .isEqualTo(format.equals("sprt") ? "round-robin" : format);
      assertThat(setup.finalTournament(teams(1)).orElseThrow().field().names())
          .containsExactly("t0", "random");
      assertThat(setup.finalTournament(teams(0))).isEmpty();
      assertThat(setup.gradingTournament(teams(2), Map.of())).isEmpty();
    }
  }

  @Test
  void aRoundRobinOfNoSetLengthShrinksToFitItsField() {
    CompetitionSetup setup = services.admin().setup(create(), Optional.empty());
    assertThat(
            Stream.of(4, 26, 200)
                .map(size -> setup.finalTournament(teams(size)).orElseThrow().games() * 2 / size))
        .containsExactly(60L, 100L, 100L);
  }

  @Test
  void listenersHearOfAChangeOnceItIsCommitted() {
    Competition cup = create();
    List<Boolean> seen = new ArrayList<>();
    services
        .changes()
        .listen(
            () ->
                seen.add(
                    CompletableFuture.supplyAsync(() -> services.admin().competition(cup.id()))
                        .join()
                        .paused()));
    long before = services.changes().revision();
    services.competitions().setPaused(organiser, cup, true);
    invalid("title", () -> update(cup, "title="));
    assertThat(seen).containsExactly(true);
    assertThat(services.changes().revision()).isEqualTo(before + 1);
  }
}
