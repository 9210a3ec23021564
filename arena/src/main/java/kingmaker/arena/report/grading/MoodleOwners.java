package kingmaker.arena.report.grading;

import java.util.List;
import java.util.Optional;
import kingmaker.arena.bot.submission.Provenance.Author;
import kingmaker.arena.report.grading.StudentIndex.IdKind;
import kingmaker.arena.tournament.run.Classroom.Student;

/**
 * Finds the owners of Moodle's uploads on its grading worksheet. A group's number can equal a
 * participant's, so an upload's name must say which of the two it has.
 */
final class MoodleOwners {
  private final StudentIndex roster;

  /** Whether most uploads are named after participants, and so not after groups. */
  private final boolean individual;

  /** Blind marking gives all uploads one name, which is "Participant" in the site's language. */
  private final boolean allNamedAlike;

  MoodleOwners(StudentIndex roster, List<Author> authors) {
    this.roster = roster;
    individual = 2 * authors.stream().filter(this::nameAndNumberAgree).count() > authors.size();
    allNamedAlike =
        authors.size() > 1 && authors.stream().map(Author::name).distinct().count() == 1;
  }

  OwnerMatch find(Author author) {
    String reason = "Moodle participant " + author.id();
    List<Student> found = roster.by(IdKind.PARTICIPANT, author.id());
    List<Student> named = roster.named(author.name());
    if (nameAndNumberAgree(author)) {
      return OwnerMatch.one(found, reason).withPeers(roster.groups().membersLike(author.name()));
    }
    Optional<OwnerMatch> group = roster.groups().named(author.name());
    if (group.isPresent()) {
      return group.get();
    }
    boolean blind =
        named.isEmpty() && (allNamedAlike || author.name().equalsIgnoreCase("Participant"));
    List<Student> mentioning = roster.mentioning(author.name());
    if (!mentioning.isEmpty() && !mentioning.equals(found)) {
      String problem =
          "\"%s\" is in a column that the roster ignores, so name the columns of names and groups"
              + " under [roster_columns]";
      return OwnerMatch.unsure(
          problem.formatted(author.name()), OwnerMatch.union(found, mentioning));
    }
    if (found.isEmpty()) {
      // Under a name that no one has, it may be a group whose members the roster doesn't give.
      return roster
          .unknown(reason, IdKind.PARTICIPANT, List.of())
          .withPeers(named)
          .openIf(!blind && !individual && named.isEmpty());
    }
    if (named.isEmpty() && (blind || individual || endsInName(author.name(), found.get(0)))) {
      return OwnerMatch.one(found, reason);
    }
    return OwnerMatch.conflict(reason, found, named).openIf(named.isEmpty());
  }

  /** Older versions give each member a copy of a group's upload, named "GROUP-MEMBER". */
  private static boolean endsInName(String text, Student student) {
    List<String> names = StudentIndex.names(student);
    return names.isEmpty()
        || names.stream().anyMatch(name -> NameForms.folded(text).endsWith(NameForms.folded(name)));
  }

  private boolean nameAndNumberAgree(Author author) {
    return roster.by(IdKind.PARTICIPANT, author.id()).stream()
        .anyMatch(roster.named(author.name())::contains);
  }
}
