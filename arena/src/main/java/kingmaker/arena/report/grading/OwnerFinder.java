package kingmaker.arena.report.grading;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import kingmaker.arena.bot.submission.CourseSystem;
import kingmaker.arena.bot.submission.Provenance;
import kingmaker.arena.bot.submission.Provenance.Author;
import kingmaker.arena.report.grading.StudentIndex.IdKind;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.arena.tournament.run.Classroom.Student;
import kingmaker.arena.tournament.run.GradingRules;

/**
 * Finds an entry's owners. A system's id is compared only with the column that holds that kind of
 * id, and a name counts only where the roster has no such column.
 */
final class OwnerFinder {
  private final StudentIndex roster;
  private final GradingRules rules;
  private final MoodleOwners moodle;

  /** Whether the roster's plain ids are the ones in the uploads' names, as most names confirm. */
  private final boolean idsAgree;

  OwnerFinder(StudentIndex roster, Classroom classroom) {
    this.roster = roster;
    rules = classroom.grading();
    moodle = new MoodleOwners(roster, authors(classroom, CourseSystem.MOODLE::equals));
    List<Author> authors = authors(classroom, system -> true);
    idsAgree = 2 * authors.stream().filter(this::confirmsId).count() > authors.size();
  }

  OwnerMatch find(HandIn handIn) {
    List<String> stated = rules.owners().get(handIn.name());
    if (stated != null) {
      OwnerMatch all = OwnerMatch.all(stated.stream().map(this::statedOwner).toList());
      return withGroup(all.withReason("[owners]")).withPeers(List.of());
    }
    List<Student> listed = roster.by(IdKind.ENTRY, handIn.name());
    if (!listed.isEmpty()) {
      return withGroup(OwnerMatch.of(listed, "the roster's entry column")).withPeers(List.of());
    }
    // A class that was stored by release 1.0.0 has only names and aliases.
    if (handIn.provenance().isEmpty() || roster.all().get(0).cells().isEmpty()) {
      return withGroup(byText(handIn.name()));
    }
    Provenance from = handIn.provenance().get();
    return withGroup(
        OwnerMatch.all(from.authors().stream().map(a -> find(from.courseSystem(), a)).toList()));
  }

  private OwnerMatch find(CourseSystem system, Author author) {
    return switch (system) {
      case CANVAS -> roster.has(IdKind.CANVAS) || idsAgree ? canvas(author) : byName(author.name());
      case MOODLE -> roster.has(IdKind.PARTICIPANT) ? moodle.find(author) : byName(author.name());
      case BLACKBOARD -> byLogin(author, roster.has(IdKind.LOGIN) ? IdKind.LOGIN : IdKind.MAILBOX);
      case GITHUB -> byLogin(author, roster.has(IdKind.GITHUB) ? IdKind.GITHUB : IdKind.LOGIN);
      case BRIGHTSPACE -> byName(author.name());
      case GRADESCOPE -> gradescope(author);
      case NONE -> idsAgree && !author.ids().isEmpty() ? byPlainId(author) : byText(author.name());
    };
  }

  /** With {@code groups = true}, one member's upload belongs to their group. */
  private OwnerMatch withGroup(OwnerMatch match) {
    if (!rules.groups().orElse(false)
        || match.owners().size() != 1
        || !match.candidates().isEmpty()) {
      return match;
    }
    return roster
        .groups()
        .of(match.owners().get(0))
        .map(group -> group.withReason(group.reason() + ", by " + match.reason()))
        .orElse(match);
  }

  private OwnerMatch statedOwner(String text) {
    String id = text.replaceFirst("^#", "");
    List<Student> found = roster.withShownId(id);
    found = found.isEmpty() ? roster.identified(id) : found;
    return OwnerMatch.one(
        found.isEmpty() ? roster.match(text) : found, "id or name \"" + text + "\"");
  }

  private boolean confirmsId(Author author) {
    return roster.by(IdKind.ID, author.id()).stream()
        .anyMatch(
            student ->
                StudentIndex.mayBeNamed(student, author.name())
                    || roster.match(author.name()).contains(student));
  }

  private OwnerMatch byPlainId(Author author) {
    String reason = "id " + author.id();
    List<Student> found = roster.by(IdKind.ID, author.id());
    List<Student> named = roster.match(author.name());
    if (found.isEmpty()) {
      return roster.unknown(reason, IdKind.ID, named);
    }
    return named.isEmpty() || named.stream().anyMatch(found::contains)
        ? OwnerMatch.one(found, reason)
        : OwnerMatch.conflict(reason, found, named);
  }

  /** A group's upload has the group's name and one member's id. */
  private OwnerMatch canvas(Author author) {
    IdKind key = roster.has(IdKind.CANVAS) ? IdKind.CANVAS : IdKind.ID;
    String name = author.name();
    String reason = "Canvas id " + author.id();
    List<Student> found = roster.by(key, author.id());
    if (found.size() > 1) {
      return OwnerMatch.one(found, reason);
    }
    Optional<OwnerMatch> sure = canvas(key, name, author.id());
    if (sure.isPresent()) {
      return sure.get();
    }
    // The first of two ids may be the end of the name.
    String second = author.ids().get(author.ids().size() - 1);
    if (author.ids().size() > 1 && !roster.by(key, second).isEmpty()) {
      List<Student> both = OwnerMatch.union(found, roster.by(key, second));
      return canvas(key, name + "_" + author.id(), second)
          .orElse(OwnerMatch.unsure("its name holds several ids", both).openIf(true));
    }
    if (found.isEmpty()) {
      return roster
          .unknown(reason, key, roster.groups().membersLike(name))
          .withPeers(roster.named(name));
    }
    List<Student> named = roster.named(name);
    if (key != IdKind.CANVAS && !named.isEmpty()) {
      return OwnerMatch.conflict(reason, found, named);
    }
    String problem = "\"%s\" seems to be a group, and the roster has no Group column that lists it";
    return OwnerMatch.of(found, reason).withProblem(problem.formatted(name)).openIf(true);
  }

  /** Returns a match if the name is that of the student with this id, or of their group. */
  private Optional<OwnerMatch> canvas(IdKind key, String name, String id) {
    List<Student> found = roster.by(key, id);
    if (found.size() != 1) {
      return Optional.empty();
    }
    Student student = found.get(0);
    String reason = "Canvas id " + id;
    if (name.isEmpty()) {
      return Optional.of(OwnerMatch.of(found, reason));
    }
    boolean own = StudentIndex.isSpelledBy(student, name) || roster.match(name).contains(student);
    return roster
        .groups()
        .named(name, student)
        .map(group -> group.withReason(group.reason() + ", by " + reason))
        .or(() -> Optional.of(OwnerMatch.of(found, reason)).filter(match -> own));
  }

  private OwnerMatch byLogin(Author author, IdKind key) {
    String logins = String.join(" or ", author.ids());
    boolean listed = roster.has(key);
    String reason = listed ? "username " + logins : "name or id \"" + logins + "\"";
    List<Student> found = anyId(author, id -> listed ? roster.by(key, id) : roster.match(id));
    List<OwnerMatch> groups =
        author.ids().stream().flatMap(id -> roster.groups().named(id).stream()).toList();
    if (found.isEmpty() && groups.isEmpty() && listed) {
      // GitHub adds a number to a repository whose name is taken.
      return roster.unknown(
          reason, key, anyId(author, id -> roster.by(key, id.replaceFirst("-\\d+$", ""))));
    }
    return personOrGroup(found, groups, reason);
  }

  private OwnerMatch gradescope(Author author) {
    String sid = "SID " + author.id();
    String email = "email address " + author.email();
    List<Student> bySid = roster.by(IdKind.ID, author.id());
    List<Student> byEmail = roster.by(IdKind.EMAIL, author.email());
    List<Student> named = roster.named(author.name());
    if (!bySid.isEmpty()) {
      // Students can type their own SID, so the address or the name must not contradict it.
      List<Student> others = byEmail.isEmpty() ? named : byEmail;
      List<Student> confirmed =
          bySid.stream()
              .filter(
                  s ->
                      others.isEmpty()
                          ? StudentIndex.mayBeNamed(s, author.name())
                          : others.contains(s))
              .toList();
      return confirmed.isEmpty()
          ? OwnerMatch.conflict(sid, bySid, others).openIf(others.isEmpty())
          : OwnerMatch.one(confirmed, sid);
    }
    if (!byEmail.isEmpty()) {
      return OwnerMatch.one(byEmail, email);
    }
    if (!author.ids().isEmpty() && roster.has(IdKind.ID)) {
      return roster.unknown(sid, IdKind.ID, named);
    }
    return !author.email().isEmpty() && roster.has(IdKind.EMAIL)
        ? roster.unknown(email, IdKind.EMAIL, named)
        : byName(author.name());
  }

  /** Brightspace names a group's upload "GROUP - MEMBER". */
  private OwnerMatch byName(String name) {
    Optional<OwnerMatch> group = roster.groups().named(name);
    int dash = name.lastIndexOf(" - ");
    if (group.isEmpty() && dash > 0) {
      group = roster.groups().named(name.substring(0, dash));
    }
    return personOrGroup(roster.named(name), group.stream().toList(), "name \"" + name + "\"");
  }

  private OwnerMatch byText(String text) {
    List<OwnerMatch> groups = roster.groups().named(text).stream().toList();
    return personOrGroup(roster.match(text), groups, "name or id \"" + text + "\"");
  }

  private static OwnerMatch personOrGroup(
      List<Student> people, List<OwnerMatch> groups, String reason) {
    if (people.isEmpty() && groups.size() == 1) {
      return groups.get(0);
    }
    OwnerMatch any = OwnerMatch.all(groups);
    return OwnerMatch.one(
        OwnerMatch.union(people, OwnerMatch.union(any.owners(), any.candidates())), reason);
  }

  private static List<Student> anyId(Author author, Function<String, List<Student>> lookUp) {
    return author.ids().stream().map(lookUp).flatMap(List::stream).distinct().toList();
  }

  /** Returns the authors who have an id. */
  private static List<Author> authors(Classroom classroom, Predicate<CourseSystem> systems) {
    return classroom.handIns().stream()
        .flatMap(handIn -> handIn.provenance().stream())
        .filter(provenance -> systems.test(provenance.courseSystem()))
        .flatMap(provenance -> provenance.authors().stream())
        .filter(author -> !author.ids().isEmpty())
        .toList();
  }
}
