package kingmaker.arena.tournament.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.tournament.imports.Roster.Column;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradebookFileTest {
  @Test
  @SuppressWarnings("StringConcatToTextBlock") // The line endings are under test.
  void onlyTheMarksChange() {
    assertFilled(
        "List\r\n\r\nID,Note,Bot,X\r\n1, \"a,\"\"b\"\"\r\nc\" ,9,=1\r\n\r\n2,5\" disk\r\n3,,4,z",
        "List\r\n\r\n"
            + "ID,Note,Bot,X\r\n"
            + "1, \"a,\"\"b\"\"\r\n"
            + "c\" ,1.5,=1\r\n\r\n"
            + "2,5\" disk,2.5\r\n"
            + "3,,,z",
        UTF_8);
    assertFilled(
        "\uFEFF\"Student ID\"\t\"bot\"\r\n\"1\"\t\"\"\r\n",
        "\uFEFF\"Student ID\"\t\"bot\"\r\n\"1\"\t\"1.5\"\r\n",
        StandardCharsets.UTF_16LE);
    assertFilled(
        "Name;SID\rZo\u00eb;1\r", "Name;SID;Bot\rZo\u00eb;1;1,5\r", StandardCharsets.ISO_8859_1);
  }

  @Test
  void aNewColumnGoesWhereTheSystemWantsIt() {
    assertFilled(
        "OrgDefinedId,End-of-Line Indicator\n#1,#\n",
        "OrgDefinedId,Bot,End-of-Line Indicator\n#1,1.5,#\n",
        UTF_8);
    String header = "Student,ID,SIS Login ID,Quiz";
    assertFilled(
        header + "\n,,,Manual Posting\n    Punkte,,,5\nA,1,a,\n\"Student, Test\",2,t,\n",
        header
            + ",Bot\n,,,Manual Posting,\n    Punkte,,,5,10\nA,1,a,,1.5\n\"Student, Test\",2,t,,\n",
        UTF_8);
  }

  @Test
  void aRowOfTotalsGetsNoMark() {
    assertFilled("Name,ID,Bot\nAl,1,\nTotal,,9\n", "Name,ID,Bot\nAl,1,1.5\nTotal,,9\n", UTF_8);
  }

  @Test
  void aColumnWithAnotherMaximumIsPointedOut() {
    Map<String, String> gradebooks =
        Map.of(
            "Bot (5)", "Student,ID,SIS Login ID,Bot (5)\n    Points Possible,,,MOST.00\nAl,1,a,\n",
            "Grade", "Identifier;Grade;Maximum Grade\nParticipant 1;;MOST,00\n",
            "Bot [Total Pts: MOST Score] |7", "Username,Bot [Total Pts: MOST Score] |7\na,\n",
            "Bot <Numeric MaxPoints:MOST>", "Username,Bot <Numeric MaxPoints:MOST>\na,\n");
    gradebooks.forEach(
        (heading, csv) -> {
          assertThat(warnings(csv.replace("MOST", "100"), heading.replace("MOST", "100")))
              .singleElement()
              .asString()
              .contains("out of 100, but the marks are out of 10.");
          assertThat(warnings(csv.replace("MOST", "10"), heading.replace("MOST", "10"))).isEmpty();
        });
  }

  @Test
  void onlyAnotherMarkCountsAsReplaced() {
    assertThat(warnings("ID;Bot\n1;7,50\n2;Needs Grading\n3;-\n4;8\n5;B+\n", "Bot"))
        .containsExactly("the gradebook replaces 2 earlier values in the column \"Bot\".");
  }

  @Test
  void anAsciiFileTakesAnyHeading() {
    GradebookFile file = new GradebookFile(read("ID\n1\n"), "\u732b");
    assertThat(file.fill(person -> Optional.empty(), BigDecimal.TEN).bytes())
        .asString(UTF_8)
        .isEqualTo("ID,\u732b\n1,\n");
  }

  @Test
  void aColumnThatDiffersInPunctuationIsNotOverwritten() {
    assertThat(new GradebookFile(read("ID,Task 11\n1,5\n"), "task 1.1").description())
        .contains("gets a new one", "Did you mean \"Task 11\"?");
  }

  @ParameterizedTest
  @CsvSource({
    "Status, Submitted for grading - 1 day 2 hours late, true",
    "Status, Submitted for grading - 3 mins late - Graded, true",
    "Status, Submitted for grading - Graded, false",
    "Status, 1, false",
    "Lateness (H:M:S), 00:00:07, true",
    "Lateness (H:M:S), 00:00:00, false",
    "Late, 2 days, true",
    "Late, 0 days, false",
    "Late, Y, true"
  })
  void latenessIsReadAsTheSystemsWriteIt(String heading, String cell, boolean late) {
    Roster.Person person = read("ID,%s\n1,%s\n".formatted(heading, cell)).people().get(0);
    LateCells.requireClear(person);
    assertThat(LateCells.isLate(person)).isEqualTo(late);
  }

  @Test
  void anUnclearLateCellIsRefused() {
    assertThatThrownBy(() -> LateCells.requireClear(read("ID,Late\n1,ja\n").people().get(0)))
        .hasMessageContainingAll("line 2", "\"ja\"");
  }

  @Test
  void anExcusedStudentStaysExcused() {
    assertFilled("ID,Bot\n1,EX\n", "ID,Bot\n1,EX\n", UTF_8);
  }

  @Test
  void marksNeverReplaceWhoAStudentIs() {
    Roster roster = read("ID,Bot,Bot\n1,,\n".getBytes(UTF_8), Map.of());
    assertThatThrownBy(() -> new GradebookFile(roster, "id"))
        .hasMessageContaining("another column");
    assertThatThrownBy(() -> new GradebookFile(roster, "Bot")).hasMessageContaining("two columns");
  }

  @Test
  void theTeacherNamesUnknownColumns() {
    byte[] csv = "Kennung;Name;Vorname;Note\nTeilnehmer/in701;Eule;Eva;\n".getBytes(UTF_8);
    Roster roster =
        read(
            csv,
            Map.of(Column.ID, "kennung", Column.LAST_NAME, "Name", Column.FIRST_NAME, "Vorname"));
    assertThat(roster.columns().description())
        .isEqualTo(
            "Columns used: first name: \"Vorname\"; last name: \"Name\"; id: \"Kennung\". Ignored:"
                + " \"Note\".");
    assertThat(roster.people().get(0).participant()).contains("701");
    assertThat(roster.people().get(0).all(Column.ID)).isEmpty();
    assertThatThrownBy(() -> read(csv, Map.of(Column.ID, "Nummer")))
        .hasMessageContainingAll("no column \"Nummer\"", "\"Kennung\"");
  }

  /** Student N gets N.5 points, but student 3 gets none. */
  private static void assertFilled(String before, String after, Charset charset) {
    GradebookFile.Filled filled =
        new GradebookFile(read(before.getBytes(charset), Map.of()), "Bot")
            .fill(
                person ->
                    Optional.of(person.first(Column.ID))
                        .filter(id -> !id.equals("3"))
                        .map(id -> new BigDecimal(id + ".5")),
                BigDecimal.TEN);
    assertThat(new String(filled.bytes(), charset)).isEqualTo(after);
  }

  private static List<String> warnings(String csv, String heading) {
    return new GradebookFile(read(csv), heading)
        .fill(person -> Optional.of(new BigDecimal("7.5")), BigDecimal.TEN)
        .warnings();
  }

  private static Roster read(String csv) {
    return read(csv.getBytes(UTF_8), "", Map.of());
  }

  private static Roster read(byte[] csv, Map<Column, String> named) {
    return read(csv, "windows-1252", named);
  }

  private static Roster read(byte[] csv, String charset, Map<Column, String> named) {
    SheetFile.Encoding encoding = SheetFile.Encoding.of(charset, "");
    return Roster.of(
        SheetFile.read(Path.of("r"), new ByteArrayInputStream(csv), 9999, encoding), "", named);
  }
}
