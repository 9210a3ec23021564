package kingmaker.arena.report.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import kingmaker.arena.bot.submission.CourseSystem;
import kingmaker.arena.bot.submission.Snapshots;
import kingmaker.arena.bot.submission.Submission;
import kingmaker.arena.bot.submission.Submissions;
import kingmaker.arena.bot.submission.UploadPattern;
import kingmaker.arena.tournament.imports.GradebookFile;
import kingmaker.arena.tournament.imports.Roster;
import kingmaker.arena.tournament.imports.SheetFile;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.arena.tournament.run.GradingRules;
import kingmaker.arena.util.text.UserLog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@SuppressWarnings("StringConcatToTextBlock") // The formatter splits the long rosters.
class OwnershipTest {
  private static final List<String> FIRST =
      List.of("Al", "Alba", "Wei", "Li", "Łukasz", "Lukasz", "Bo");
  private static final List<String> LAST = List.of("Finch", "Wei", "Li", "Kos", "Heron");

  @TempDir Path dir;
  private int classes;

  private record Person(int row, String first, String last, int id, int sid, String login) {
    String name() {
      return first + " " + last;
    }

    String sortable() {
      return (last + first).toLowerCase(Locale.ROOT);
    }
  }

  /** Ids, student numbers and logins come from one small pool, and logins look like names. */
  @ParameterizedTest
  @EnumSource(value = CourseSystem.class, names = "NONE", mode = EnumSource.Mode.EXCLUDE)
  void noMarkLandsOnTheWrongRow(CourseSystem system) throws IOException {
    int marked = 0;
    for (int seed = 0; seed < 10; seed++) {
      Random random = new Random(31L * seed + system.title().hashCode());
      List<Person> people = people(random, system == CourseSystem.GITHUB ? "-" : "_");
      Map<String, String> files = new LinkedHashMap<>();
      StringBuilder roster = new StringBuilder(header(system) + "\n");
      List<String> expected = new ArrayList<>();
      for (Person person : people) {
        boolean handsIn = person.row() == 0 || random.nextInt(4) > 0;
        if (handsIn) {
          upload(system, person, files, random);
        }
        // The first has dropped the course. Brightspace gives no id that could show it.
        if (person.row() > 0 || system == CourseSystem.BRIGHTSPACE) {
          roster.append(row(system, person)).append("\n");
          expected.add(handsIn ? Integer.toString(person.row() + 1) : "0");
        }
      }
      List<String> marks = marks(roster.toString(), Optional.empty(), files);
      for (int i = 0; i < expected.size(); i++) {
        boolean sure =
            Set.of(CourseSystem.CANVAS, CourseSystem.MOODLE, CourseSystem.GITHUB).contains(system);
        assertThat(marks.get(i))
            .as("seed %s, row %s of%n%s%s", seed, i, roster, files.keySet())
            .isIn(expected.get(i), sure ? expected.get(i) : "");
        marked += marks.get(i).isEmpty() ? 0 : 1;
      }
    }
    assertThat(marked).isGreaterThan(40);
  }

  @Test
  void aCanvasGroupNeedsItsMembersOnTheRoster() throws IOException {
    Map<String, String> files = Map.of("nightowls_1_90_bot.py", "7");
    assertThat(
            marks(
                "Student,ID,Section,Group\n"
                    + "Al Finch,1,,Night Owls\n"
                    + "Bo Kos,2,,Night Owls\n"
                    + "Cy Li,3,,\n",
                Optional.empty(),
                files))
        .containsExactly("7", "7", "0");
    assertThat(marks("Student,ID,Section\nAl Finch,1,\nBo Kos,2,\n", Optional.empty(), files))
        .containsExactly("7", "");
  }

  @Test
  void anotherKindOfIdIsNotTakenForTheSystems() throws IOException {
    String roster = "Name,ID\nAl Finch,2\nBo Kos,1\n";
    assertThat(marks(roster, Optional.empty(), Map.of("finchal_1_90_bot.py", "7")))
        .containsExactly("7", "0");
    assertThat(
            marks(roster, Optional.empty(), Map.of("Al Finch_1_assignsubmission_file/bot.py", "7")))
        .containsExactly("7", "0");
    String otherWorksheet = "Identifier,Full name\nParticipant 2,Al Finch\nParticipant 1,Bo Kos\n";
    assertThat(
            marks(
                otherWorksheet,
                Optional.empty(),
                Map.of("Al Finch_1_assignsubmission_file/bot.py", "7")))
        .containsExactly("", "");
  }

  @Test
  void theTeacherSaysWhetherOneUploadCountsForAGroup() throws IOException {
    String roster = "Name,Groups\nSøren Ugle,A\nBo Kos,A\nCy Li,B\n";
    Map<String, String> files = Map.of("Soren Ugle.py", "7");
    assertThat(marks(roster, Optional.empty(), files)).containsExactly("7", "", "0");
    assertThat(marks(roster, Optional.of(true), files)).containsExactly("7", "7", "0");
    assertThat(marks(roster, Optional.of(false), files)).containsExactly("7", "0", "0");
  }

  @Test
  void anUploadOfNoOneLeavesTheMissingBlank() throws IOException {
    assertThat(
            marks(
                "Name\nRobert Kos\nCy Li\n",
                Optional.empty(),
                Map.of("Bobby.py", "7", "Cy Li.py", "8")))
        .containsExactly("", "8");
  }

  @Test
  void aLaterDownloadCountsOnlyIfItsAttemptIsKnownToBeLater() throws IOException {
    assertThat(
            marks(
                "Student,ID,Section\nAl Finch,1,\n",
                Optional.empty(),
                Map.of("finchal_1_100_agent-1.py", "8"),
                Map.of("finchal_1_99_bot.py", "7")))
        .containsExactly("8");
    String folder = "Al Finch_1_assignsubmission_file/bot.py";
    String roster = "Name\nAl Finch\n";
    assertThat(marks(roster, Optional.empty(), Map.of(folder, "7"), Map.of(folder, "7")))
        .containsExactly("7");
    assertThat(marks(roster, Optional.empty(), Map.of(folder, "7"), Map.of(folder, "8")))
        .containsExactly("");
    assertThat(
            marks(
                roster,
                Optional.empty(),
                Map.of(
                    "1-8 - Al Finch - 2 Foo 2026 0900/bot.py",
                    "7",
                    "1-8 - Al Finch - 3 Foo 2026 0900/bot.py",
                    "8")))
        .containsExactly("");
  }

  @Test
  void oneStudentsBadPathRefusesOnlyTheirEntry() throws IOException {
    assertThat(
            marks(
                "Name\nAl\nBo\n",
                Optional.empty(),
                Map.of("Al/../Bo/bot.py", "9", "Bo/bot.py", "7")))
        .containsExactly("0", "7");
  }

  private static List<Person> people(Random random, String joint) {
    List<Integer> ids = new ArrayList<>(IntStream.range(100, 108).boxed().toList());
    List<Integer> sids = new ArrayList<>(ids);
    Collections.shuffle(ids, random);
    Collections.shuffle(sids, random);
    List<String> logins =
        new ArrayList<>(
            List.of(
                "finchal",
                "weili",
                "liwei",
                "heron",
                "b_heron",
                "bheron",
                "c_b_heron",
                "b.heron",
                "101",
                "104"));
    Collections.shuffle(logins, random);
    return IntStream.range(0, 8)
        .mapToObj(
            i ->
                new Person(
                    i,
                    FIRST.get(random.nextInt(FIRST.size())),
                    LAST.get(random.nextInt(LAST.size())),
                    ids.get(i),
                    sids.get(i),
                    logins.get(i).replace("_", joint)))
        .toList();
  }

  private static String header(CourseSystem system) {
    return switch (system) {
      case CANVAS -> "Student,ID,SIS User ID,SIS Login ID";
      case MOODLE -> "Full name,Identifier,ID number,Username";
      case GITHUB -> "name,github_id,identifier,github_username";
      case GRADESCOPE -> "Name,Other,SID,Username";
      default -> "Name,Other,OrgDefinedId,Username";
    };
  }

  private static String row(CourseSystem system, Person p) {
    String name =
        system == CourseSystem.CANVAS ? '"' + p.last() + ", " + p.first() + '"' : p.name();
    return "%s,%s%s,%s,%s"
        .formatted(
            name, system == CourseSystem.MOODLE ? "Participant " : "", p.id(), p.sid(), p.login());
  }

  /** A bot's text is its author's mark. An earlier attempt has a mark that no one should get. */
  private static void upload(
      CourseSystem system, Person p, Map<String, String> files, Random random) {
    String mark = Integer.toString(p.row() + 1);
    switch (system) {
      case CANVAS ->
          files.put(
              "%s_%s_9%s_%sbot.py"
                  .formatted(p.sortable(), p.id(), p.sid(), random.nextBoolean() ? "101_" : ""),
              mark);
      case MOODLE ->
          files.put("%s_%s_assignsubmission_file/bot.py".formatted(p.name(), p.id()), mark);
      case BLACKBOARD -> {
        String start = "HW_3_" + p.login() + "_attempt_2026-";
        files.put(start + "09-30-23-00-00_bot.py", "99");
        files.put(start + "10-01-08-00-00_bot.py", mark);
        if (random.nextInt(5) == 0) {
          files.put(start + "10-01-08-00-00.txt", "Name: %s (%s)\n".formatted(p.name(), p.login()));
        }
      }
      case BRIGHTSPACE -> {
        files.put("%s-88 - %s - Oct 1, 2026 1205 AM/bot.py".formatted(p.id(), p.name()), "99");
        files.put("%s-88 - %s - Oct 1, 2026 915 AM/bot.py".formatted(p.id(), p.name()), mark);
      }
      case GRADESCOPE -> {
        files.put("export/submission_" + p.id() + "/bot.py", mark);
        files.merge(
            "export/submission_metadata.yml",
            "submission_%s:%n  :submitters:%n  - :name: %s%n    :sid: %s%n"
                .formatted(p.id(), p.name(), p.sid()),
            String::concat);
      }
      default -> files.put("hw-b-submissions/hw-b-" + p.login() + "/bot.py", mark);
    }
  }

  /**
   * Returns the cells of the gradebook's new column, if each bot earned the number that it holds.
   */
  @SafeVarargs
  private List<String> marks(String csv, Optional<Boolean> groups, Map<String, String>... downloads)
      throws IOException {
    List<Path> zips = new ArrayList<>();
    for (Map<String, String> files : downloads) {
      Path path = dir.resolve(++classes + ".zip");
      zips.add(path);
      try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(path))) {
        for (Map.Entry<String, String> file : files.entrySet()) {
          zip.putNextEntry(new ZipEntry(file.getKey()));
          zip.write(file.getValue().getBytes(UTF_8));
        }
      }
    }
    Submissions.Options options =
        new Submissions.Options(UploadPattern.NONE, List.of(), List.of(), Map.of());
    Map<HandIn, BigDecimal> earned = new LinkedHashMap<>();
    for (Submission s :
        Submissions.read(zips, options, new Snapshots(dir.resolve("kept")), UserLog.SILENT)) {
      earned.put(
          new HandIn(s.name(), s.upload(), "", s.problem(), "", Optional.of(s.provenance())),
          new BigDecimal(
              s.snapshot().isEmpty()
                  ? "0"
                  : Files.readString(s.snapshot().get().dir().resolve("bot.py"))));
    }
    Roster roster =
        Roster.read(
            Files.writeString(dir.resolve("roster.csv"), csv), SheetFile.Encoding.of("", ""));
    GradingRules rules =
        new GradingRules(BigDecimal.ZERO, List.of(), groups, Map.of(), Optional.empty());
    Ownership ownership =
        new Ownership(
            new Classroom(
                List.of(),
                List.copyOf(earned.keySet()),
                List.of(),
                StudentIndex.students(roster),
                Optional.of(rules)));
    byte[] filled =
        new GradebookFile(roster, "Mark")
            .fill(
                row ->
                    Optional.of(StudentIndex.student(row))
                        .filter(student -> ownership.doubt(student).isEmpty())
                        .map(
                            student ->
                                ownership.entries(student).stream()
                                    .map(earned::get)
                                    .reduce(BigDecimal.ZERO, BigDecimal::add)),
                BigDecimal.TEN)
            .bytes();
    return new String(filled, UTF_8)
        .lines()
        .skip(1)
        .map(line -> line.substring(line.lastIndexOf(',') + 1))
        .toList();
  }
}
