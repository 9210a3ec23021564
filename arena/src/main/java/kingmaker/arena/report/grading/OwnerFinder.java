package kingmaker.arena.report.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kingmaker.arena.bot.submission.CourseSystem;
import kingmaker.arena.bot.submission.Provenance;
import kingmaker.arena.bot.submission.Provenance.Author;
import kingmaker.arena.report.grading.StudentIndex.IdKind;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.arena.tournament.run.Classroom.Student;

/**
 * Finds an entry's owners. A system's id is compared only with the column that holds that kind of
 * id, and a name counts only where the roster has no such column.
 */
final class OwnerFinder {
  private final StudentIndex roster;
  private final Map<String, List<String>> stated;

  /** Whether the roster's plain ids are the ones in the uploads' names, as most names confirm. */
  private final boolean idsAgree;

  /** Whether most uploads are named after participants, and so not after groups. */
  private final boolean individual;

  OwnerFinder(StudentIndex roster, Classroom classroom) {
    this.roster = roster;
    stated = classroom.grading().owners();
    List<Author> authors =
        classroom.handIns().stream()
            .flatMap(handIn -> handIn.provenance().stream())
            .flatMap(provenance -> provenance.authors().stream())
            .filter(author -> !author.ids().isEmpty())
            .toList();
    idsAgree = 2 * authors.stream().filter(this::confirmsId).count() > authors.size();
    individual =
        2
                * authors.stream()
                    .filter(
                        a ->
                            roster.by(IdKind.PARTICIPANT, a.id()).stream()
                                .anyMatch(roster.named(a.name())::contains))
                    .count()
            > authors.size();
  }

  OwnerMatch find(HandIn handIn) {
    List<String> said = stated.get(handIn.name());
    if (said != null) {
      OwnerMatch all = OwnerMatch.all(said.stream().map(this::statedOwner).toList());
      return new OwnerMatch(all.owners(), "[owners]", all.problem(), all.candidates(), all.open());
    }
    List<Student> listed = roster.by(IdKind.ENTRY, handIn.name());
    if (!listed.isEmpty()) {
      return OwnerMatch.of(listed, "the roster's entry column");
    }
    // A class that was stored by release 1.0.0 has only names and aliases.
    if (handIn.provenance().isEmpty() || roster.all().stream().anyMatch(s -> s.cells().isEmpty())) {
      return byText(handIn.name());
    }
    Provenance from = handIn.provenance().get();
    return OwnerMatch.all(from.authors().stream().map(a -> find(from.courseSystem(), a)).toList());
  }

  private OwnerMatch find(CourseSystem system, Author author) {
    return switch (system) {
      case CANVAS -> canvas(author);
      case MOODLE -> moodle(author);
      case BLACKBOARD -> byLogin(author, roster.has(IdKind.LOGIN) ? IdKind.LOGIN : IdKind.MAILBOX);
      case GITHUB -> byLogin(author, roster.has(IdKind.GITHUB) ? IdKind.GITHUB : IdKind.LOGIN);
      case BRIGHTSPACE -> byName(author.name());
      case GRADESCOPE -> gradescope(author);
      case NONE -> idsAgree && !author.ids().isEmpty() ? byPlainId(author) : byText(author.name());
    };
  }

  private OwnerMatch statedOwner(String text) {
    List<Student> identified = roster.by(IdKind.ID, text.replaceFirst("^#", ""));
    identified = identified.isEmpty() ? roster.identified(text) : identified;
    return OwnerMatch.one(
        identified.isEmpty() ? roster.match(text) : identified, "id or name \"" + text + "\"");
  }

  private boolean confirmsId(Author author) {
    return roster.by(IdKind.ID, author.id()).stream()
        .anyMatch(s -> mayBeNamed(s, author.name()) || roster.match(author.name()).contains(s));
  }

  private OwnerMatch byPlainId(Author author) {
    List<Student> found = roster.by(IdKind.ID, author.id());
    List<Student> named = roster.match(author.name());
    if (found.isEmpty()) {
      return unknown("id " + author.id(), IdKind.ID, named);
    }
    return named.isEmpty() || named.containsAll(found) || mayBeNamed(found.get(0), author.name())
        ? OwnerMatch.one(found, "id " + author.id())
        : conflict("id " + author.id(), found, named);
  }

  private OwnerMatch canvas(Author author) {
    if (!roster.has(IdKind.CANVAS) && !idsAgree) {
      return byName(author.name());
    }
    IdKind key = roster.has(IdKind.CANVAS) ? IdKind.CANVAS : IdKind.ID;
    String reason = "Canvas id " + author.id();
    List<Student> found = roster.by(key, author.id());
    List<Student> group = roster.group(author.name());
    if (found.size() == 1 && group.contains(found.get(0))) {
      return OwnerMatch.of(group, "group " + author.name() + ", by " + reason);
    }
    if (found.size() == 1 && (author.name().isEmpty() || mayBeNamed(found.get(0), author.name()))) {
      return OwnerMatch.of(found, reason);
    }
    List<Student> others =
        author.ids().stream().skip(1).flatMap(id -> roster.by(key, id).stream()).toList();
    if (!others.isEmpty()) {
      List<Student> all = Stream.concat(found.stream(), others.stream()).toList();
      return new OwnerMatch(List.of(), "", "its name holds several ids", all, true);
    }
    if (found.isEmpty()) {
      return unknown(reason, key, group);
    }
    List<Student> named = roster.named(author.name());
    if (found.size() > 1) {
      return OwnerMatch.one(found, reason);
    }
    if (key != IdKind.CANVAS && !named.isEmpty()) {
      return conflict(reason, found, named);
    }
    String problem = "\"%s\" seems to be a group, and the roster has no Group column that lists it";
    return new OwnerMatch(found, reason, problem.formatted(author.name()), List.of(), true);
  }

  /** A group's number can equal a participant's, so the name says which of them it is. */
  private OwnerMatch moodle(Author author) {
    String reason = "Moodle participant " + author.id();
    List<Student> found = roster.by(IdKind.PARTICIPANT, author.id());
    List<Student> group = roster.group(author.name());
    List<Student> named = roster.named(author.name());
    if (!group.isEmpty() && named.isEmpty()) {
      return OwnerMatch.of(group, "group " + author.name());
    }
    if (!roster.has(IdKind.PARTICIPANT)) {
      return byName(author.name());
    }
    boolean blind = author.name().equalsIgnoreCase("Participant");
    if (found.isEmpty()) {
      // Under a name that no one has, it may be a group whose members the roster doesn't give.
      OwnerMatch match = unknown(reason, IdKind.PARTICIPANT, named);
      return new OwnerMatch(
          List.of(),
          "",
          match.problem(),
          match.candidates(),
          !blind && !individual && named.isEmpty());
    }
    boolean agrees =
        named.isEmpty() ? mayBeNamed(found.get(0), author.name()) : named.containsAll(found);
    if (blind || agrees) {
      return OwnerMatch.one(found, reason);
    }
    OwnerMatch match = conflict(reason, found, named);
    return new OwnerMatch(List.of(), "", match.problem(), match.candidates(), named.isEmpty());
  }

  private OwnerMatch byLogin(Author author, IdKind key) {
    String reason = "username " + String.join(" or ", author.ids());
    List<Student> found =
        author.ids().stream().flatMap(id -> roster.by(key, id).stream()).distinct().toList();
    List<List<Student>> groups =
        author.ids().stream().map(roster::group).filter(group -> !group.isEmpty()).toList();
    if (found.isEmpty() && groups.size() == 1) {
      return OwnerMatch.of(groups.get(0), "group " + author.id());
    }
    if (!groups.isEmpty()) {
      List<Student> all = new ArrayList<>(found);
      groups.forEach(all::addAll);
      return OwnerMatch.unsure("\"" + author.id() + "\" fits several students or groups", all);
    }
    if (!roster.has(key)) {
      return byText(author.id());
    }
    return found.isEmpty() ? unknown(reason, key, List.of()) : OwnerMatch.one(found, reason);
  }

  private OwnerMatch gradescope(Author author) {
    List<Student> bySid = roster.by(IdKind.ID, author.id());
    List<Student> byEmail = roster.by(IdKind.EMAIL, author.email());
    List<Student> both = bySid.stream().filter(byEmail::contains).toList();
    if (!bySid.isEmpty()) {
      return byEmail.isEmpty() || !both.isEmpty()
          ? OwnerMatch.one(both.isEmpty() ? bySid : both, "SID " + author.id())
          : conflict("SID " + author.id(), bySid, byEmail);
    }
    if (!byEmail.isEmpty()) {
      return OwnerMatch.one(byEmail, "email address " + author.email());
    }
    if (!author.ids().isEmpty() && roster.has(IdKind.ID)) {
      return unknown("SID " + author.id(), IdKind.ID, roster.named(author.name()));
    }
    return !author.email().isEmpty() && roster.has(IdKind.EMAIL)
        ? unknown("email address " + author.email(), IdKind.EMAIL, roster.named(author.name()))
        : byName(author.name());
  }

  /** Brightspace names a group's upload "GROUP - MEMBER". */
  private OwnerMatch byName(String name) {
    return personOrGroup(roster.named(name), name.split(" - ", 2)[0], "name \"" + name + "\"");
  }

  private OwnerMatch byText(String text) {
    return personOrGroup(roster.match(text), text, "name or id \"" + text + "\"");
  }

  private OwnerMatch personOrGroup(List<Student> people, String groupName, String reason) {
    List<Student> group = roster.group(groupName);
    return people.isEmpty() && !group.isEmpty()
        ? OwnerMatch.of(group, "group " + groupName)
        : OwnerMatch.one(
            Stream.concat(people.stream(), group.stream()).distinct().toList(), reason);
  }

  /** An id that the roster lacks may be that of someone whose cell is empty. */
  private OwnerMatch unknown(String reason, IdKind key, List<Student> named) {
    Stream<Student> without = roster.all().stream().filter(student -> key.of(student).isEmpty());
    return OwnerMatch.unsure(
        "no one on the roster has the " + reason,
        Stream.concat(named.stream(), without).distinct().toList());
  }

  static OwnerMatch conflict(String reason, List<Student> byId, List<Student> others) {
    String other = others.isEmpty() ? "names someone else" : "fits " + OwnerMatch.listed(others);
    return OwnerMatch.unsure(
        "the %s is that of %s, but the upload %s".formatted(reason, OwnerMatch.listed(byId), other),
        Stream.concat(byId.stream(), others.stream()).distinct().toList());
  }

  static boolean mayBeNamed(Student student, String text) {
    List<String> names = StudentIndex.names(student);
    return names.isEmpty() || names.stream().anyMatch(name -> NameForms.resembles(text, name));
  }
}
