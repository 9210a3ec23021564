package kingmaker.arena.report.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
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

/** Takes downloads and a roster to the gradebook without games. A bot's text is its mark. */
final class ClassFixture {
  private final Path dir;
  private Optional<Boolean> groups = Optional.empty();
  private List<String> problems = List.of();
  private int zipCount;

  ClassFixture(Path dir) {
    this.dir = dir;
  }

  ClassFixture groups(boolean oneUploadCountsForAll) {
    groups = Optional.of(oneUploadCountsForAll);
    return this;
  }

  /** Returns the warnings about the last class. */
  List<String> problems() {
    return problems;
  }

  /**
   * Returns the cells of the gradebook's new column, if each bot earned the number that it holds.
   */
  @SafeVarargs
  final List<String> marks(String csv, Map<String, String>... downloads) throws IOException {
    List<Path> zips = new ArrayList<>();
    for (Map<String, String> files : downloads) {
      Path path = dir.resolve(++zipCount + ".zip");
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
    problems = ownership.problems();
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
