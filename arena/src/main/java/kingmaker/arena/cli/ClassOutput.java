package kingmaker.arena.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.config.TournamentFile;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.util.text.TextTable;
import org.jspecify.annotations.Nullable;

/** Prints which submissions were entered, and why the others were not. */
final class ClassOutput {
  record SubmissionJson(String name, String upload, boolean entered, @Nullable String reason) {}

  private ClassOutput() {}

  /** Reads a tournament file, builds its submissions, and warns of each that cannot play. */
  static Tournament readToPlay(
      Path file, GamesOption games, TableOption table, Subcommand command) {
    Tournament tournament =
        TournamentFile.readAndBuild(
            file, games.games(), table.whenNeeded(games.games()), games.jars(), command.log());
    Classroom classroom = tournament.plan().classroom();
    classroom.broken().forEach(h -> command.warn(h.name() + " is not entered: " + h.problem()));
    warnOfClocks(classroom, command);
    return tournament;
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
    TextTable table = new TextTable().left("Entry", "Upload", "Found");
    for (HandIn handIn : classroom.handIns()) {
      String copy = handIn.copyOf().isEmpty() ? "" : "; a copy of " + handIn.copyOf();
      table.row(
          handIn.name(),
          handIn.upload(),
          handIn.plays() ? handIn.summary() + copy : "not entered: " + handIn.briefProblem());
    }
    table.print(out);
    out.println();
  }

  static List<SubmissionJson> json(Classroom classroom) {
    return classroom.handIns().stream()
        .map(
            h ->
                new SubmissionJson(h.name(), h.upload(), h.plays(), h.plays() ? null : h.problem()))
        .toList();
  }
}
