package kingmaker.arena.server.competition;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import kingmaker.arena.store.Account;
import kingmaker.arena.store.Invitation;
import kingmaker.arena.store.Team;
import org.junit.jupiter.api.Test;

class RegistrationIT extends CompetitionFixture {
  private String teamCode(Actor member, Competition competition) {
    return services.teams().details(member, team(member, competition).id()).code();
  }

  private List<Rosters.Link> invite(Competition competition, String csv) {
    return services.rosters().add(organiser, competition, bytes(csv)).links();
  }

  @Test
  void aJoinCodeWorksHoweverItIsTypedUntilItIsReplaced() {
    Competition cup = create();
    String code = code(cup);
    Actor ada = register(" " + code.toLowerCase(Locale.ROOT).replace("-", " "), "ada@example.org");
    assertThat(team(ada, cup).name()).isEqualTo("ada");
    services.registration().newJoinCode(organiser, cup);
    notFound(() -> register(code, "bo"));
    notFound(() -> register("", "bo"));
    now = DEADLINE.plusMillis(1);
    forbidden(() -> enter(cup, "bo"));
  }

  @Test
  void aRefusedRegistrationLeavesNoAccount() {
    Competition cup = create();
    enter(cup, "ada");
    for (String name : List.of("ADA", "ａｄａ", "Random", "x".repeat(41), "a\u202Eb", "\u200D")) {
      invalid("team", () -> services.registration().register(code(cup), person("bo"), name));
    }
    invalid("username", () -> enter(cup, "Ada"));
    invalid("username", () -> enter(cup, "two words"));
    assertThat(services.accounts().all(organiser))
        .extracting(Account::username)
        .containsExactly("ada", "teacher");
  }

  @Test
  void teammatesJoinByTheTeamsCodeUntilItIsFull() {
    Competition cup = create();
    Actor ada = enter(cup, "ada");
    String code = teamCode(ada, cup);
    Actor bo = register(code, "bo");
    Actor cy = enter(cup, "cy");
    services.registration().join(cy, code, "");
    assertThat(List.of(team(bo, cup), team(cy, cup))).containsOnly(team(ada, cup));
    assertThat(services.teams().list(ada, cup)).extracting(Team::name).containsExactly("ada");
    assertThat(forbidden(() -> register(code, "di"))).hasMessageContaining("full");

    services.teams().removeMember(organiser, team(ada, cup).id(), id(cy));
    notFound(() -> services.competitions().get(cy, cup.slug()));
    notFound(() -> services.registration().join(cy, code, ""));
  }

  @Test
  void nobodyLeavesATeamThatHasUploadedOrIsDisqualified() {
    Competition cup = create();
    String code = teamCode(enter(cup, "ada"), cup);
    Actor bo = enter(cup, "bo");
    Actor cy = enter(cup, "cy");
    upload(bo, cup);
    services.teams().disqualify(organiser, team(cy, cup).id(), "");
    forbidden(() -> services.registration().join(bo, code, ""));
    forbidden(() -> services.registration().join(cy, code, ""));
    assertThat(services.registration().join(cy, code(cup), "fresh start").name()).isEqualTo("cy");
  }

  @Test
  void anInvitationAdmitsOnePersonToTheRostersTeam() {
    Competition cup = create();
    services.registration().endJoinCode(organiser, cup);
    List<Rosters.Link> links = invite(cup, "name,id,team\nAda L,1,Owls\nBo M,2,owls\nCy N,3,\n");
    Actor ada = register(links.get(0).secret(), "ada");
    notFound(() -> register(links.get(0).secret(), "eve"));
    forbidden(() -> register(teamCode(ada, cup), "eve"));
    forbidden(() -> services.registration().join(ada, links.get(1).secret(), ""));
    String renewed = services.rosters().renew(organiser, links.get(1).invitation().id()).secret();
    notFound(() -> register(links.get(1).secret(), "bo"));
    assertThat(team(register(renewed, "bo"), cup).name()).isEqualTo("Owls");
    Actor cy = register(links.get(2).secret(), "cy");
    assertThat(services.registration().join(cy, teamCode(ada, cup), "").name()).isEqualTo("Owls");
    assertThat(services.rosters().list(organiser, cup)).hasSize(3).allMatch(Invitation::accepted);
  }

  @Test
  void aRosterCanBeSentAgainWithMorePeople() {
    Competition cup = create();
    invite(cup, "name,id\nAda,1\n");
    Rosters.Imported again =
        services.rosters().add(organiser, cup, bytes("name,id,team\nAda,1,\n=Bo,2,Owls\n"));
    assertThat(again.known()).isEqualTo(1);
    Rosters.Link bo = again.links().get(0);
    assertThat(Rosters.csv(again.links(), "/join/"))
        .isEqualTo("\uFEFFname,id,email,team,link\n'=Bo,2,,Owls,/join/" + bo.secret() + "\n");
    services.members().withdraw(organiser, cup, services.members().all(organiser, cup).get(1));
    notFound(() -> services.registration().offer(bo.secret()));
    assertThat(services.teams().list(organiser, cup)).isEmpty();
  }

  @Test
  void aRosterIsReadAsSpreadsheetsSaveIt() {
    String saved =
        """
        Class list

        First Name;SURNAME;E-mail;Group
        Zoë ;Ng;z@example.org;Owls
        ;;;
        """
            .replace("\n", "\r\n");
    for (byte[] csv :
        List.of(
            bytes("\uFEFF" + saved),
            saved.getBytes(StandardCharsets.UTF_16),
            saved.getBytes(StandardCharsets.ISO_8859_1))) {
      assertThat(Invitee.allOn(Rosters.read(new Rosters.RosterFile(csv, "", Map.of()))))
          .extracting(p -> p.name() + "|" + p.email() + "|" + p.team())
          .containsExactly("Zoë Ng|z@example.org|Owls");
    }
  }

  @Test
  void aRostersGuessedEncodingIsReportedAndAnotherCanBeNamed() {
    Competition cup = create("team_size=1");
    byte[] csv = "name\nŁukasz Wałęsa\n".getBytes(Charset.forName("windows-1250"));
    assertThat(services.rosters().add(organiser, cup, csv).warnings().toString())
        .contains("read as windows-1252", "Encoding field");
    Rosters.Imported named =
        services
            .rosters()
            .add(organiser, cup, new Rosters.RosterFile(csv, "windows-1250", Map.of()));
    assertThat(named.warnings()).isEmpty();
    assertThat(named.links().get(0).invitation().name()).isEqualTo("Łukasz Wałęsa");
  }

  @Test
  void oneBadRowRefusesTheWholeRosterAndNamesItsLine() {
    Competition cup = create("team_size=1");
    for (String rows :
        List.of(
            "Ada,Owls\nBo,Owls", "Ada,Owls\nada,Cats", "Ada,Owls\n,Cats", "Ada,Owls\nBo,random")) {
      assertThat(invalid("roster", () -> invite(cup, "name,team\n" + rows)))
          .hasMessageContaining("line 3");
    }
    invalid("roster", () -> invite(cup, "Ada\nBo"));
    refused(
        Refusal.TooLarge.class,
        () -> services.rosters().add(organiser, cup, new byte[Rosters.MAX_BYTES + 1]));
    assertThat(services.rosters().list(organiser, cup)).isEmpty();
    assertThat(services.teams().list(organiser, cup)).isEmpty();
  }
}
