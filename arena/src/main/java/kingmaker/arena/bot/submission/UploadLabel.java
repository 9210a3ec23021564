package kingmaker.arena.bot.submission;

import java.util.List;
import java.util.Locale;
import kingmaker.arena.bot.submission.Provenance.Author;

/**
 * What an upload's name says.
 *
 * @param student what the entry is named after
 * @param id tells students of one name apart; may be empty
 * @param file the name that the student gave the file, as far as it is known
 * @param prefix see {@link Provenance#prefix}
 */
record UploadLabel(
    CourseSystem system,
    String student,
    String id,
    List<Author> authors,
    AttemptOrder attempt,
    String file,
    boolean late,
    String prefix) {

  /** Makes the label of an upload that no course system named. */
  static UploadLabel plain(String student, String id, AttemptOrder attempt, String file) {
    List<Author> authors = List.of(Author.of(student, id));
    return new UploadLabel(CourseSystem.NONE, student, id, authors, attempt, file, false, "");
  }

  /** Returns what all uploads of one entry have in common. */
  List<String> key(UploadPattern pattern) {
    if (pattern.isGiven() || system == CourseSystem.NONE) {
      return List.of("", lowerCaseName(), id);
    }
    // What seems to be Canvas's id may be the end of a group's name.
    return List.of(system.name(), system == CourseSystem.CANVAS ? authors.get(0).name() : "", id);
  }

  String lowerCaseName() {
    return student.toLowerCase(Locale.ROOT);
  }
}
