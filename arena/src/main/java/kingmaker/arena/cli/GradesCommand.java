package kingmaker.arena.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import kingmaker.arena.report.grading.GradeFolder;
import kingmaker.arena.report.grading.GradeSheet;
import kingmaker.arena.report.grading.ReturnFiles;
import kingmaker.arena.report.grading.StaffForfeits;
import kingmaker.arena.report.grading.StudentIndex;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.tournament.imports.GradebookFile;
import kingmaker.arena.tournament.imports.Roster;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.GradingRules;
import kingmaker.arena.tournament.run.RunSettings;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.tournament.run.TournamentRun;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "grades",
    description = {
      "Grade a class against its staff bots, and write feedback for each student.",
      "With a file, it first plays what is unplayed. Without one, it works from the database. It"
          + " prints the grade sheet as CSV, and writes it, the standings, the feedback and the"
          + " filled gradebook to a folder."
    },
    footer = {"", "Example: kingmaker grades tournaments/class/class.toml"})
final class GradesCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", arity = "0..1", description = "The tournament file, in TOML.")
  private @Nullable Path file;

  @Mixin private DatabaseOption database;
  @Mixin private GamesOption games;
  @Mixin private TableOption table;

  @Option(
      names = "--tournament",
      paramLabel = "NAME",
      description =
          "Without a file, which of the database's tournaments. Default: the one run last.")
  private @Nullable String name;

  @Option(names = "--out", paramLabel = "DIR", description = "Where to write. Default: grades.")
  Path folder = Path.of("grades");

  @Option(
      names = "--roster",
      paramLabel = "CSV",
      description = "Who should have handed in. Default: the tournament's roster.")
  private @Nullable Path roster;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description =
          "The encoding of --roster if it is not Unicode, such as windows-1250. Default: a guess.")
  String encoding = "";

  @Mixin private ExecutorOptions executor;

  @Option(
      names = "--same-rules",
      description = "Keep the games so far, although an added game's files have changed.")
  private boolean sameRules;

  @Override
  public Integer call() {
    if (file != null && name != null) {
      throw new BadInputException("the file names its tournament: leave out one or the other");
    }
    if (roster == null && !encoding.isEmpty()) {
      throw new BadInputException(
          "--encoding goes with --roster. For the tournament file's roster, set roster_encoding"
              + " there");
    }
    if (roster != null && !Files.exists(roster)) {
      throw new BadInputException("cannot read " + roster + ": no such file");
    }
    if (file == null) {
      try (Database open = Database.open(database.location)) {
        Edition edition = open.tournaments().get(Optional.ofNullable(name));
        ClassOutput.warnOfClocks(RunSettings.of(edition).classroom(), this);
        Optional<Table> perfect = perfect(edition.conditions().rules(games.games()));
        grade(open, edition, perfect, GradeFolder.at(folder));
      }
      return DONE;
    }
    Tournament tournament = ClassOutput.readToPlay(file, games, table, database, this);
    requireStaff(tournament.name(), tournament.plan().classroom());
    Optional<Table> perfect = perfect(tournament.rules());
    TournamentRun.Options options =
        new TournamentRun.Options(
            executor.executor(tournament, database.location, games.jars()),
            false,
            Set.of(),
            sameRules);
    GradeFolder target = GradeFolder.at(folder);
    try (Database open = Database.openOrCreate(database.location)) {
      grade(open, play(open, tournament, options), perfect, target);
    }
    return DONE;
  }

  /** Reads {@code --roster}, or else the gradebook that is to be filled, as it is now. */
  private Optional<Roster> people(Classroom stored) {
    Optional<GradingRules.RosterSource> source = stored.grading().roster();
    if (roster != null) {
      Roster read =
          source
              .orElse(new GradingRules.RosterSource("", "", Map.of(), ""))
              .at(roster, encoding)
              .read("--encoding");
      read.warnings().forEach(this::warn);
      log().notice(roster + ": " + read.columns().description());
      return Optional.of(read);
    }
    source = source.filter(named -> !named.gradeColumn().isEmpty());
    if (source.isPresent() && !Files.exists(Path.of(source.get().path()))) {
      warn("there is no " + source.get().path() + " to fill with marks: name it with --roster");
      return Optional.empty();
    }
    return source.map(named -> named.read("roster_encoding in the tournament file"));
  }

  private static String gradeColumn(Classroom classroom) {
    return classroom.grading().roster().map(GradingRules.RosterSource::gradeColumn).orElse("");
  }

  private Optional<Table> perfect(Rules rules) {
    return table.ifItFits(rules, games.games(), this::warn);
  }

  private Edition play(Database open, Tournament tournament, TournamentRun.Options options) {
    int again = StaffForfeits.reopen(open, tournament.name());
    if (again > 0) {
      err().println("Trying again: " + Words.count(again, "game") + " that a staff bot forfeited.");
    }
    try (ProgressDisplay progress = new ProgressDisplay(err())) {
      TournamentRun run = new TournamentRun(open, options, progress);
      InterruptHandler interrupts = InterruptHandler.cancelling(run::cancel);
      try (interrupts) {
        return run.play(tournament);
      }
    }
  }

  private void grade(Database open, Edition edition, Optional<Table> perfect, GradeFolder target) {
    Classroom stored = RunSettings.of(edition).classroom();
    requireStaff(edition.name(), stored);
    Rules rules = edition.conditions().rules(games.games());
    Optional<Roster> people = people(stored);
    Classroom classroom = people.map(StudentIndex::students).map(stored::withRoster).orElse(stored);
    GradeSheet marks = GradeSheet.of(open, edition, classroom).compared(open.games(edition));
    GradeSheet sheet = perfect.map(t -> marks.judged(open.games(edition), rules, t)).orElse(marks);
    String column = gradeColumn(stored);
    Optional<GradebookFile.Filled> gradebook =
        people
            .filter(read -> !column.isEmpty())
            .map(read -> ReturnFiles.gradebook(read, column, sheet));
    List<String> returned =
        InterruptHandler.whileWriting(
            folder,
            cancellation ->
                target.write(open, edition, rules, perfect, sheet, gradebook, cancellation));
    sheet.writeCsv(out());
    err()
        .println(
            Printable.line(
                "Wrote grades.csv, standings.csv and the feedback for %s to %s"
                    .formatted(Words.count(sheet.marks().size(), "student"), folder)));
    if (!returned.isEmpty()) {
      log()
          .notice(
              "For the course system: "
                  + returned.stream()
                      .map(n -> folder.resolve(n).toString())
                      .collect(Collectors.joining(" and ")));
    }
    gradebook.ifPresent(filled -> filled.warnings().forEach(this::warn));
    sheet.warnings().forEach(this::warn);
    ClassOutput.warnOfDoubts(classroom, this);
  }

  private static void requireStaff(String tournament, Classroom classroom) {
    if (classroom.staff().isEmpty()) {
      throw new BadInputException(
          "\"%s\" has no staff bot to grade against: give it submissions and [[bots]], or set staff = true on a bot"
              .formatted(tournament));
    }
  }
}
