package kingmaker.arena.config;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import kingmaker.arena.report.grading.StudentIndex;
import kingmaker.arena.tournament.imports.GradebookFile;
import kingmaker.arena.tournament.imports.LateCells;
import kingmaker.arena.tournament.imports.Roster;
import kingmaker.arena.tournament.imports.Roster.Column;
import kingmaker.arena.tournament.imports.SheetFile;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.arena.tournament.run.Classroom.Student;
import kingmaker.arena.tournament.run.GradingRules;
import kingmaker.arena.tournament.run.GradingRules.Place;
import kingmaker.arena.tournament.run.GradingRules.RosterSource;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.TomlSection;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.UserLog;
import kingmaker.arena.util.text.Words;

/** The keys for the roster, the gradebook, lateness and places. */
record GradingKeys(TomlSection file, GradingRules rules, List<Student> students) {
  static final List<String> KEYS =
      List.of(
          "roster",
          "roster_encoding",
          "roster_columns",
          "grade_column",
          "late_penalty",
          "groups",
          "owners",
          "places");

  static GradingKeys read(TomlSection file, UserLog log) {
    Optional<RosterSource> source = source(file);
    Optional<Roster> roster = source.map(s -> s.read("roster_encoding in the tournament file"));
    if (roster.isPresent()) {
      roster.get().warnings().forEach(log::warning);
      log.notice(
          "%s: %s. %s"
              .formatted(
                  roster.get().sheet().file().name().getFileName(),
                  Words.count(roster.get().people().size(), "student"),
                  roster.get().columns().description()));
      file.string("grade_column")
          .ifPresent(heading -> log.notice(column(file, roster.get(), heading)));
    }
    double penalty = file.number("late_penalty", 0, 100).orElse(0);
    if (penalty > 0 && penalty < 1) {
      throw file.problem(
          "late_penalty", "late_penalty is out of 100: for a fifth write 20, not 0.2");
    }
    if (penalty > 0) {
      roster.ifPresent(read -> read.people().forEach(LateCells::requireClear));
    }
    Map<String, List<String>> owners = new TreeMap<>();
    TomlSection stated = file.section("owners");
    for (String entry : stated.keys()) {
      owners.put(Normalizer.normalize(entry, Normalizer.Form.NFC), stated.oneOrMore(entry));
    }
    GradingRules rules =
        new GradingRules(
            BigDecimal.valueOf(penalty),
            file.sections("places").stream().map(GradingKeys::place).toList(),
            file.bool("groups"),
            owners,
            source.map(s -> s.at(Path.of(s.path()).toAbsolutePath(), s.encoding())));
    return new GradingKeys(file, rules, roster.map(StudentIndex::students).orElse(List.of()));
  }

  /** Refuses a line of {@code [owners]} that would change nothing. */
  void checkOwners(List<HandIn> handIns) {
    TomlSection stated = file.section("owners");
    for (String key : stated.keys()) {
      String entry = Normalizer.normalize(key, Normalizer.Form.NFC);
      if (handIns.stream().noneMatch(handIn -> handIn.name().equals(entry))) {
        throw stated.problem(
            key,
            "no entry is named \"%s\". Remove this line, and run --dry-run to list the entries"
                .formatted(Printable.excerpt(key, 200)));
      }
    }
  }

  private static Optional<RosterSource> source(TomlSection file) {
    for (String key : List.of("roster_columns", "grade_column", "groups", "owners")) {
      if (file.has(key) && !file.has("roster")) {
        throw file.problem(key, key + " needs a roster: add roster = \"the gradebook's CSV file\"");
      }
    }
    String encoding = file.string("roster_encoding").orElse("");
    try {
      SheetFile.Encoding.of(encoding, "");
    } catch (BadInputException e) {
      throw file.problem("roster_encoding", String.valueOf(e.getMessage()));
    }
    TomlSection named = file.section("roster_columns");
    named.allowOnly(Stream.of(Column.values()).map(Column::setting).toArray(String[]::new));
    Map<String, String> columns = new TreeMap<>();
    named.keys().forEach(key -> columns.put(key, named.string(key).orElseThrow()));
    String heading = file.string("grade_column").orElse("");
    return file.path("roster").map(p -> new RosterSource(p.toString(), encoding, columns, heading));
  }

  private static String column(TomlSection file, Roster roster, String heading) {
    if (!file.has("grades") && !file.has("places")) {
      throw file.problem("grade_column", "there are no points for grade_column: add [[grades]]");
    }
    try {
      return new GradebookFile(roster, heading).description();
    } catch (BadInputException e) {
      throw file.problem("grade_column", String.valueOf(e.getMessage()));
    }
  }

  private static Place place(TomlSection place) {
    place.allowOnly("top", "points");
    if (!place.has("top") || !place.has("points")) {
      throw place.problem("each [[places]] has top and points, as in top = 3, points = 2");
    }
    return RowKeys.place(place);
  }
}
