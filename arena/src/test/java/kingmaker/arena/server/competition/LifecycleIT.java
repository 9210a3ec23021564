package kingmaker.arena.server.competition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.store.Version;
import org.junit.jupiter.api.Test;

class LifecycleIT extends CompetitionFixture {
  private Competition copy(Competition source, boolean withPeople) {
    return services
        .copier()
        .copy(
            organiser, source, Map.of("title", "Next", "deadline", "2027-06-01T12:00"), withPeople);
  }

  private Actor assistant(Competition competition) {
    String link = services.roles().newLink(organiser, Optional.of(competition));
    return services.roles().register(link, person("tess")).actor();
  }

  @Test
  void anAssistantHasRightsInOneCompetitionUntilRemoved() {
    Competition cup = create();
    Competition other = create();
    Actor ada = enter(cup, "ada");
    Version own = upload(ada, cup);
    Version foreign = upload(enter(other, "bo"), other);
    Actor tess = assistant(cup);
    assertThat(services.versions().content(tess, own.id())).isEqualTo(bytes("print(1)"));
    notFound(() -> services.versions().content(tess, foreign.id()));
    forbidden(() -> services.auditLog().of(tess, other, Long.MAX_VALUE));
    forbidden(() -> services.registration().join(tess, code(cup), ""));
    invalid(
        "username",
        () -> services.roles().addAssistant(organiser, cup, ada.account().orElseThrow()));
    services.roles().removeAssistant(organiser, cup, id(tess));
    notFound(() -> services.versions().content(tess, own.id()));
    assertThat(services.auditLog().of(organiser, cup, Long.MAX_VALUE))
        .extracting(change -> change.author() + ": " + change.action())
        .startsWith("teacher: Removed the assistant tess.", "teacher: Made tess an assistant.");
  }

  @Test
  void theSiteKeepsAnOrganiserAndALinkEndsWithItsIssuersRole() {
    String link = services.roles().newLink(organiser, Optional.empty());
    forbidden(() -> services.roles().accept(organiser, link));
    Actor second =
        services.accounts().bySession(services.roles().register(link, person("second")).secret());
    notFound(() -> services.roles().offer(link));
    String unused = services.roles().newLink(organiser, Optional.empty());
    forbidden(() -> services.roles().setOrganiser(second, id(second), false));
    forbidden(() -> services.removals().delete(second, id(organiser)));
    services.roles().setOrganiser(second, id(organiser), false);
    forbidden(() -> services.roles().setOrganiser(organiser, id(second), false));
    notFound(() -> services.roles().offer(unused));
  }

  @Test
  void aCopyTakesFilesAndIfAskedThePeopleWithTheirActiveBots() {
    Competition cup =
        create(
            "team_size=2",
            "description=[Notes](/c/spring-cup/files/my-notes.pdf)",
            "staff.2.sample=" + CompetitionSettings.StaffBot.UPLOADED,
            "staff.2.name=boss");
    pass(services.staffUploads().upload(organiser, cup, "boss", "boss.py", bytes("boss")));
    services.announcements().addFile(organiser, cup, "C:\\my notes.pdf", bytes("notes"));
    List<Rosters.Link> links =
        services.rosters().add(organiser, cup, bytes("name,team\nAda,Owls\nBo,Owls\n")).links();
    Actor ada = register(links.get(0).secret(), "ada");
    pass(upload(ada, cup));
    fail(services.versions().upload(ada, cup, "broken.py", bytes("(")));
    Actor tess = assistant(cup);

    Competition nextYear = copy(cup, false);
    assertThat(services.members().all(organiser, nextYear)).isEmpty();
    assertThat(services.competitions().list(tess)).hasSize(1);
    assertThat(nextYear.settings().description()).isEqualTo("[Notes](/c/next/files/my-notes.pdf)");
    assertThat(services.announcements().content(organiser, nextYear, "my-notes.pdf"))
        .isEqualTo(bytes("notes"));
    assertThat(services.staffUploads().all(organiser, nextYear).get("boss")).hasSize(1);

    Competition second = copy(cup, true);
    assertThat(services.versions().of(tess, team(ada, second).id()))
        .extracting(Version::fileName)
        .containsExactly("bot.py");
    String link = services.rosters().renewAll(organiser, second).get(0).secret();
    assertThat(team(register(link, "bo"), second)).isEqualTo(team(ada, second));
  }

  @Test
  void anArchivedCompetitionOrAccountRestsUntilItIsRestored() {
    Competition cup = create();
    Actor ada = enter(cup, "ada");
    services.removals().setArchived(organiser, cup, true);
    forbidden(() -> upload(ada, cup));
    forbidden(() -> enter(cup, "bo"));
    assertThat(services.competitions().get(ada, cup.slug()).paused()).isTrue();
    now = DEADLINE.plusMillis(1);
    assertThat(services.admin().finals().begin(cup)).isFalse();
    services.removals().setArchived(organiser, cup, false);
    assertThat(services.admin().finals().begin(cup)).isTrue();

    String token = services.accounts().newToken(ada, "");
    services.removals().setArchived(organiser, id(ada), true);
    assertThat(services.accounts().byToken(token).isSignedIn()).isFalse();
    forbidden(() -> services.accounts().logIn("ada", PASSWORD, ""));
    services.removals().setArchived(organiser, id(ada), false);
    assertThat(services.accounts().logIn("ada", PASSWORD, "").account().id()).isEqualTo(id(ada));
  }

  @Test
  void deletingFreesTheNamesButNeverAnId() {
    Competition kept = create("title=Kept");
    Actor bo = enter(kept, "bo");
    Version staying = pass(upload(bo, kept));
    Competition cup = create("public=on");
    Actor ada = enter(cup, "ada");
    pass(upload(ada, cup));
    services.challenges().request(ada, cup, "random");
    Version last = upload(ada, cup);
    assistant(cup);
    services.announcements().post(organiser, cup, "Hello");
    services.removals().delete(organiser, cup);
    notFound(() -> services.competitions().get(organiser, cup.slug()));
    notFound(() -> services.teams().details(organiser, last.team().id()));
    assertThat(services.versions().recent(organiser)).containsExactly(staying);
    assertThat(services.admin().pending()).isEmpty();
    assertThat(services.admin().hasSameRules(cup))
        .as("a block that ends late is dropped")
        .isFalse();

    services.removals().delete(organiser, id(ada));
    Competition again = create();
    Actor namesake = enter(again, "ada");
    assertThat(again.slug()).isEqualTo(cup.slug());
    assertThat(again.id()).isGreaterThan(cup.id());
    assertThat(id(namesake)).isGreaterThan(id(ada));
    assertThat(upload(namesake, again).id()).isGreaterThan(last.id());

    services.removals().delete(organiser, id(bo));
    assertThat(services.admin().version(staying.id()).uploader()).isEqualTo("A deleted account");
    assertThat(services.admin().active(kept)).isEmpty();
  }
}
