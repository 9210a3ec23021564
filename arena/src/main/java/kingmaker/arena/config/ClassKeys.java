package kingmaker.arena.config;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kingmaker.arena.bot.submission.Snapshot;
import kingmaker.arena.bot.submission.Submission;
import kingmaker.arena.report.grading.GradeSheet;
import kingmaker.arena.tournament.format.Format;
import kingmaker.arena.tournament.format.Formats;
import kingmaker.arena.tournament.format.Gauntlet;
import kingmaker.arena.tournament.format.Participants;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.arena.tournament.run.Classroom.Staff;
import kingmaker.arena.tournament.run.Classroom.Threshold;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.FixedSettings;
import kingmaker.arena.util.input.TomlSection;
import kingmaker.arena.util.text.UserLog;

/** The keys for grading, and the defaults that differ for a class. */
record ClassKeys(
    TomlSection file, List<Staff> staff, List<Threshold> thresholds, GradingKeys grading) {
  static final List<String> KEYS =
      Stream.concat(Stream.of("grades"), GradingKeys.KEYS.stream()).toList();

  private static final String GAUNTLET = "gauntlet";
  private static final int DEFAULT_ROUNDS = 10;
  private static final int MAX_ROUNDS = 1_000_000;

  static ClassKeys read(TomlSection file, List<Entry> bots, UserLog log) {
    List<Staff> staff = BotKeys.staff(file, bots);
    if (staff.stream()
        .anyMatch(b -> b.hidden() && file.string("anchor").orElse("").equals(b.name()))) {
      throw file.problem("anchor", "the standings name their anchor, so it cannot be a hidden bot");
    }
    List<String> names = staff.stream().map(Staff::name).toList();
    return new ClassKeys(
        file,
        staff,
        file.sections("grades").stream().map(grade -> threshold(grade, names)).toList(),
        GradingKeys.read(file, log));
  }

  /** In a class every pairing plays the same openings, unless the file says otherwise. */
  static FixedSettings fixedSettings(TomlSection file, FixedSettings read) {
    boolean same = file.bool("same_openings").orElse(isClass(file));
    return read.withSameOpenings(same);
  }

  Format format(Participants participants) {
    Format format = runsGauntlet() ? gauntlet(participants) : Formats.read(file, participants);
    if (!thresholds.isEmpty() && !GradeSheet.canGrade(format)) {
      throw file.problem(
          file.has("games_per_bot") ? "games_per_bot" : "format",
          "[[grades]] needs every student to meet every staff bot: use a gauntlet or a whole"
              + " round-robin");
    }
    if (format.followsResults() && staff.stream().anyMatch(Staff::hidden)) {
      throw file.problem(
          "format", "a " + format.name() + " shows who met whom, so no bot in it can be hidden");
    }
    return format;
  }

  Classroom classroom(EntryList entries) {
    if (staff.isEmpty() && !isClass(file)) {
      return Classroom.NONE;
    }
    List<HandIn> handIns = new ArrayList<>();
    entries.bots().stream()
        .filter(bot -> !isStaff(bot.name()))
        .forEach(bot -> handIns.add(new HandIn(bot.name(), "", "", "", "")));
    for (Submission submission : entries.submissions()) {
      Optional<Snapshot> snapshot = submission.snapshot();
      handIns.add(
          new HandIn(
              submission.name(),
              submission.upload(),
              snapshot.map(Snapshot::summary).orElse(""),
              submission.problem(),
              snapshot.flatMap(Snapshot::copyOf).orElse(""),
              Optional.of(submission.provenance())));
    }
    grading.checkOwners(handIns);
    boolean stated = GradingKeys.KEYS.stream().anyMatch(file::has);
    return new Classroom(
        staff,
        handIns,
        thresholds,
        grading.students(),
        Optional.of(grading.rules()).filter(rules -> stated));
  }

  private static boolean isClass(TomlSection file) {
    return file.has("submissions") || file.has("grades") || file.has("places");
  }

  private boolean isStaff(String name) {
    return staff.stream().anyMatch(bot -> bot.name().equals(name));
  }

  /**
   * Returns whether students play only staff bots. That is a class's default, unless the file has a
   * format key other than {@code format} and {@code rounds}, such as {@code gauntlet}.
   */
  private boolean runsGauntlet() {
    return isClass(file)
        && !staff.isEmpty()
        && file.string("format").orElse(GAUNTLET).equalsIgnoreCase(GAUNTLET)
        && Formats.KEYS.stream().filter(file::has).allMatch(List.of("format", "rounds")::contains);
  }

  private Format gauntlet(Participants participants) {
    if (staff.size() < participants.seats() - 1) {
      throw file.problem(
          "players",
          "in a gauntlet each student plays staff bots alone, so %s players need %s of them: add more [[bots]]"
              .formatted(participants.seats(), participants.seats() - 1));
    }
    List<String> students = participants.names().stream().filter(name -> !isStaff(name)).toList();
    if (students.isEmpty()) {
      throw file.problem("grades", "there is no one to grade: add submissions = \"their folder\"");
    }
    return new Gauntlet(
        students, (int) file.integer("rounds", 1, MAX_ROUNDS).orElse(DEFAULT_ROUNDS));
  }

  private static Threshold threshold(TomlSection grade, List<String> staff) {
    grade.allowOnly("against", "percent", "points");
    for (String key : List.of("against", "percent", "points")) {
      if (!grade.has(key)) {
        throw grade.problem(
            key
                + " is missing: each [[grades]] has against, percent and points, as in against ="
                + " \"greedy\", percent = 70, points = 10");
      }
    }
    String against = grade.string("against").orElseThrow();
    if (!staff.contains(against)) {
      throw grade.problem(
          "against",
          "no staff bot is named \"%s\": %s"
              .formatted(
                  against,
                  staff.isEmpty()
                      ? "add one to [[bots]], with staff = true"
                      : "choose from " + String.join(", ", staff)));
    }
    return RowKeys.threshold(grade, against);
  }
}
