package kingmaker.arena.server.competition;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import kingmaker.arena.bot.submission.Snapshots;
import kingmaker.arena.bot.submission.SubmissionRefusedException;
import kingmaker.arena.report.grading.CodeExport;
import kingmaker.arena.report.grading.FeedbackZip;
import kingmaker.arena.report.grading.GradeSheet;
import kingmaker.arena.report.grading.Mark;
import kingmaker.arena.report.grading.ReturnFiles;
import kingmaker.arena.report.grading.SiteMarks;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.Invitation;
import kingmaker.arena.store.TeamTable;
import kingmaker.arena.store.Version;
import kingmaker.arena.tournament.imports.GradebookFile;
import kingmaker.arena.tournament.imports.Roster;
import kingmaker.arena.tournament.imports.SheetFile;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.sdk.game.Rules;
import org.apache.commons.io.FileUtils;

/** What goes back from a competition to a course system. Nothing that is uploaded here is kept. */
public final class Gradebooks {
  /** {@code notes} say how the file was read, and {@code problems} which rows to check. */
  public record Filled(GradebookFile.Filled file, List<String> notes, List<String> problems) {}

  private interface FolderWriter {
    void write(Path scratch, OutputStream zip) throws IOException;
  }

  private final ServiceContext context;
  private final Access access;

  Gradebooks(ServiceContext context, Access access) {
    this.context = context;
    this.access = access;
  }

  /** Reads an uploaded gradebook. A blank encoding is guessed. */
  public static Roster read(byte[] csv, String encoding, Map<Roster.Column, String> named) {
    try {
      return Roster.of(
          SheetFile.read(
              Path.of("The gradebook"),
              new ByteArrayInputStream(csv),
              Rosters.MAX_BYTES,
              SheetFile.Encoding.of(encoding, "the form's Encoding field")),
          "name,id,email. Or name your headings under Other headings",
          named);
    } catch (BadInputException e) {
      throw new Refusal.Invalid("gradebook", String.valueOf(e.getMessage()));
    }
  }

  public Filled fill(Actor actor, Competition competition, Roster roster, String heading) {
    SiteMarks marks = marks(actor, competition, roster);
    if (marks.sheet().classroom().thresholds().isEmpty()) {
      throw new Refusal.Invalid("", "There are no marks: add grade thresholds in the settings.");
    }
    try {
      GradebookFile.Filled file = ReturnFiles.gradebook(roster, heading, marks.sheet());
      List<String> notes = new ArrayList<>(roster.warnings());
      notes.add(roster.columns().description());
      notes.add(new GradebookFile(roster, heading).description());
      return new Filled(file, notes, marks.problems());
    } catch (BadInputException e) {
      throw new Refusal.Invalid("column", String.valueOf(e.getMessage()));
    }
  }

  /** Returns a zip of each student's feedback. Moodle's worksheet gives it Moodle's names. */
  public byte[] feedback(Actor actor, Competition competition, Optional<Roster> roster) {
    GradeSheet sheet =
        roster
            .map(read -> marks(actor, competition, read).sheet())
            .orElseGet(() -> new Grades(context, access).sheet(actor, competition));
    Edition edition =
        context
            .database
            .tournaments()
            .find(competition.tournament(Stage.GRADING))
            .orElseThrow(
                () -> new Refusal.Invalid("", "There is no feedback until a team is graded."));
    Rules rules = edition.conditions().rules(context.games);
    return zipped(
        (scratch, zip) ->
            FeedbackZip.write(
                sheet, competition.slug(), rules, context.database.games(edition), scratch, zip));
  }

  /** Returns a zip of each team's graded or active version, laid out for JPlag or MOSS. */
  public byte[] code(Actor actor, Competition competition) {
    access.requireStaff(actor, competition.id());
    Map<Long, Version> versions = new HashMap<>();
    GradingField.of(context, context.competition(competition.id()))
        .versions()
        .forEach(v -> versions.put(v.team().id(), v));
    List<Version> chosen = new ArrayList<>();
    for (TeamTable.Row row : context.teams.in(competition.id())) {
      Optional.ofNullable(versions.get(row.team().id()))
          .or(() -> context.versions.of(row.team().id()).stream().filter(Version::active).findAny())
          .ifPresent(chosen::add);
    }
    return zipped(
        (scratch, zip) -> {
          Snapshots snapshots = new Snapshots(scratch.resolve("snapshots"));
          Path code = Files.createDirectory(scratch.resolve("code"));
          SortedMap<String, Path> entries = new TreeMap<>();
          List<String> leftOut = new ArrayList<>();
          for (Version version : chosen) {
            Path upload =
                Files.write(scratch.resolve("upload"), context.versions.content(version.id()));
            try {
              entries.put(version.team().name(), snapshots.take(upload, version.fileName()).dir());
            } catch (SubmissionRefusedException e) {
              leftOut.add(version.team().name() + ": " + e.getMessage());
            }
          }
          CodeExport.write(entries, List.of(competition.settings().rules().game()), code);
          if (!leftOut.isEmpty()) {
            Files.write(code.resolve("left-out.txt"), leftOut);
          }
          FeedbackZip.pack(code, zip);
        });
  }

  private SiteMarks marks(Actor actor, Competition competition, Roster roster) {
    GradeSheet sheet = new Grades(context, access).sheet(actor, competition);
    Map<List<String>, Invitation> invited = new HashMap<>();
    context
        .invitations
        .in(competition.id())
        .forEach(row -> invited.put(List.of(row.name(), Grades.idOf(row)), row));
    Competition current = context.competition(competition.id());
    boolean open = takesUploads(current, current.settings().deadline());
    Map<String, Boolean> openByTeam = new HashMap<>();
    for (TeamTable.Row team : context.teams.in(current.id())) {
      openByTeam.put(
          team.team().name(), takesUploads(current, ServiceContext.deadline(current, team)));
    }
    List<SiteMarks.Member> members = new ArrayList<>();
    for (Mark mark : sheet.marks()) {
      Invitation row = invited.get(List.of(mark.student(), mark.id()));
      boolean canUpload = mark.handIn().map(team -> openByTeam.get(team.name())).orElse(open);
      members.add(
          new SiteMarks.Member(mark, row == null ? "" : row.email(), row != null, canUpload));
    }
    try {
      return new SiteMarks(roster, members, sheet.classroom(), open);
    } catch (BadInputException e) {
      throw new Refusal.Invalid("gradebook", String.valueOf(e.getMessage()));
    }
  }

  private boolean takesUploads(Competition competition, Deadline deadline) {
    return competition.isActive()
        && !competition.settings().late().end(deadline).hasPassedAt(context.now());
  }

  private static byte[] zipped(FolderWriter writer) {
    try {
      Path scratch = Files.createTempDirectory("kingmaker-export");
      try {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        writer.write(scratch, zip);
        return zip.toByteArray();
      } finally {
        FileUtils.deleteQuietly(scratch.toFile());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
