package kingmaker.arena.report.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.tournament.imports.Roster;
import kingmaker.arena.tournament.imports.SheetFile;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.arena.tournament.run.Classroom.Threshold;
import org.junit.jupiter.api.Test;

class SiteMarksTest {
  private static final Classroom CLASS =
      new Classroom(
          List.of(),
          List.of(),
          List.of(new Threshold("coach", BigDecimal.TEN, BigDecimal.TEN)),
          List.of());

  @Test
  void namesakesAreToldApartByTheirIds() {
    assertThat(
            filled(
                "Name,ID\nWei Wren,1\nWei Wren,2\nBo Kos,3\n",
                member("Wei Wren", "2", "", true, 7),
                member("Wei Wren", "1", "", true, 5)))
        .containsExactly("Wei Wren,1,5", "Wei Wren,2,7", "Bo Kos,3,");
  }

  @Test
  void aChosenUsernameCannotTakeAClassmatesRow() {
    assertThat(
            filled(
                "Name,Username\nAl Finch,af\nBo Kos,bk\n", member("Al Finch", "bk", "", false, 7)))
        .containsExactly("Al Finch,af,7", "Bo Kos,bk,0");
    assertThat(
            filled("Name,Username\nAl Finch,af\nBo Kos,bk\n", member("Speedy", "bk", "", false, 7)))
        .containsExactly("Al Finch,af,", "Bo Kos,bk,");
    assertThat(filled("Name,Username\nBo Kos,bk\n", member("bk", "bk", "", false, 7)))
        .containsExactly("Bo Kos,bk,");
  }

  @Test
  void moodlesWorksheetNamesTheFeedback() {
    Roster roster =
        roster("Identifier,Full name,Email address\nParticipant 701,Wei Wren,w@example.org\n");
    GradeSheet sheet =
        new SiteMarks(
                roster, List.of(member("W. Wren", "9", "w@example.org", true, 7)), CLASS, false)
            .sheet();
    assertThat(FeedbackZip.prefix(sheet.marks().get(0)))
        .contains("Wei Wren_701_assignsubmission_file/");
  }

  @Test
  void aMistypedRosterRowGivesItsStudentNoZero() {
    Roster roster = roster("Name,ID\nAl Finch,1\nRobert Kos,12\n");
    SiteMarks.Member[] members = {
      member("Al Finch", "1", "", true, 5), member("Bobby", "21", "", true, 7)
    };
    assertThat(filled("Name,ID\nAl Finch,1\nRobert Kos,12\n", members))
        .containsExactly("Al Finch,1,5", "Robert Kos,12,");
    assertThat(new SiteMarks(roster, List.of(members), CLASS, false).problems())
        .satisfiesExactly(
            first -> assertThat(first).contains("Bobby (21) is not matched"),
            second -> assertThat(second).contains("fits no one", "Robert Kos (12)"));
  }

  private static SiteMarks.Member member(
      String name, String id, String email, boolean invited, int points) {
    Mark mark =
        new Mark(
            name,
            id,
            Optional.of(new HandIn(name, "", "", "", "")),
            Mark.Status.GRADED,
            Map.of(),
            0,
            List.of(),
            List.of(),
            "",
            new MarkCorrection(BigDecimal.ZERO, BigDecimal.valueOf(points)));
    return new SiteMarks.Member(mark, email, invited, false);
  }

  private static List<String> filled(String csv, SiteMarks.Member... members) {
    Roster roster = roster(csv);
    GradeSheet sheet = new SiteMarks(roster, List.of(members), CLASS, false).sheet();
    return new String(ReturnFiles.gradebook(roster, "Bot", sheet).bytes(), UTF_8)
        .lines()
        .skip(1)
        .toList();
  }

  private static Roster roster(String csv) {
    InputStream in = new ByteArrayInputStream(csv.getBytes(UTF_8));
    return Roster.of(SheetFile.read(Path.of("r"), in, 999, SheetFile.Encoding.of("", "")), "");
  }
}
