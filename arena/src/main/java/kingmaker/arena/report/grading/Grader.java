package kingmaker.arena.report.grading;

import java.math.BigDecimal;
import java.util.ArrayList;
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
import kingmaker.arena.tournament.run.GradingRules;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.Words;

/** Makes the marks: one for each entry, and one for each student on the roster without any. */
final class Grader {
  static final String STAFF_FORFEITED = "staff forfeited ";
  static final String FAILED_TO_START = "failed to start in ";
  static final String NOT_ON_ROSTER = "not on the roster";
  static final String FITS_SEVERAL = "fits several on the roster";

  private final Classroom classroom;
  private final GamesByStudent gamesByStudent;
  private final List<Player> players;
  private final ClassPlaces places;
  private final FolderNames folders = new FolderNames();

  Grader(
      Classroom classroom,
      GamesByStudent gamesByStudent,
      List<Player> players,
      ClassPlaces places) {
    this.places = places;
    this.classroom = classroom;
    this.gamesByStudent = gamesByStudent;
    this.players = players;
  }

  /** Returns the marks in the roster's order, then those that are on no roster. */
  List<Mark> marks() {
    Ownership ownership = new Ownership(classroom);
    List<Mark> marks = new ArrayList<>();
    for (Student student : classroom.roster()) {
      String doubt = ownership.doubt(student);
      List<String> flags = doubt.isEmpty() ? List.of() : List.of(doubt);
      List<Mark> own =
          ownership.entries(student).stream()
              .map(handIn -> mark(student.name(), student.id(), handIn, flags))
              .toList();
      if (own.isEmpty()) {
        own = List.of(unplayed(student.name(), student.id(), Optional.empty(), flags));
      }
      own.forEach(mark -> marks.add(detailed(mark, Optional.of(student), doubt)));
    }
    for (HandIn handIn : classroom.handIns()) {
      OwnerMatch match = ownership.of(handIn);
      if (match.owners().isEmpty()) {
        String flag = match.candidates().size() > 1 ? FITS_SEVERAL : NOT_ON_ROSTER;
        List<String> flags = classroom.roster().isEmpty() ? List.of() : List.of(flag);
        marks.add(detailed(mark(handIn.name(), "", handIn, flags), Optional.empty(), ""));
      }
    }
    return marks;
  }

  /** Adds lateness, the place and any doubt. */
  private Mark detailed(Mark mark, Optional<Student> person, String doubt) {
    GradingRules rules = classroom.grading();
    boolean late = mark.handIn().filter(handIn -> Ownership.isLate(handIn, person)).isPresent();
    int place =
        mark.handIn()
            .filter(HandIn::plays)
            .map(handIn -> places.byEntry().get(handIn.name()))
            .orElse(0);
    return new Mark(
        mark.student(),
        mark.id(),
        mark.handIn(),
        mark.status() == Status.MISSING && !doubt.isEmpty() ? Status.UNSURE : mark.status(),
        mark.scores(),
        mark.forfeits(),
        mark.flags(),
        mark.games(),
        mark.folder(),
        late ? new MarkCorrection(rules.latePenalty(), BigDecimal.ZERO) : MarkCorrection.NONE,
        new MarkDetails(
            person, doubt, late, place, place == 0 ? BigDecimal.ZERO : rules.pointsFor(place)));
  }

  private Mark unplayed(String student, String id, Optional<HandIn> handIn, List<String> flags) {
    Status status = handIn.isPresent() ? Status.BROKEN : Status.MISSING;
    status = handIn.filter(h -> !h.doubt().isEmpty()).isPresent() ? Status.UNSURE : status;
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
        places.complete()
            && studentGames.gamesCounted() >= studentGames.gamesDue()
            && classroom.thresholds().stream()
                .allMatch(t -> gamesByStudent.score(handIn.name(), t.against()).games() > 0);
    List<String> flags = new ArrayList<>(rosterFlags);
    if (!places.complete()) {
      flags.add("incomplete: the places are not final");
    } else if (!complete) {
      flags.add(
          "incomplete: %s of %s games count"
              .formatted(studentGames.gamesCounted(), studentGames.gamesDue()));
    }
    if (studentGames.staffForfeits() > 0) {
      flags.add(STAFF_FORFEITED + Words.count(studentGames.staffForfeits(), "game"));
    }
    if (studentGames.failedStarts() > 0) {
      flags.add(FAILED_TO_START + Words.count(studentGames.failedStarts(), "game"));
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
