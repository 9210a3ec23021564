package kingmaker.arena.server.competition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import java.util.function.Consumer;
import kingmaker.arena.store.Challenge;
import kingmaker.arena.store.GameFilter;
import org.junit.jupiter.api.Test;

class AccessIT extends CompetitionFixture {
  @Test
  void aMembersOnlyCompetitionLooksLikeNoneToOthers() {
    Competition open = create("title=Open", "public=on");
    Competition closed = create("title=Closed");
    Actor outsider = enter(open, "eve");
    Actor ada = enter(closed, "ada");
    Competitions competitions = services.competitions();
    assertThat(competitions.list(Actor.STRANGER)).containsExactly(open);
    assertThat(competitions.list(outsider)).containsExactly(open);
    assertThat(competitions.list(ada)).containsExactly(closed, open);
    for (String slug : List.of("closed", "absent")) {
      refused(Refusal.SignInNeeded.class, () -> competitions.get(Actor.STRANGER, slug));
      notFound(() -> competitions.get(outsider, slug));
    }
    notFound(() -> services.teams().get(outsider, team(ada, closed).id()));
    notFound(() -> services.teams().list(outsider, closed));
    notFound(() -> services.archive().games(outsider, closed, Stage.LADDER, GameFilter.ALL, 10));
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
    Challenge challenge = services.challenges().request(ada, cup, "random");
    List<Consumer<Actor>> requests =
        List.of(
            actor -> services.teams().details(actor, team),
            actor -> services.versions().of(actor, team),
            actor -> services.versions().get(actor, version),
            actor -> services.versions().content(actor, version),
            actor -> services.challenges().of(actor, team),
            actor -> services.challenges().left(actor, team),
            actor -> services.challenges().get(actor, challenge.id()),
            actor -> services.grades().of(actor, team));
    for (Consumer<Actor> request : requests) {
      refused(Refusal.SignInNeeded.class, () -> request.accept(Actor.STRANGER));
      assertThat(refused(Refusal.class, () -> request.accept(rival)))
          .isInstanceOfAny(Refusal.Forbidden.class, Refusal.NotFound.class);
      assertThatCode(() -> List.of(ada, organiser).forEach(request)).doesNotThrowAnyException();
    }
    assertThat(services.versions().recent(rival)).isEmpty();
    assertThat(services.versions().recent(organiser)).hasSize(1);
    notFound(() -> services.versions().activate(rival, version));
    forbidden(() -> services.versions().activate(organiser, version));
  }

  @Test
  void onlyTheOrganiserRunsACompetition() {
    Competition cup = create("public=on");
    Actor ada = enter(cup, "ada");
    long team = team(ada, cup).id();
    long invitation =
        services.rosters().add(organiser, cup, bytes("name\nBo")).links().get(0).invitation().id();
    List<Consumer<Actor>> requests =
        List.of(
            actor -> services.competitions().create(actor, form()),
            actor -> services.competitions().update(actor, cup, form()),
            actor -> services.competitions().setPaused(actor, cup, true),
            actor -> services.competitions().closeNow(actor, cup),
            actor -> services.registration().joinCode(actor, cup),
            actor -> services.registration().newJoinCode(actor, cup),
            actor -> services.registration().endJoinCode(actor, cup),
            actor -> services.rosters().add(actor, cup, bytes("name\nCy")),
            actor -> services.rosters().list(actor, cup),
            actor -> services.rosters().renew(actor, invitation),
            actor -> services.rosters().renewAll(actor, cup),
            actor -> services.teams().allDetails(actor, cup),
            actor -> services.rulings().extend(actor, team, "2027-04-01T00:00", true),
            actor -> services.teams().disqualify(actor, team, ""),
            actor -> services.teams().reinstate(actor, team),
            actor -> services.teams().removeMember(actor, team, id(ada)),
            actor -> services.accounts().all(actor),
            actor -> services.accounts().newResetLink(actor, id(ada)),
            actor -> services.grades().csv(actor, cup),
            actor -> services.archive().writeAll(actor, cup, new StringBuilder()));
    for (Consumer<Actor> request : requests) {
      refused(Refusal.SignInNeeded.class, () -> request.accept(Actor.STRANGER));
      forbidden(() -> request.accept(ada));
      assertThatCode(() -> request.accept(organiser)).doesNotThrowAnyException();
    }
  }
}
