package kingmaker.arena.report.grading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.report.grading.Mark.Status;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.arena.tournament.run.Classroom.Student;
import kingmaker.arena.tournament.run.Classroom.Threshold;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.Words;

/** Makes the marks: one for each entry, and one for each student on the roster without any. */
final class Grader {
  static final String STAFF_FORFEITED = "staff forfeited ";
  static final String NOT_ON_ROSTER = "not on the roster";
  static final String FITS_SEVERAL = "fits several on the roster";

  private final Classroom classroom;
  private final GamesByStudent gamesByStudent;
  private final List<Player> players;
  private final FolderNames folders = new FolderNames();

  Grader(Classroom classroom, GamesByStudent gamesByStudent, List<Player> players) {
    this.classroom = classroom;
    this.gamesByStudent = gamesByStudent;
    this.players = players;
  }

  /** Returns the marks in the roster's order, then those that are on no roster. */
  List<Mark> marks() {
    StudentIndex roster = new StudentIndex(classroom.roster());
    Map<Student, List<HandIn>> owned = new HashMap<>();
    List<Mark> strays = new ArrayList<>();
    for (HandIn handIn : classroom.handIns()) {
      List<Student> owners = roster.match(handIn.name());
      if (owners.size() == 1) {
        owned.computeIfAbsent(owners.get(0), absent -> new ArrayList<>()).add(handIn);
      } else {
        String flag = owners.isEmpty() ? NOT_ON_ROSTER : FITS_SEVERAL;
        List<String> flags = classroom.roster().isEmpty() ? List.of() : List.of(flag);
        strays.add(mark(handIn.name(), "", handIn, flags));
      }
    }
    List<Mark> marks = new ArrayList<>();
    for (Student student : classroom.roster()) {
      List<HandIn> handIns = owned.getOrDefault(student, List.of());
      List<String> flags = handIns.size() > 1 ? List.of("has several entries") : List.of();
      handIns.forEach(handIn -> marks.add(mark(student.name(), student.id(), handIn, flags)));
      if (handIns.isEmpty()) {
        marks.add(unplayed(student.name(), student.id(), Optional.empty(), flags));
      }
    }
    marks.addAll(strays);
    return marks;
  }

  private Mark unplayed(String student, String id, Optional<HandIn> handIn, List<String> flags) {
    Status status = handIn.isPresent() ? Status.BROKEN : Status.MISSING;
    String folder = folders.next(handIn.map(HandIn::name).orElse((student + " " + id).strip()));
    return new Mark(student, id, handIn, status, Map.of(), 0, flags, List.of(), folder);
  }

  private Mark mark(String student, String id, HandIn handIn, List<String> rosterFlags) {
    if (!handIn.plays()) {
      return unplayed(student, id, Optional.of(handIn), rosterFlags);
    }
    StudentGames studentGames = gamesByStudent.of(handIn.name());
    Map<String, StaffScore> scores = new LinkedHashMap<>();
    classroom
        .staff()
        .forEach(bot -> scores.put(bot.name(), gamesByStudent.score(handIn.name(), bot.name())));
    boolean complete =
        studentGames.gamesCounted() >= studentGames.gamesDue()
            && classroom.thresholds().stream()
                .allMatch(t -> gamesByStudent.score(handIn.name(), t.against()).games() > 0);
    List<String> flags = new ArrayList<>(rosterFlags);
    if (!complete) {
      flags.add(
          "incomplete: %s of %s games count"
              .formatted(studentGames.gamesCounted(), studentGames.gamesDue()));
    }
    if (studentGames.staffForfeits() > 0) {
      flags.add(STAFF_FORFEITED + Words.count(studentGames.staffForfeits(), "game"));
    }
    if (studentGames.failedStarts() > 0) {
      flags.add("failed to start in " + Words.count(studentGames.failedStarts(), "game"));
    }
    for (Threshold threshold : classroom.thresholds()) {
      StaffScore score = gamesByStudent.score(handIn.name(), threshold.against());
      if (score.games() > 0
          && score.mayReach(threshold.percent())
          && !score.surelyReaches(threshold.percent())) {
        flags.add(
            "borderline: %s%% against %s".formatted(threshold.percent(), threshold.against()));
      }
    }
    likeness(handIn).ifPresent(flags::add);
    return new Mark(
        student,
        id,
        Optional.of(handIn),
        complete ? Status.GRADED : Status.INCOMPLETE,
        scores,
        studentGames.forfeits(),
        flags,
        studentGames.gameIds(),
        folders.next(handIn.name()));
  }

  private Optional<String> likeness(HandIn handIn) {
    if (!handIn.copyOf().isEmpty()) {
      return Optional.of("unchanged copy of " + handIn.copyOf());
    }
    Player own =
        players.stream().filter(p -> p.name().equals(handIn.name())).findAny().orElseThrow();
    String twins =
        players.stream()
            .filter(other -> !other.equals(own) && other.fingerprint().equals(own.fingerprint()))
            .map(Player::name)
            .collect(Collectors.joining(", "));
    return Optional.of(twins)
        .filter(t -> !t.isEmpty())
        .map(t -> "same files as " + Printable.excerpt(t, 200));
  }
}
