package kingmaker.arena.bot.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import kingmaker.arena.util.text.UserLog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubmissionsTest {
  @TempDir Path dir;

  @Test
  void withoutAPatternEachUploadIsAStudent() throws IOException {
    TestArchives.folder(
        dir.resolve("in"),
        "e\u0301 owl.py",
        "1",
        "v1.0/bot.py",
        "2",
        "._owl.py",
        "",
        "twin/bot.py",
        "3",
        "torn.py",
        "4",
        "Torn/bot.py",
        "5",
        "odd.rar",
        "6");
    Files.write(dir.resolve("in/twin.tar.gz"), TestArchives.tarGz('0', "bot.py", "3"));
    assertThat(read(UploadPattern.NONE))
        .containsExactly(
            "odd: there is no bot",
            "Torn: it is ambiguous",
            "twin = 3",
            "v1.0 = 2",
            "\u00e9 owl = 1");
  }

  @Test
  void theHighestAttemptCountsWhateverTheFileTimes() throws IOException {
    TestArchives.folder(
        dir.resolve("in"),
        "owl_1_9_bot.py",
        "old",
        "owl_LATE_1_10_bot-1.py",
        "new",
        "owl_1_11_report.pdf",
        "",
        "fox_2_3_bot.py",
        "one fox",
        "fox_4_5_bot.py",
        "another",
        "stray.py",
        "");
    Files.setLastModifiedTime(dir.resolve("in/owl_LATE_1_10_bot-1.py"), FileTime.fromMillis(0));
    assertThat(read(UploadPattern.of("(?<name>[^_]+)_(?:LATE_)?(?<id>\\d+)_(?<attempt>\\d+)_")))
        .containsExactly(
            "fox (2) = one fox", "fox (4) = another", "owl = new", "stray.py: its name does n");
  }

  @Test
  void canvasHandsOverEachFileUnderAnotherName() throws IOException {
    TestArchives.folder(
        dir.resolve("in"), "owl_1_20_bot-2.py", "import util", "owl_1_21_util-1.py", "");
    assertThat(read(UploadPattern.NONE)).containsExactly("owl = import util");
  }

  @Test
  void moodleHasAFolderForEachStudent() throws IOException {
    TestArchives.folder(
        dir.resolve("in"), "Night Owl_77_assignsubmission_onlinetext_/onlinetext.html", "");
    Path folder = TestArchives.folder(dir.resolve("in/Night Owl_77_assignsubmission_file_"));
    Files.write(folder.resolve("my bot.zip"), TestArchives.zip("top/bot.py", "1"));
    assertThat(read(UploadPattern.NONE)).containsExactly("Night Owl = 1");
  }

  @Test
  void blackboardDatesEachAttemptAndAddsAReceipt() throws IOException {
    String first = "Homework 1_n.owl_attempt_2026-09-30-23-59-01";
    String last = "Homework 1_n.owl_attempt_2026-10-01-08-00-00";
    TestArchives.folder(
        dir.resolve("in"),
        first + ".txt",
        "",
        first + "_bot.py",
        "old",
        last + ".txt",
        "",
        last + "_bot.py",
        "import util",
        last + "_util.py",
        "");
    assertThat(read(UploadPattern.NONE)).containsExactly("n.owl = import util");
  }

  @Test
  void aFilesOwnNameCannotPassForAClassmatesAttempt() throws IOException {
    TestArchives.folder(
        dir.resolve("in"),
        "Task_1_fox_attempt_2026-10-01-08-00-00_bot.py",
        "honest",
        "Task_1_owl_attempt_2026-10-01-08-00-00_x_fox_attempt_2099_bot.py",
        "sly");
    assertThat(read(UploadPattern.NONE)).containsExactly("fox = honest", "owl = sly");
  }

  @Test
  void anUploadThatThisMachineCannotReadEarnsNoZero() throws IOException {
    TestArchives.folder(dir.resolve("in"), "owl.py", "1");
    // The warning of the unknown name comes after the folder is listed, and before it is read.
    UserLog losesTheFile = warning -> dir.resolve("in/owl.py").toFile().delete();
    List<Submission> read =
        Submissions.read(
            List.of(dir.resolve("in")),
            new Submissions.Options(UploadPattern.NONE, List.of("fox.py"), List.of(), Map.of()),
            new Snapshots(dir.resolve("out")),
            losesTheFile);
    assertThat(read.get(0).provenance().doubt()).contains("this machine cannot read it");
  }

  @Test
  void aPatternMustNameTheStudent() {
    assertThatThrownBy(() -> UploadPattern.of("(.+)_")).hasMessageContaining("(?<name>");
    assertThatThrownBy(() -> UploadPattern.of("(?<name>.+")).hasMessageContaining("Unclosed group");
  }

  /** Returns each student with the text of their bot.py, or the start of their problem. */
  private List<String> read(UploadPattern pattern) {
    return Submissions.read(
            List.of(dir.resolve("in")),
            new Submissions.Options(pattern, List.of(), List.of(), Map.of()),
            new Snapshots(dir.resolve("out")),
            UserLog.SILENT)
        .stream()
        .map(
            s ->
                s.snapshot()
                    .map(bot -> s.name() + " = " + contentOf(bot.dir().resolve("bot.py").toFile()))
                    .orElseGet(() -> s.name() + ": " + s.problem().substring(0, 15)))
        .toList();
  }
}
