package kingmaker.arena.server.competition;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import kingmaker.arena.store.GradeRelease;
import kingmaker.arena.store.ProgressTable;
import kingmaker.arena.store.Version;
import org.junit.jupiter.api.Test;

class LateWorkIT extends CompetitionFixture {
  private static final String[] LATE = {
    "late_hours=48",
    "late_penalty=10",
    "grade.0.against=random",
    "grade.0.percent=50",
    "grade.0.points=10"
  };

  private List<String> notes(Version version) {
    return services.grades().of(organiser, version.team().id()).orElseThrow().notes();
  }

  private List<Version> graded(Competition cup) {
    return services.admin().grading().begin(cup).versions();
  }

  @Test
  void aLateUploadIsGradedWithAPenaltyAndDoesNotPlayInTheFinal() {
    Competition cup = create(LATE);
    Actor ada = enter(cup, "ada");
    Version onTime = pass(upload(ada, cup));
    assertThat(graded(cup)).isEmpty();
    now = DEADLINE.plus(Duration.ofDays(1));
    Version late = pass(upload(ada, cup));
    assertThat(notes(late)).containsExactly("late: 10% off");
    assertThat(services.grades().of(ada, late.team().id()).orElseThrow().notes())
        .as("before the release")
        .containsExactly("late: 10% off");
    now = now.plusMillis(1);
    Version later = upload(ada, cup);

    assertThat(services.admin().finals().begin(cup)).as("with a late upload pending").isTrue();
    assertThat(services.admin().finals().finalists(cup))
        .extracting(Version::id)
        .containsExactly(onTime.id());
    pass(later);
    assertThat(graded(cup)).extracting(Version::id).containsExactly(later.id());
    assertThat(notes(later)).containsExactly("late: 20% off");

    now = DEADLINE.plus(Duration.ofDays(2)).plusMillis(1);
    forbidden(() -> upload(ada, cup));
    services.rulings().extend(organiser, later.team().id(), "2027-03-20T12:00", false);
    assertThat(graded(cup)).as("until the extension ends").isEmpty();
    now = now.plus(Duration.ofDays(10));
    assertThat(graded(cup)).hasSize(1);
    assertThat(notes(later)).isEmpty();
    assertThat(
            notes(
                pass(
                    services
                        .versions()
                        .uploadFor(organiser, later.team().id(), "bot.py", bytes("2")))))
        .isEmpty();
  }

  @Test
  void aRecheckKeepsTheTeamsChoiceAndDropsACheckUnderTheOldRules() {
    Competition cup = create();
    Actor ada = enter(cup, "ada");
    Version first = pass(upload(ada, cup));
    Version second = pass(upload(ada, cup));
    services.versions().activate(ada, first.id());

    Competition changed = services.competitions().update(organiser, cup, form("move_ms=50"));
    assertThat(services.admin().active(cup)).isEmpty();
    services.admin().settle(cup, second, true, second.findings());
    assertThat(services.admin().pending()).extracting(Version::number).containsExactly(2, 1);

    services
        .admin()
        .pending()
        .forEach(each -> services.admin().settle(changed, each, true, each.findings()));
    assertThat(team(ada, cup).activeNumber()).isEqualTo(1);
  }

  @Test
  void aTeamThatIsReinstatedAfterTheFinalIsGradedAndPlaysInAReplayedOne() {
    Competition cup = create(LATE);
    Version version = pass(upload(enter(cup, "ada"), cup));
    services.teams().disqualify(organiser, version.team().id(), "");
    beginFinal(cup);
    services.admin().finals().finish(cup);
    assertThat(services.admin().grading().isDue(services.admin().competition(cup.id()))).isFalse();

    services.teams().reinstate(organiser, version.team().id());
    assertThat(services.admin().grading().isDue(services.admin().competition(cup.id()))).isTrue();
    assertThat(services.admin().finals().finalists(cup)).isEmpty();
    services.finals().restart(organiser, cup);
    beginFinal(cup);
    assertThat(services.admin().finals().finalists(cup)).containsExactly(version);
  }

  @Test
  void aTeamsChoiceSurvivesRulesUnderWhichEveryUploadFails() {
    Competition cup = create();
    Actor ada = enter(cup, "ada");
    Version first = pass(upload(ada, cup));
    pass(upload(ada, cup));
    services.versions().activate(ada, first.id());

    services.competitions().update(organiser, cup, form("memory_mb=1"));
    services.admin().pending().forEach(this::fail);
    services.competitions().update(organiser, cup, form());
    services.admin().pending().forEach(this::pass);

    assertThat(team(ada, cup).activeNumber()).isEqualTo(1);
  }

  @Test
  void aStudentWhoWasIllAllTermJoinsAfterTheFinalAndIsGraded() {
    Competition cup = create(LATE);
    String link =
        services.rosters().add(organiser, cup, bytes("name\nAda")).links().get(0).secret();
    beginFinal(cup);
    services.admin().finals().finish(cup);
    now = DEADLINE.plus(Duration.ofDays(3));
    forbidden(() -> enter(cup, "ada"));

    Actor ada = register(link, "ada");
    forbidden(() -> upload(ada, cup));
    services.rulings().extend(organiser, team(ada, cup).id(), "2027-03-20T12:00", false);
    Version version = pass(upload(ada, cup));
    now = DEADLINE.plus(Duration.ofDays(9));

    assertThat(graded(cup)).extracting(Version::id).containsExactly(version.id());
    assertThat(services.admin().finals().finalists(cup)).isEmpty();
  }

  @Test
  void anExtensionInThePastCanOnlyExcuseALateUpload() {
    Competition cup = create(LATE);
    Actor ada = enter(cup, "ada");
    now = DEADLINE.plus(Duration.ofHours(2));
    Version late = pass(upload(ada, cup));
    long team = late.team().id();
    forbidden(() -> register(services.teams().details(ada, team).code(), "latecomer"));
    now = DEADLINE.plus(Duration.ofDays(5));

    invalid("until", () -> services.rulings().extend(organiser, team, "2027-03-15T01:00", false));
    services.rulings().extend(organiser, team, "2027-03-15T02:00", false);

    assertThat(notes(late)).isEmpty();
    assertThat(graded(cup)).hasSize(1);
    forbidden(() -> upload(ada, cup));
  }

  @Test
  void afterReopeningTheLateWindowFollowsTheLaterOfDeadlineAndExtension() {
    Competition cup = create(LATE);
    Actor ada = enter(cup, "ada");
    Actor bo = enter(cup, "bo");
    services.rulings().extend(organiser, team(bo, cup).id(), "2027-03-25T23:59", false);
    beginFinal(cup);
    Version wasLate = pass(upload(ada, cup));
    Map<String, String> reopened = form(LATE);
    reopened.put("deadline", "2027-03-20T23:59");
    services.competitions().update(organiser, cup, reopened);

    now = DEADLINE.plus(Duration.ofDays(9));
    forbidden(() -> upload(ada, cup));
    Version extended = upload(bo, cup);
    assertThat(services.admin().finals().begin(cup))
        .as("with an upload on time unchecked")
        .isFalse();
    pass(extended);
    assertThat(services.admin().finals().begin(cup)).isTrue();
    assertThat(services.admin().finals().finalists(cup))
        .extracting(Version::id)
        .containsExactly(wasLate.id(), extended.id());
    assertThat(notes(wasLate)).isEmpty();
    now = DEADLINE.plus(Duration.ofDays(12));
    assertThat(notes(pass(upload(bo, cup)))).containsExactly("late: 10% off");
  }

  @Test
  void aCompetitionOfTheFirstReleaseShowsGradesOnlyOnceItsFinalHasBegun() {
    Competition cup = create(LATE);
    new ProgressTable(services.database()).setGradeRelease(cup.id(), GradeRelease.WITH_FINAL);
    Actor ada = enter(cup, "ada");
    long team = pass(upload(ada, cup)).team().id();
    services
        .rulings()
        .extend(organiser, team(enter(cup, "bo"), cup).id(), "2027-03-20T12:00", true);

    now = DEADLINE.plusSeconds(1);
    assertThat(services.grades().of(ada, team).orElseThrow().shown()).isFalse();
    now = DEADLINE.plus(Duration.ofDays(9));
    services.admin().finals().begin(cup);
    assertThat(services.grades().of(ada, team).orElseThrow().shown()).isTrue();
  }
}
