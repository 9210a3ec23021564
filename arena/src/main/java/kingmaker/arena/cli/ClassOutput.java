package kingmaker.arena.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.PrintWriter;
import java.nio.file.Path;
import kingmaker.arena.config.TournamentFile;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.util.text.TextTable;

/** Tells the teacher what became of the submissions. */
final class ClassOutput {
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

  static JsonArray json(Classroom classroom) {
    JsonArray all = new JsonArray();
    for (HandIn handIn : classroom.handIns()) {
      JsonObject json = new JsonObject();
      json.addProperty("name", handIn.name());
      json.addProperty("upload", handIn.upload());
      json.addProperty("entered", handIn.plays());
      json.addProperty("reason", handIn.plays() ? null : handIn.problem());
      all.add(json);
    }
    return all;
  }
}
