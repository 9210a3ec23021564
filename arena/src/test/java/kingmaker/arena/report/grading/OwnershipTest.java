package kingmaker.arena.report.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings("StringConcatToTextBlock") // The formatter splits the long rosters.
class OwnershipTest {
  @TempDir Path dir;
  private ClassFixture fixture;

  @BeforeEach
  void makeFixture() {
    fixture = new ClassFixture(dir);
  }

  @Test
  void aCanvasGroupNeedsItsMembersOnTheRoster() throws IOException {
    Map<String, String> files = Map.of("nightowls_1_90_bot.py", "7");
    assertThat(
            fixture.marks(
                "Student,ID,Section,Group\n"
                    + "Al Finch,1,,Night Owls\n"
                    + "Bo Kos,2,,Night Owls\n"
                    + "Cy Li,3,,\n",
                files))
        .containsExactly("7", "7", "0");
    assertThat(fixture.marks("Student,ID,Section\nAl Finch,1,\nBo Kos,2,\n", files))
        .containsExactly("7", "");
  }

  @Test
  void anotherKindOfIdIsNotTakenForTheSystems() throws IOException {
    String roster = "Name,ID\nAl Finch,2\nBo Kos,1\n";
    assertThat(fixture.marks(roster, Map.of("finchal_1_90_bot.py", "7"))).containsExactly("7", "0");
    assertThat(fixture.marks(roster, Map.of("Al Finch_1_assignsubmission_file/bot.py", "7")))
        .containsExactly("7", "0");
    String otherWorksheet = "Identifier,Full name\nParticipant 2,Al Finch\nParticipant 1,Bo Kos\n";
    assertThat(
            fixture.marks(otherWorksheet, Map.of("Al Finch_1_assignsubmission_file/bot.py", "7")))
        .containsExactly("", "");
  }

  @Test
  void theTeacherSaysWhetherOneUploadCountsForAGroup() throws IOException {
    String roster = "Name,Groups\nSøren Ugle,A\nBo Kos,A\nCy Li,B\n";
    Map<String, String> files = Map.of("Soren Ugle.py", "7");
    assertThat(fixture.marks(roster, files)).containsExactly("7", "", "0");
    assertThat(fixture.groups(true).marks(roster, files)).containsExactly("7", "7", "0");
    assertThat(fixture.groups(false).marks(roster, files)).containsExactly("7", "0", "0");
  }

  @Test
  void anUploadOfNoOneLeavesTheMissingBlank() throws IOException {
    assertThat(fixture.marks("Name\nRobert Kos\nCy Li\n", Map.of("Bobby.py", "7", "Cy Li.py", "8")))
        .containsExactly("", "8");
  }

  @Test
  void aLaterDownloadCountsOnlyIfItsAttemptIsKnownToBeLater() throws IOException {
    assertThat(
            fixture.marks(
                "Student,ID,Section\nAl Finch,1,\n",
                Map.of("finchal_1_100_agent-1.py", "8"),
                Map.of("finchal_1_99_bot.py", "7")))
        .containsExactly("8");
    String folder = "Al Finch_1_assignsubmission_file/bot.py";
    String roster = "Name\nAl Finch\n";
    assertThat(fixture.marks(roster, Map.of(folder, "7"), Map.of(folder, "7")))
        .containsExactly("7");
    assertThat(fixture.marks(roster, Map.of(folder, "7"), Map.of(folder, "8"))).containsExactly("");
    assertThat(
            fixture.marks(
                roster,
                Map.of(
                    "1-8 - Al Finch - 2 Foo 2026 0900/bot.py",
                    "7",
                    "1-8 - Al Finch - 3 Foo 2026 0900/bot.py",
                    "8")))
        .containsExactly("");
  }

  @Test
  void oneStudentsBadPathRefusesOnlyTheirEntry() throws IOException {
    assertThat(fixture.marks("Name\nAl\nBo\n", Map.of("Al/../Bo/bot.py", "9", "Bo/bot.py", "7")))
        .containsExactly("0", "7");
  }

  @Test
  void groupsWhoseNamesCanvasSpellsAlikeKeepTheirOwnMarks() throws IOException {
    String roster = "Student,ID,Section,Group\nAl,1,,C++\nBo,2,,C++\nCy,3,,C#\nDi,4,,C#\n";
    assertThat(fixture.marks(roster, Map.of("c_1_90_bot.py", "7", "c_4_91_bot.py", "8")))
        .containsExactly("7", "7", "8", "8");
    assertThat(fixture.marks(roster, Map.of("c_1_90_bot.py", "7")))
        .containsExactly("7", "7", "", "");
  }

  @ParameterizedTest
  @ValueSource(strings = {"finches", "alphateam"})
  void aCanvasGroupIsNotTakenForTheMemberWhomItResembles(String group) throws IOException {
    String roster = "Student,ID,Section\nAl Finch,1,\nBo Kos,2,\n";
    assertThat(fixture.marks(roster, Map.of(group + "_1_90_bot.py", "7"))).containsExactly("7", "");
  }

  @Test
  void aNumberAtTheEndOfACanvasGroupIsNoId() throws IOException {
    String roster =
        "Student,ID,Section,Group\n"
            + "Al,1,,\n"
            + "Bo,2,,\n"
            + "Cy,3,,red_1\n"
            + "Di,4,,red_1\n"
            + "Ed,5,,tan_1\n"
            + "Fay,6,,sky_2\n";
    Map<String, String> files =
        Map.of("red_1_3_90_bot.py", "7", "tan_1_5_91_bot.py", "8", "sky_2_6_92_bot.py", "9");
    assertThat(fixture.marks(roster, files)).containsExactly("0", "0", "7", "7", "8", "9");
  }

  @Test
  void namesThatOnlyLookLikeCanvassStayApart() throws IOException {
    Map<String, String> files = Map.of("al_2026_10_01.py", "7", "bo_2026_10_01.py", "8");
    assertThat(fixture.marks("Name,Entry\nAl,al_2026_10_01\nBo,bo_2026_10_01\n", files))
        .containsExactly("7", "8");
  }

  @Test
  void aMoodleGroupsNumberIsNoParticipants() throws IOException {
    Map<String, String> files = Map.of("Lions_1_assignsubmission_file/bot.py", "7");
    String people = "Teilnehmer/in1,Li Wei,Eulen\nTeilnehmer/in2,Bo Kos,Lions\n";
    assertThat(fixture.marks("ID,Full name,Group\n" + people, files)).containsExactly("0", "7");
    assertThat(fixture.marks("ID,Full name,Gruppe\n" + people, files)).containsExactly("", "");
    assertThat(fixture.marks("ID,Vollname,Gruppe\n" + people, files)).containsExactly("", "");
    assertThat(fixture.problems()).anyMatch(problem -> problem.contains("[roster_columns]"));
  }

  @Test
  void moodlesNumbersAreReadInOtherLanguages() throws IOException {
    String people = "Deelnemer1,Li Wei\nDeelnemer2,Bo Kos\nDeelnemer3,Cy Li\n";
    String end = "_assignsubmission_file/bot.py";
    assertThat(fixture.marks("ID,Volledige naam\n" + people, Map.of("Bo Kos_2" + end, "7")))
        .containsExactly("0", "7", "0");
    Map<String, String> blind = Map.of("Deelnemer_1" + end, "7", "Deelnemer_3" + end, "8");
    assertThat(fixture.marks("ID,Full name\n" + people, blind)).containsExactly("7", "0", "8");
  }

  @Test
  void aStudentWhoseFirstNameIsADotIsNoHiddenFile() throws IOException {
    Map<String, String> files =
        Map.of(
            ". Sari_1_assignsubmission_file/bot.py", "7",
            "._. Sari_1_assignsubmission_file", "9");
    assertThat(fixture.marks("ID,Full name\nParticipant 1,. Sari\n", files)).containsExactly("7");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hw-submissions/hw-owls/bot.py",
        "HW_Owls_attempt_2026-10-01-08-00-00_bot.py",
        "Participant_9_assignsubmission_file/bot.py"
      })
  void aRosterThatFitsNoUploadGivesNoZeros(String upload) throws IOException {
    assertThat(fixture.marks("ID,Username\nParticipant 1,af\n", Map.of(upload, "7")))
        .containsExactly("");
    assertThat(fixture.problems()).anyMatch(problem -> problem.contains("Most entries"));
  }

  @Test
  void aLateUploadWithAnUncertainUsernameIsNoOnesEarlierAttempt() throws IOException {
    assertThat(
            fixture.marks(
                "Username\nheron\nb_heron\n",
                Map.of("HW_heron_attempt_2026-10-02-08-00-00_bot.py", "7"),
                Map.of("HW_b_heron_attempt_2026-10-01-08-00-00_bot.py", "8")))
        .containsExactly("", "");
  }

  @Test
  void clonesWithoutAnAssignmentKeepTheirWholeNames() throws IOException {
    Map<String, String> files =
        Map.of("t-a/bot.py", "7", "t-a/.git/HEAD", "", "t-b/bot.py", "8", "t-b/.git/HEAD", "");
    assertThat(fixture.marks("Name\nt-a\nt-b\n", files)).containsExactly("7", "8");
  }

  @Test
  void aMistypedSidDoesNotGiveAClassmateTheMark() throws IOException {
    Map<String, String> files =
        Map.of(
            "submission_1/bot.py",
            "7",
            "submission_metadata.yml",
            "submission_1:\n  :submitters:\n  - {':name': Al Finch, ':sid': '2'}\n");
    assertThat(fixture.marks("Name,SID\nAl Finch,1\nBo Kos,2\n", files)).containsExactly("", "");
  }

  @Test
  void oneTeamWithTwoUploadsDoesNotMakeTheOthersLabClasses() throws IOException {
    String roster = "Name,Team\nAl,A\nBo,A\nCy,B\nDi,B\nEd,C\nFay,C\n";
    Map<String, String> files = Map.of("Al.py", "5", "Bo.py", "6", "Cy.py", "7", "Ed.py", "8");
    assertThat(fixture.marks(roster, files)).containsExactly("5", "6", "7", "", "8", "");
  }

  @Test
  void aTeamMateInAnotherLabClassIsUnsure() throws IOException {
    String roster = "Name,Groups\nAl,\"Lab 1, Owls\"\nBo,\"Lab 2, Owls\"\nCy,Gulls\n";
    assertThat(fixture.groups(true).marks(roster, Map.of("Al.py", "7")))
        .containsExactly("7", "", "0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Sep 30, 2026 1130 PM | Oct 1, 2026 1205 AM",
        "30 sept. 2026 2330 | 1 oct. 2026 0905",
        "2026-10-01 915 | 2026-10-01 1005"
      })
  void brightspacesAttemptsAreOrderedByDate(String first, String last) throws IOException {
    String folder = "1-8 - Al Finch - %s/bot.py";
    Map<String, String> files = Map.of(folder.formatted(first), "7", folder.formatted(last), "8");
    assertThat(fixture.marks("Name\nAl Finch\n", files)).containsExactly("8");
  }

  @Test
  void aZeroThatMoodlesStatusContradictsIsListed() throws IOException {
    String roster = "Name,Status\nAl,Submitted for grading\nBo,Submitted for grading\n";
    assertThat(fixture.marks(roster, Map.of("Al.py", "7"))).containsExactly("7", "0");
    assertThat(fixture.problems()).singleElement().asString().contains("\"Submitted\" for Bo,");
  }

  @Test
  void anUploadWithAStudentsNameAndAnUnknownIdGivesThemNoZero() throws IOException {
    String roster = "Student,ID,Section\nAl Finch,1,\nBo Kos,2,\nCy Li,3,\n";
    assertThat(fixture.marks(roster, Map.of("finchal_9_90_bot.py", "7", "kosbo_2_91_bot.py", "8")))
        .containsExactly("", "8", "0");
  }
}
