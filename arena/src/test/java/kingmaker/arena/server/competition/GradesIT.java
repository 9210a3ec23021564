package kingmaker.arena.server.competition;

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
import kingmaker.arena.store.GameTable;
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
    Entry strong = new Entry("Owls", BotSource.sample("alphabeta", OptionalLong.of(5000)), false);
    Tournament grading =
        services
            .admin()
            .setup(cup, Optional.empty())
            .gradingTournament(List.of(strong))
            .orElseThrow();
    assertThat(grading.fixedSettings().sameOpenings()).isTrue();
    Capacity capacity = Capacity.of(grading, Cores.allowed(), OptionalInt.of(1));
    new TournamentRun(
            services.database(),
            new TournamentRun.Options(
                new LocalGameExecutor(capacity, new BotCache(List.of())), false, Set.of()),
            new Silent())
        .play(grading);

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
    Grades.Grade own = services.grades().of(ada, owls).orElseThrow();
    assertThat(own.points()).isEqualByComparingTo("9.5");
    assertThat(own.lines())
        .extracting(Grades.Line::opponent)
        .containsExactly("random", "a hidden opponent");

    Map<String, String> corrected = form(GRADED);
    corrected.put("grade.0.points", "10");
    services.competitions().update(organiser, cup, corrected);
    assertThat(rows(cup).get(3)).startsWith("Ada L,1,Owls,graded,12,");
    services.teams().disqualify(organiser, owls, "Copied");
    assertThat(rows(cup).get(3)).startsWith("Ada L,1,Owls,disqualified,0,").contains("Copied");

    assertStaffForfeitsAreReplayedTwice(cup);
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
    List<Phase> phases = new ArrayList<>();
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
      services.admin().finish(cup);
      phases.add(services.admin().competition(cup.id()).phase());
    }
    assertThat(phases).containsExactly(Phase.FINAL, Phase.FINAL, Phase.FINISHED);
  }
}
