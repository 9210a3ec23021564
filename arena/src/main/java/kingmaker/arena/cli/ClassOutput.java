package kingmaker.arena.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.bot.submission.Provenance;
import kingmaker.arena.config.TournamentFile;
import kingmaker.arena.report.grading.OwnerMatch;
import kingmaker.arena.report.grading.Ownership;
import kingmaker.arena.store.Database;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.arena.tournament.run.Classroom.Student;
import kingmaker.arena.tournament.run.RunSettings;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.TextTable;
import org.jspecify.annotations.Nullable;

/** Prints which submissions were entered, and why the others were not. */
final class ClassOutput {
  /** {@code students} is empty without a roster. */
  record SubmissionJson(
      String name,
      String upload,
      boolean entered,
      @Nullable String reason,
      Optional<List<StudentJson>> students,
      Optional<String> matchedBy,
      Optional<Boolean> late,
      Optional<List<Provenance.PassedOver>> passedOver) {}

  record StudentJson(String name, String id, boolean sure) {}

  private ClassOutput() {}

  /** Reads a tournament file, builds its submissions, and warns of each that cannot play. */
  static Tournament readToPlay(
      Path file,
      GamesOption games,
      TableOption table,
      DatabaseOption database,
      Subcommand command) {
    Tournament tournament =
        TournamentFile.readAndBuild(
            file,
            games.games(),
            table.whenNeeded(games.games()),
            games.jars(),
            name -> stored(database, name),
            command.log());
    Classroom classroom = tournament.plan().classroom();
    classroom.broken().forEach(h -> command.warn(h.name() + " is not entered: " + h.problem()));
    warnOfClocks(classroom, command);
    return tournament;
  }

  /** Returns the class as the last run stored it. */
  static Classroom stored(DatabaseOption database, String tournament) {
    try (Database open = Database.open(database.location)) {
      return open.tournaments()
          .find(tournament)
          .map(edition -> RunSettings.of(edition).classroom())
          .orElse(Classroom.NONE);
    } catch (BadInputException noDatabaseYet) {
      return Classroom.NONE;
    }
  }

  /** Lists what is unsure. It comes last, where it is seen. */
  static void warnOfDoubts(Classroom classroom, Subcommand command) {
    new Ownership(classroom).problems().forEach(command::warn);
  }

  static void warnOfClocks(Classroom classroom, Subcommand command) {
    for (Classroom.Staff bot : classroom.staff()) {
      if (bot.onClock()
          && classroom.thresholds().stream().anyMatch(t -> t.against().equals(bot.name()))) {
        command.warn(
            bot.name()
                + " searches on the clock, so marks against it depend on this machine's speed. Give"
                + " it a budget, such as nodes = 5000.");
      }
    }
  }

  static void list(Classroom classroom, PrintWriter out) {
    if (classroom.handIns().isEmpty()) {
      return;
    }
    Ownership ownership = new Ownership(classroom);
    boolean roster = !classroom.roster().isEmpty();
    TextTable table = new TextTable().left("Entry");
    if (roster) {
      table.left("Goes to");
    }
    table.left("Upload", "Found");
    TextTable passedOver = new TextTable().left("Passed over", "Because it is");
    for (HandIn handIn : classroom.handIns()) {
      OwnerMatch match = ownership.of(handIn);
      String copy = handIn.copyOf().isEmpty() ? "" : "; a copy of " + handIn.copyOf();
      String found =
          handIn.plays() ? handIn.summary() + copy : "not entered: " + handIn.briefProblem();
      List<Object> cells =
          new ArrayList<>(
              List.of(
                  handIn.name(),
                  handIn.upload(),
                  found + (ownership.isLate(handIn) ? "; late" : "")));
      if (roster) {
        cells.add(1, owners(match));
      }
      table.row(cells.toArray());
      passedOver(handIn).forEach(other -> passedOver.row(other.upload(), other.reason()));
    }
    table.print(out);
    out.println();
    if (classroom.handIns().stream().anyMatch(handIn -> !passedOver(handIn).isEmpty())) {
      passedOver.print(out);
      out.println();
    }
    List<Student> missing = ownership.missing();
    if (!missing.isEmpty()) {
      out.println("Handed in nothing:");
      missing.forEach(s -> out.println("  " + Printable.line(OwnerMatch.listed(List.of(s)))));
      out.println();
    }
  }

  static List<SubmissionJson> json(Classroom classroom) {
    Ownership ownership = new Ownership(classroom);
    List<SubmissionJson> all = new ArrayList<>();
    for (HandIn handIn : classroom.handIns()) {
      OwnerMatch match = ownership.of(handIn);
      List<StudentJson> students =
          match.owners().stream()
              .map(s -> new StudentJson(s.name(), s.id(), ownership.doubt(s).isEmpty()))
              .toList();
      all.add(
          new SubmissionJson(
              handIn.name(),
              handIn.upload(),
              handIn.plays(),
              handIn.plays() ? null : handIn.problem(),
              Optional.of(students).filter(s -> !classroom.roster().isEmpty()),
              Optional.of(match.reason()).filter(reason -> !reason.isEmpty()),
              Optional.of(ownership.isLate(handIn)).filter(late -> late),
              Optional.of(passedOver(handIn)).filter(uploads -> !uploads.isEmpty())));
    }
    return all;
  }

  private static String owners(OwnerMatch match) {
    if (match.owners().isEmpty()) {
      return match.problem().isEmpty() ? "no one, by " + match.reason() : "UNSURE";
    }
    return OwnerMatch.listed(match.owners())
        + ", by "
        + match.reason()
        + (match.problem().isEmpty() ? "" : "; others UNSURE");
  }

  private static List<Provenance.PassedOver> passedOver(HandIn handIn) {
    return handIn.provenance().map(Provenance::passedOver).orElse(List.of());
  }
}
