package kingmaker.arena.server.competition;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.report.grading.Mark;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.GameFilter;
import kingmaker.arena.store.GameTable;
import kingmaker.arena.store.Team;
import kingmaker.arena.tournament.imports.Roster;
import kingmaker.arena.tournament.run.BotCache;
import kingmaker.arena.tournament.run.Capacity;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.LocalGameExecutor;
import kingmaker.arena.tournament.run.RunListener;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.tournament.run.TournamentRun;
import org.junit.jupiter.api.Test;

class GradesIT extends CompetitionFixture {
  private static final String[] GRADED = {
    "move_ms=20000", "grading_rounds=1", "staff.1.sample=random",
    "grade.0.against=random", "grade.0.percent=100", "grade.0.points=7,5",
    "grade.1.against=sphinx", "grade.1.percent=50", "grade.1.points=2"
  };

  private record Silent() implements RunListener {
    @Override
    public void notice(String message) {}

    @Override
    public void warning(String message) {}

    @Override
    public void begin(long games, long played) {}

    @Override
    public void stored(List<PlayedGame> games) {}

    @Override
    public void status(String status) {}
  }

  private List<String> rows(Competition cup) {
    return services.grades().csv(organiser, cup).lines().toList();
  }

  @Test
  void everyoneHasARowAndMarksComeFromRealGamesAgainstStaff() {
    Competition cup = create(GRADED);
    List<Rosters.Link> links =
        services
            .rosters()
            .add(organiser, cup, bytes("name,id,team\nAda L,1,Owls\nBo M,2,Owls\nCy N,3,"))
            .links();
    Actor ada = register(links.get(0).secret(), "ada");
    long owls = pass(upload(ada, cup)).team().id();
    fail(upload(enter(cup, "di"), cup));
    enter(cup, "ed");
    assertThat(services.grades().of(ada, owls).orElseThrow().status())
        .isEqualTo(Mark.Status.INCOMPLETE);

    beginFinal(cup);
    Entry strong =
        new Entry(
            "Owls",
            BotSource.sample("alphabeta", OptionalLong.of(5000)),
            false,
            services.admin().active(cup).get(0).player().fingerprint());
    Tournament grading =
        services
            .admin()
            .setup(cup, Optional.empty())
            .gradingTournament(List.of(strong), Map.of())
            .orElseThrow();
    assertThat(grading.fixedSettings().sameOpenings()).isTrue();
    play(grading);

    assertThat(rows(cup))
        .satisfiesExactly(
            header ->
                assertThat(header)
                    .startsWith("\uFEFFstudent,id,entry,status,points,")
                    .endsWith(",upload"),
            row -> assertThat(row).startsWith("di,di,di,broken,0,").contains("not on the roster"),
            row -> assertThat(row).startsWith("ed,ed,ed,missing,0,"),
            row ->
                assertThat(row)
                    .startsWith("Ada L,1,Owls,graded,9.5,")
                    .endsWith("version 1: bot.py"),
            row -> assertThat(row).startsWith("Bo M,2,Owls,graded,9.5,").contains("has not used"),
            row -> assertThat(row).startsWith("Cy N,3,,missing,0,"));
    assertThat(services.grades().of(ada, owls).orElseThrow().points())
        .as("before the release")
        .isZero();
    forbidden(() -> services.archive().games(ada, cup, Stage.GRADING, GameFilter.ALL, 9));
    services.rulings().setGradesReleased(organiser, cup, true);
    Grades.Grade own = services.grades().of(ada, owls).orElseThrow();
    assertThat(own.points()).isEqualByComparingTo("9.5");
    assertThat(own.lines())
        .extracting(Grades.Line::opponent)
        .containsExactly("random", "a hidden opponent");

    Map<String, String> corrected = form(GRADED);
    corrected.put("grade.0.points", "10");
    services.competitions().update(organiser, cup, corrected);
    assertThat(rows(cup).get(3)).startsWith("Ada L,1,Owls,graded,12,");
    invalid("why", () -> services.rulings().adjust(organiser, owls, "1", " "));
    invalid("points", () -> services.rulings().adjust(organiser, owls, "two", "Report"));
    services.rulings().adjust(organiser, owls, "-1,5", "No report");
    assertThat(rows(cup).get(3))
        .startsWith("Ada L,1,Owls,graded,10.5,")
        .contains("adjusted by -1.5: No report");

    Map<String, String> renamed = form(GRADED);
    renamed.putAll(Map.of("staff.1.name", "oracle", "grade.1.against", "oracle"));
    services.competitions().update(organiser, cup, renamed);
    assertThat(rows(cup).get(3)).startsWith("Ada L,1,Owls,incomplete,0,");
    assertThat(services.archive().games(ada, cup, Stage.GRADING, GameFilter.ALL, 9).games())
        .hasSize(2)
        .allMatch(game -> game.names().contains("random"));
    services.competitions().update(organiser, cup, corrected);

    services.teams().disqualify(organiser, owls, "Copied");
    assertThat(rows(cup).get(3)).startsWith("Ada L,1,Owls,disqualified,0,").contains("Copied");

    services.teams().reinstate(organiser, owls);
    assertStaffForfeitsAreReplayedTwice(services.admin().grading().begin(cup).competition());
  }

  @Test
  void aPlaceInTheFinalAddsItsPointsOnceTheFinalIsOver() {
    invalid("place.0.points", () -> create("place.0.top=1", "place.0.points=3"));
    Competition cup =
        create(
            "move_ms=20000",
            "grading_rounds=1",
            "rounds=1",
            "staff.1.sample=random",
            "grade.0.against=random",
            "grade.0.percent=0",
            "grade.0.points=5",
            "place.0.top=1",
            "place.0.points=3",
            "place.1.top=2",
            "place.1.points=0,5");
    List<Entry> teams = new ArrayList<>();
    for (String team : List.of("strong", "weak")) {
      BotSource bot =
          team.equals("strong")
              ? BotSource.sample("alphabeta", OptionalLong.of(5000))
              : BotSource.sample("random", OptionalLong.empty());
      String fingerprint = pass(upload(enter(cup, team), cup)).player().fingerprint();
      teams.add(new Entry(team, bot, false, fingerprint));
    }
    beginFinal(cup);
    CompetitionSetup setup = services.admin().setup(cup, Optional.empty());
    play(setup.gradingTournament(teams, Map.of()).orElseThrow());
    play(setup.finalTournament(teams).orElseThrow());
    assertThat(rows(cup).get(1)).startsWith("strong,strong,strong,incomplete,5,");
    assertThat(gradebook(cup)).containsExactly("strong,", "weak,");
    assertThat(services.grades().incomplete(organiser, cup)).as("no game is missing").isEmpty();

    services.admin().finals().finish(cup);
    assertThat(rows(cup).get(0)).endsWith(",place");
    assertThat(gradebook(cup)).containsExactly("strong,8.5", "weak,5.5");
    List<Team> both = services.admin().teams(cup);
    Grades.Grade second = services.grades().of(organiser, both.get(1).id()).orElseThrow();
    assertThat(second.maxPoints()).isEqualByComparingTo("8.5");
    assertThat(second.notes()).containsExactly("place 2 in the final earns 0.5");

    services.teams().disqualify(organiser, both.get(0).id(), "Copied");
    assertThat(gradebook(cup)).containsExactly("strong,0", "weak,8.5");
  }

  private List<String> gradebook(Competition cup) {
    Roster roster = Gradebooks.read(bytes("Name,Bot\nstrong,\nweak,\n"), "", Map.of());
    byte[] filled = services.gradebooks().fill(organiser, cup, roster, "Bot").file().bytes();
    return new String(filled, UTF_8).lines().skip(1).toList();
  }

  private void play(Tournament tournament) {
    Capacity capacity = Capacity.of(tournament, Cores.allowed(), OptionalInt.of(1));
    new TournamentRun(
            services.database(),
            new TournamentRun.Options(
                new LocalGameExecutor(capacity, new BotCache(List.of())), false, Set.of()),
            new Silent())
        .play(tournament);
  }

  private void assertStaffForfeitsAreReplayedTwice(Competition cup) {
    Database database = services.database();
    GameTable games =
        database.games(database.tournaments().find(cup.tournament(Stage.GRADING)).orElseThrow());
    GameRecord game = games.find(1).orElseThrow().record();
    games.supersede(List.of(1L));
    Fixture at = game.fixture();
    Forfeit byStaff =
        new Forfeit(
            1 - at.names().indexOf("Owls"), 0, Forfeit.Cause.TIMEOUT, Forfeit.Stage.TURN, "");
    List<Boolean> due = new ArrayList<>();
    for (long id = 101; id <= 103; id++) {
      Fixture again =
          new Fixture(at.tournament(), id, at.block(), at.round(), at.players(), at.seeds());
      GameRecord lost =
          new GameRecord(
              again,
              game.conditions(),
              game.openingPlies(),
              game.plies(),
              game.outcome(),
              List.of(byStaff));
      games.insert(List.of(new PlayedGame(lost, List.of("", ""))));
      services.admin().grading().finish(cup);
      due.add(services.admin().grading().isDue(services.admin().competition(cup.id())));
    }
    assertThat(due).containsExactly(true, true, false);
    assertThat(services.grades().staffForfeits(organiser, cup).values()).containsExactly(1);
    assertThat(services.grades().incomplete(organiser, cup))
        .extracting(Team::name)
        .containsExactly("Owls");
  }
}
