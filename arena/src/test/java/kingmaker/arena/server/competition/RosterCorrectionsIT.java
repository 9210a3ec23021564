package kingmaker.arena.server.competition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import kingmaker.arena.report.grading.Mark;
import kingmaker.arena.store.Account;
import kingmaker.arena.store.Invitation;
import kingmaker.arena.store.Team;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RosterCorrectionsIT extends CompetitionFixture {
  private static final String CLASS =
      "name,id,email,team\nAda,1,a@x.org,Owls\nBo,2,b@x.org,Cats\nCy,3,c@x.org,\n";

  private Competition cup;
  private List<Rosters.Link> links;

  @BeforeEach
  void invite() {
    cup = create("team_size=1");
    links = services.rosters().add(organiser, cup, bytes(CLASS)).links();
  }

  private static Rosters.RosterFile file(String csv) {
    return new Rosters.RosterFile(bytes(csv), "", Map.of());
  }

  private RosterPreview preview(String csv) {
    return services.rosters().preview(organiser, cup, file(csv));
  }

  private List<Rosters.Link> apply(String csv, boolean withdraw) {
    return services.rosters().apply(organiser, cup, file(csv), preview(csv), withdraw).links();
  }

  private List<String> sheet() {
    return services.grades().sheet(organiser, cup).marks().stream().map(Mark::student).toList();
  }

  private Members.Person member(String name) {
    return services.members().all(organiser, cup).stream()
        .filter(p -> p.name().equals(name))
        .findAny()
        .orElseThrow();
  }

  @Test
  void aPreviewRecognisesPeopleWhateverCellIsCorrectedAndChangesNothing() {
    RosterPreview preview =
        preview("name,id,email\nAda L,1,a@x.org\nBo,22,b@x.org\nDi,4,d@x.org\n");
    assertThat(preview.changed()).containsExactly("Ada: name Ada → Ada L", "Bo: id 2 → 22");
    assertThat(preview.added()).containsExactly("Di · 4 · d@x.org");
    assertThat(preview.gone()).containsExactly("Cy · 3 · c@x.org");
    assertThat(preview("name,id,email\nAda,2,a@x.org\nBo,1,b@x.org\n").changed())
        .containsExactly("Ada: id 1 → 2", "Bo: id 2 → 1");
    assertThat(preview("name,id,email\nAda,9,other@x.org\n").added()).as("a namesake").hasSize(1);
    for (String fewerColumns :
        List.of("id\n1\n2\n3\n", "email\na@x.org\nb@x.org\nc@x.org\n", CLASS)) {
      assertThat(preview(fewerColumns).changesNothing()).as(fewerColumns).isTrue();
    }
    assertThat(invalid("roster", () -> preview(CLASS + "Di,4,,Owls\n")))
        .hasMessageContaining("line 5");
    assertThat(sheet()).containsExactly("Ada", "Bo", "Cy");
  }

  @Test
  void withoutAPreviewAnotherIdIsAnotherPerson() {
    assertThat(services.rosters().add(organiser, cup, bytes("name,id\nAda,9\nRobert,2\n")).known())
        .isEqualTo(1);
    assertThat(sheet()).containsExactlyInAnyOrder("Ada", "Ada", "Bo", "Cy");
  }

  @Test
  void applyingSwapsTeamsAndWithdrawsOnlyWhenAsked() {
    Actor ada = register(links.get(0).secret(), "ada");
    String corrected = "name,id,email,team\nAda,1,a@x.org,Cats\nBo,2,bo@x.org,Owls\n";
    RosterPreview seen = preview(corrected);
    List<Rosters.Link> fresh = apply(corrected, false);
    assertThat(team(ada, cup).name()).isEqualTo("Cats");
    notFound(() -> services.registration().offer(links.get(1).secret()));
    assertThat(team(register(fresh.get(0).secret(), "bo"), cup).name()).isEqualTo("Owls");
    invalid("roster", () -> services.rosters().apply(organiser, cup, file(corrected), seen, true));
    assertThat(sheet()).containsExactly("Ada", "Bo", "Cy");
    apply(corrected, true);
    assertThat(sheet()).containsExactly("Ada", "Bo");
  }

  @Test
  void aWithdrawnStudentsTeamSitsOutUntilSheIsMovedBack() {
    Actor ada = register(links.get(0).secret(), "ada");
    pass(upload(ada, cup));
    services.members().withdraw(organiser, cup, member("Ada"));
    assertThat(sheet()).containsExactly("Bo", "Cy");
    assertThat(services.admin().active(cup)).isEmpty();
    Account account = ada.account().orElseThrow();
    invalid("team", () -> services.members().move(organiser, cup, account, "cats"));
    services.members().move(organiser, cup, account, " owls");
    assertThat(services.admin().active(cup)).hasSize(1);
    services.members().withdraw(organiser, cup, member("ada"));
    beginFinal(cup);
    assertThat(services.admin().finals().finalists(cup)).isEmpty();
  }

  @Test
  void someoneWhoJoinedByCodeIsMatchedWithTheirRowAndBack() {
    Actor bo = enter(cup, "b@x.org");
    assertThat(sheet()).hasSize(4);
    assertThat(member("Bo").resembles(bo.account().orElseThrow())).isTrue();
    assertThat(member("Cy").resembles(bo.account().orElseThrow())).isFalse();
    Invitation row = links.get(1).invitation();
    services.members().link(organiser, cup, row.id(), id(bo));
    assertThat(sheet()).containsExactlyInAnyOrder("Ada", "Bo", "Cy");
    assertThat(services.teams().list(organiser, cup))
        .extracting(Team::name)
        .containsExactly("b", "Owls");
    assertThat(services.rosters().renewAll(organiser, cup))
        .extracting(link -> link.invitation().name())
        .containsExactly("Ada", "Cy");
    notFound(() -> services.registration().offer(links.get(0).secret()));
    services.members().unlink(organiser, cup, row);
    assertThat(sheet()).hasSize(4);
  }

  @Test
  void aTeamThatIsEmptiedAfterTheFinalDoesNotPlayInTheNextOne() {
    pass(upload(register(links.get(0).secret(), "ada"), cup));
    beginFinal(cup);
    services.admin().finals().finish(cup);
    services.members().withdraw(organiser, cup, member("Ada"));
    assertThat(services.admin().finals().finalists(cup)).hasSize(1);

    services.finals().restart(organiser, cup);
    beginFinal(cup);

    assertThat(services.admin().finals().finalists(cup)).isEmpty();
  }
}
