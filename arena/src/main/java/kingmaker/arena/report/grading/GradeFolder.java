package kingmaker.arena.report.grading;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.GameTable;
import kingmaker.arena.tournament.imports.GradebookFile;
import kingmaker.arena.tournament.run.Scoreboard;
import kingmaker.arena.tournament.standings.StandingsFormat;
import kingmaker.arena.tournament.standings.StandingsPrinter;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.files.DraftFolder;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;
import org.apache.commons.io.file.PathUtils;

/** The folder of a class's results. Writing it again replaces only what was written before. */
public final class GradeFolder {
  static final String FEEDBACK = "feedback";

  private static final String SHEET = "grades.csv";
  private static final String STANDINGS = "standings.csv";
  private static final String MARKER = ".kingmaker-grades";

  private final Path dir;

  private GradeFolder(Path dir) {
    this.dir = dir;
  }

  /** Makes the folder, and refuses one in which someone else's files would be overwritten. */
  public static GradeFolder at(Path dir) {
    if (!Files.exists(dir.resolve(MARKER))) {
      for (String name : List.of(SHEET, STANDINGS, FEEDBACK)) {
        if (Files.exists(dir.resolve(name), NOFOLLOW_LINKS)) {
          throw new BadInputException(
              "%s already has a %s that Kingmaker did not write: choose another folder with --out"
                  .formatted(dir, name));
        }
      }
    }
    try {
      Files.createDirectories(dir);
      Files.writeString(dir.resolve(MARKER), "");
    } catch (IOException e) {
      throw new BadInputException("cannot write to " + dir + ": " + IoProblems.describe(e), e);
    }
    return new GradeFolder(dir);
  }

  /**
   * Writes all the results as a draft, and only then replaces the earlier ones. The sheet comes
   * last, so that a new sheet means that the rest is new too. Returns the names of the files for
   * the course system.
   */
  public List<String> write(
      Database database,
      Edition edition,
      Rules rules,
      Optional<Table> table,
      GradeSheet sheet,
      Optional<GradebookFile.Filled> gradebook,
      CancellationToken cancellation) {
    try (DraftFolder draft = DraftFolder.in(dir)) {
      Path feedback = Files.createDirectory(draft.resolve(FEEDBACK));
      GameTable games = database.games(edition);
      for (Mark mark : sheet.marks()) {
        cancellation.throwIfCancelled();
        new Feedback(sheet, mark)
            .write(feedback.resolve(mark.folder()), edition.name(), rules, table, games);
      }
      Scoreboard board = Scoreboard.of(database, edition);
      StringWriter standings = new StringWriter();
      StandingsPrinter.print(
          edition.name(),
          board.standings(board.scoring()),
          StandingsFormat.CSV,
          new PrintWriter(standings));
      writeCsv(draft.resolve(STANDINGS), standings);
      StringWriter marks = new StringWriter();
      sheet.writeCsv(marks);
      writeCsv(draft.resolve(SHEET), marks);
      List<String> returned = ReturnFiles.write(draft, sheet, gradebook);
      cancellation.throwIfCancelled();

      ReturnFiles.publish(draft, dir, returned);
      publishFeedback(draft);
      draft.publish(STANDINGS);
      draft.publish(SHEET);
      return returned;
    } catch (IOException e) {
      throw new FailedException(
          "cannot write to %s: %s. The games are stored".formatted(dir, IoProblems.describe(e)), e);
    }
  }

  /** Without a byte-order mark, Excel garbles accents. */
  private static void writeCsv(Path file, StringWriter csv) throws IOException {
    Files.writeString(file, "\uFEFF" + csv);
  }

  /** Replaces earlier feedback, but not what the teacher has put beside it. */
  private void publishFeedback(DraftFolder draft) throws IOException {
    List<Path> students = earlierStudents();
    List<Path> outdated = new ArrayList<>();
    for (Path student : students) {
      for (String name : List.of(Feedback.SUMMARY, Feedback.LOGS, Feedback.REPLAYS)) {
        outdated.addAll(draft.outdated(FEEDBACK + "/" + student.getFileName() + "/" + name));
      }
    }
    draft.publish(FEEDBACK);
    for (Path path : outdated) {
      PathUtils.delete(path);
    }
    for (Path student : students) {
      if (PathUtils.isEmptyDirectory(student)) {
        Files.delete(student);
      }
    }
  }

  private List<Path> earlierStudents() throws IOException {
    if (!Files.isDirectory(dir.resolve(FEEDBACK))) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(dir.resolve(FEEDBACK))) {
      return entries.filter(entry -> Files.isDirectory(entry, NOFOLLOW_LINKS)).toList();
    }
  }
}
