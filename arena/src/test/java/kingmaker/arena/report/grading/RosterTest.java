package kingmaker.arena.report.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kingmaker.arena.tournament.imports.Roster;
import kingmaker.arena.tournament.imports.SheetFile;
import kingmaker.arena.tournament.run.Classroom.Student;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RosterTest {
  @TempDir Path dir;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name\n\"Owl, \u00c9lan\"\n",
        "\uFEFFStudent;ID\r\nOwl, \u00c9lan;7\r\n;\r\n",
        "Student,ID,SIS Login ID\n    Points Possible,,\n\"Owl, \u00c9lan\",7,eo\n",
        "Class list\n\nFirst name\tLast name\n\u00c9lan\tOwl\n",
        "Email address,Group\nowl.elan@example.org,A\n",
        "Full name,Entry\nSomeone,owlelan\n"
      })
  void anEntryFindsItsStudentInRostersOfManyShapes(String csv) throws IOException {
    List<Student> students = read(csv);
    assertThat(students).hasSize(1);
    assertThat(new StudentIndex(students).match("owlelan")).isEqualTo(students);
    assertThat(new StudentIndex(students).match("owl")).isEmpty();
  }

  @Test
  void namesakesAreNotGuessedAt() throws IOException {
    StudentIndex roster = new StudentIndex(read("name,id\nRed Fox,001\nRed Fox,002\nredfox,3.0\n"));
    assertThat(roster.match("Red Fox")).extracting(Student::id).containsExactly("001", "002");
    assertThat(roster.match("redfox")).extracting(Student::id).containsExactly("3");
    assertThat(roster.match("2")).extracting(Student::id).containsExactly("002");
  }

  @Test
  void aRosterThatNamesNoOneIsRefused() {
    assertThatThrownBy(() -> read("owl\nfox\n")).hasMessageContaining("no header found");
    assertThatThrownBy(() -> read("name,group\n")).hasMessageContaining("no student");
    assertThatThrownBy(() -> read("name,group\nowl,A\n,B\n")).hasMessageContaining("line 3");
  }

  @Test
  void feedbackFoldersAreSafeAndDistinct() {
    FolderNames folders = new FolderNames();
    List<String> names =
        Stream.of(
                "owl",
                "Owl",
                "owl-2",
                "../owl",
                "..",
                "CON",
                "\u732b",
                "\u72ac",
                "\u00f3wl",
                "x".repeat(200))
            .map(folders::next)
            .toList();
    assertThat(names).startsWith("owl").doesNotHaveDuplicates().doesNotContain("con");
    assertThat(names).allMatch(name -> name.matches("[a-z0-9_][a-z0-9_-]{0,79}"));
  }

  private List<Student> read(String csv) throws IOException {
    return StudentIndex.students(
        Roster.read(
            Files.writeString(dir.resolve("roster.csv"), csv), SheetFile.Encoding.of("", "")));
  }
}
