package kingmaker.arena.server.competition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import java.util.function.Consumer;
import kingmaker.arena.store.Challenge;
import kingmaker.arena.store.GameFilter;
import org.junit.jupiter.api.Test;

class AccessTest extends CompetitionFixture {
  @Test
  void aMembersOnlyCompetitionLooksLikeNoneToOthers() {
    Competition open = create("title=Open", "public=on");
    Competition closed = create("title=Closed");
    Actor outsider = enter(open, "eve");
    Actor ada = enter(closed, "ada");
    Competitions competitions = contest.competitions();
    assertThat(competitions.list(Actor.STRANGER)).containsExactly(open);
    assertThat(competitions.list(outsider)).containsExactly(open);
    assertThat(competitions.list(ada)).containsExactly(closed, open);
    for (String slug : List.of("closed", "absent")) {
      refused(Refusal.SignInNeeded.class, () -> competitions.get(Actor.STRANGER, slug));
      notFound(() -> competitions.get(outsider, slug));
    }
    notFound(() -> contest.teams().get(outsider, team(ada, closed).id()));
    notFound(() -> contest.teams().list(outsider, closed));
    notFound(() -> contest.archive().games(outsider, closed, Stage.LADDER, GameFilter.ALL, 10));
    notFound(() -> upload(outsider, closed));
    forbidden(() -> upload(ada, open));
  }

  @Test
  void whatIsInsideATeamIsForItAndTheOrganiser() {
    Competition cup = create("public=on");
    Actor ada = enter(cup, "ada");
    Actor rival = enter(cup, "eve");
    long version = pass(upload(ada, cup)).id();
    long team = team(ada, cup).id();
    Challenge challenge = contest.challenges().request(ada, cup, "random");
    List<Consumer<Actor>> requests =
        List.of(
            actor -> contest.teams().details(actor, team),
            actor -> contest.versions().of(actor, team),
            actor -> contest.versions().get(actor, version),
            actor -> contest.versions().content(actor, version),
            actor -> contest.challenges().of(actor, team),
            actor -> contest.challenges().left(actor, team),
            actor -> contest.challenges().get(actor, challenge.id()),
            actor -> contest.grades().of(actor, team));
    for (Consumer<Actor> request : requests) {
      refused(Refusal.SignInNeeded.class, () -> request.accept(Actor.STRANGER));
      assertThat(refused(Refusal.class, () -> request.accept(rival)))
          .isInstanceOfAny(Refusal.Forbidden.class, Refusal.NotFound.class);
      assertThatCode(() -> List.of(ada, organiser).forEach(request)).doesNotThrowAnyException();
    }
    assertThat(contest.versions().recent(rival)).isEmpty();
    assertThat(contest.versions().recent(organiser)).hasSize(1);
    notFound(() -> contest.versions().activate(rival, version));
    forbidden(() -> contest.versions().activate(organiser, version));
  }

  @Test
  void onlyTheOrganiserRunsACompetition() {
    Competition cup = create("public=on");
    Actor ada = enter(cup, "ada");
    long team = team(ada, cup).id();
    long invitation =
        contest.rosters().add(organiser, cup, bytes("name\nBo")).links().get(0).invitation().id();
    List<Consumer<Actor>> requests =
        List.of(
            actor -> contest.competitions().create(actor, form()),
            actor -> contest.competitions().update(actor, cup, form()),
            actor -> contest.competitions().setPaused(actor, cup, true),
            actor -> contest.competitions().closeNow(actor, cup),
            actor -> contest.admissions().joinCode(actor, cup),
            actor -> contest.admissions().newJoinCode(actor, cup),
            actor -> contest.admissions().endJoinCode(actor, cup),
            actor -> contest.rosters().add(actor, cup, bytes("name\nCy")),
            actor -> contest.rosters().list(actor, cup),
            actor -> contest.rosters().renew(actor, invitation),
            actor -> contest.rosters().withdraw(actor, invitation),
            actor -> contest.teams().allDetails(actor, cup),
            actor -> contest.teams().extend(actor, team, "2027-04-01T00:00"),
            actor -> contest.teams().disqualify(actor, team, ""),
            actor -> contest.teams().reinstate(actor, team),
            actor -> contest.teams().removeMember(actor, team, id(ada)),
            actor -> contest.accounts().all(actor),
            actor -> contest.accounts().newResetLink(actor, id(ada)),
            actor -> contest.grades().csv(actor, cup),
            actor -> contest.archive().writeAll(actor, cup, new StringBuilder()));
    for (Consumer<Actor> request : requests) {
      refused(Refusal.SignInNeeded.class, () -> request.accept(Actor.STRANGER));
      forbidden(() -> request.accept(ada));
      assertThatCode(() -> request.accept(organiser)).doesNotThrowAnyException();
    }
  }
}
