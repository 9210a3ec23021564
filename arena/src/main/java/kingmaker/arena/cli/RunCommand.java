package kingmaker.arena.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import kingmaker.arena.config.TournamentFile;
import kingmaker.arena.tournament.run.Capacity;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.DurationEstimate;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.tournament.run.TournamentRun;
import kingmaker.arena.tournament.standings.StandingsFormat;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = {
      "Play a tournament and print its standings.",
      "Each game is stored as it ends. Run the same file again to resume, or after raising rounds,"
          + " adding a bot or changing one: only what is missing is played."
    },
    footer = {"", "Example: kingmaker run tournaments/quickstart.toml"})
final class RunCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "The tournament file, in TOML.")
  private Path file;

  @Mixin private PlayOptions play;
  @Mixin private GamesOption games;
  @Mixin private TableOption table;

  @Option(
      names = "--dry-run",
      description =
          "Check the file, list who gets which submission, and say how many games it asks for and"
              + " how long they take.")
  private boolean dryRun;

  @Option(
      names = "--replay-bot",
      paramLabel = "NAME",
      description = "Play this bot's games again, keeping the old as superseded. May be repeated.")
  List<String> replayed = new ArrayList<>();

  @Option(
      names = "--restart",
      description = "Play all games again, keeping the old as superseded. Allows any change.")
  private boolean restart;

  @Option(
      names = "--same-rules",
      description = "Keep the games so far, although an added game's files have changed.")
  private boolean sameRules;

  @Override
  public Integer call() {
    Tournament tournament =
        dryRun
            ? TournamentFile.read(
                file,
                games.games(),
                table.whenNeeded(games.games()),
                name -> ClassOutput.stored(play.database(), name),
                log())
            : ClassOutput.readToPlay(file, games, table, play.database(), this);
    if (dryRun) {
      describe(tournament, play.capacity(tournament));
    } else {
      play.play(
          tournament,
          new TournamentRun.Options(
              play.executor(tournament, games.jars()), restart, Set.copyOf(replayed), sameRules),
          this);
    }
    ClassOutput.warnOfDoubts(tournament.plan().classroom(), this);
    return DONE;
  }

  private void describe(Tournament tournament, Capacity capacity) {
    capacity.warnings().forEach(this::warn);
    Classroom classroom = tournament.plan().classroom();
    ClassOutput.warnOfClocks(classroom, this);
    DurationEstimate estimate =
        DurationEstimate.of(tournament, tournament.games(), capacity.concurrency());
    if (play.rating().format() == StandingsFormat.JSON) {
      record Plan(
          String tournament,
          long games,
          int concurrency,
          long likelySeconds,
          long longestSeconds,
          Optional<List<ClassOutput.SubmissionJson>> submissions) {}
      Plan plan =
          new Plan(
              tournament.name(),
              estimate.games(),
              estimate.concurrency(),
              Math.round(estimate.likelySeconds()),
              Math.round(estimate.longestSeconds()),
              Optional.of(ClassOutput.json(classroom)).filter(all -> !all.isEmpty()));
      out().println(Json.write(plan));
    } else {
      ClassOutput.list(classroom, out());
      estimate.describe(tournament).forEach(line -> out().println(Printable.line(line)));
    }
  }
}
