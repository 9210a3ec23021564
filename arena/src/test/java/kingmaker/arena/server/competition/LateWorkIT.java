package kingmaker.arena.server.competition;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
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

    assertThat(services.admin().beginFinal(cup)).as("with a late upload pending").isTrue();
    assertThat(services.admin().finalists(cup))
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
    services.admin().finish(cup);
    assertThat(services.admin().grading().isDue(services.admin().competition(cup.id()))).isFalse();

    services.teams().reinstate(organiser, version.team().id());
    assertThat(services.admin().grading().isDue(services.admin().competition(cup.id()))).isTrue();
    assertThat(services.admin().finalists(cup)).isEmpty();
    services.finals().restart(organiser, cup);
    beginFinal(cup);
    assertThat(services.admin().finalists(cup)).containsExactly(version);
  }
}
