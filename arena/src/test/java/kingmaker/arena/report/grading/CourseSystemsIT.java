package kingmaker.arena.report.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.input.TomlSection;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** From a course system's two files to its gradebook, with real bots. */
class CourseSystemsIT {
  @TempDir Path dir;

  @BeforeEach
  void needsTheSandbox() {
    Needs.program("python3");
    Needs.program("bwrap");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "canvas",
        "moodle",
        "moodle-flat-blind",
        "moodle-groups",
        "blackboard",
        "brightspace",
        "gradescope",
        "github-classroom",
        "hand-ins"
      })
  void eachStudentGetsTheExpectedPoints(String system) throws IOException {
    copy(system);
    grades(dir.resolve("class.toml"));
    JsonObject expected = Json.parse(Files.readString(dir.resolve("expected.json")));
    Map<String, String> points = new HashMap<>();
    expected.getAsJsonObject("points").asMap().forEach((k, v) -> points.put(k, v.getAsString()));
    assertThat(marks(expected.get("key").getAsString())).isEqualTo(points);
  }

  @Test
  void latenessAndPlacesChangeTheMarkAndFeedbackGoesBack() throws IOException {
    copy("canvas");
    Path file = dir.resolve("class.toml");
    Files.writeString(
        file, "late_penalty = 25\nplaces = [{top = 1, points = 2}]\n" + Files.readString(file));
    assertThat(grades(file).out()).contains("feedback,late,place");
    assertThat(marks("ID"))
        .containsEntry("101", "12")
        .containsEntry("104", "9")
        .containsEntry("103", "0");
    try (ZipFile zip = new ZipFile(dir.resolve("out/feedback.zip").toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .contains("finchal_101_9001_feedback.txt", "wrenwei_LATE_104_9003_feedback.zip");
    }
    assertThat(dir.resolve("out/grades.csv")).content().contains("wrenwei (104),graded,9,");
    byte[] first = Files.readAllBytes(dir.resolve("out/gradebook.csv"));
    grades();
    assertThat(dir.resolve("out/gradebook.csv")).hasBinaryContent(first);

    Cli.run("export-code", file, "--out", dir.resolve("code")).expect(0);
    assertThat(dir.resolve("code/students/larklou/search.py")).exists();
    assertThat(dir.resolve("code/base/python/bot.py")).exists();
  }

  @Test
  void lateArrivalsComeInAListOfDownloads() throws IOException {
    copy("github-classroom");
    Path file = dir.resolve("class.toml");
    Files.writeString(
        file, Files.readString(file).replace("\"submissions.zip\"", "['submissions.zip', 'late']"));
    Path roster = dir.resolve("roster.csv");
    Files.writeString(roster, Files.readString(roster) + "S103,cy,3,Cy Li\n");
    try (ZipFile zip = new ZipFile(dir.resolve("submissions.zip").toFile())) {
      Files.copy(
          zip.getInputStream(zip.getEntry("bot-hw-submissions/bot-hw-finchy/bot.py")),
          Files.createDirectory(dir.resolve("late")).resolve("Cy Li.py"));
    }
    assertThat(grades(file).err()).contains("from GitHub Classroom", "late: 1 upload");
    assertThat(marks("identifier")).isEqualTo(Map.of("S101", "10", "S102", "0", "S103", "10"));
  }

  @Test
  void aStoredClassKeepsItsEntriesAndGames() throws IOException {
    copy("blackboard");
    Path file = dir.resolve("class.toml");
    String toml = Files.readString(file);
    Files.writeString(file, "upload_pattern = '(?<name>.+?_attempt)'\n" + toml);
    String before = grades(file).out();
    String games = Cli.run("export", "--db", dir.resolve("class.db")).expect(0).out();
    Files.writeString(file, toml);
    assertThat(grades(file).out()).contains("HW_3 Bot_b_heron_attempt,graded");
    assertThat(before).contains("HW_3 Bot_b_heron_attempt,graded");
    assertThat(Cli.run("export", "--db", dir.resolve("class.db")).out()).isEqualTo(games);
  }

  @Test
  void namesakesStayBlankUntilTheTeacherDecides() throws IOException {
    copy("brightspace");
    Path roster = dir.resolve("roster.csv");
    Files.writeString(
        roster, Files.readString(roster) + "#9003,#af2,Finch,Al,,#\n#9004,#x,Rook,Ray,,#\n");
    Path file = dir.resolve("class.toml");
    assertThat(grades(file).err()).contains("fits Al Finch (9001) and Al Finch (9003)", "[owners]");
    assertThat(marks("OrgDefinedId"))
        .isEqualTo(Map.of("#9001", "", "#9002", "10", "#9003", "", "#9004", "0"));
    Files.writeString(file, Files.readString(file) + "[owners]\n\"Al Finch\" = [\"9003\"]\n");
    grades(file);
    assertThat(marks("OrgDefinedId")).containsEntry("#9001", "0").containsEntry("#9003", "10");
  }

  private void copy(String system) throws IOException {
    FileUtils.copyDirectory(Path.of("src/test/resources/classes", system).toFile(), dir.toFile());
  }

  private Cli grades(Object... arguments) {
    Stream<Object> usual =
        Stream.of("grades", "--db", dir.resolve("class.db"), "--out", dir.resolve("out"));
    return Cli.run(Stream.concat(usual, Stream.of(arguments)).toArray()).expect(0);
  }

  /** Reads the gradebook without Kingmaker's own reader. */
  private Map<String, String> marks(String key) throws IOException {
    byte[] bytes = Files.readAllBytes(dir.resolve("out/gradebook.csv"));
    String text =
        new String(bytes, bytes[0] == -1 ? StandardCharsets.UTF_16 : UTF_8).replace("\uFEFF", "");
    String column =
        TomlSection.read(dir.resolve("class.toml")).string("grade_column").orElseThrow();
    CSVFormat format =
        CSVFormat.RFC4180
            .builder()
            .setHeader()
            .setDelimiter(text.contains("\t") ? '\t' : ',')
            .get();
    Map<String, String> marks = new HashMap<>();
    CSVParser.parse(text, format).forEach(row -> marks.put(row.get(key), row.get(column)));
    marks.remove("");
    return marks;
  }
}
