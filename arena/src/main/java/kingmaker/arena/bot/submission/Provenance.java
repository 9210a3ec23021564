package kingmaker.arena.bot.submission;

import java.util.List;

/**
 * What a download says about one entry. It is stored as JSON under the names of these components. A
 * text that does not apply is empty.
 *
 * @param system the {@link CourseSystem#title}
 * @param prefix the start of the upload's name, by which the system takes feedback back
 * @param doubt why no mark can be given, through no fault of the student, with the remedy
 */
public record Provenance(
    String system,
    List<Author> authors,
    boolean late,
    String prefix,
    String doubt,
    List<PassedOver> passedOver) {

  /**
   * A student or a group, as the download names them.
   *
   * @param ids the system's own id; several if the upload's name can be read in several ways
   */
  public record Author(String name, List<String> ids, String email) {
    static Author of(String name, String id) {
      return new Author(name, id.isEmpty() ? List.of() : List.of(id), "");
    }

    /** Returns the likeliest id, or an empty string. */
    public String id() {
      return ids.isEmpty() ? "" : ids.get(0);
    }
  }

  /** An upload that is not part of the entry. */
  public record PassedOver(String upload, String reason) {}

  public CourseSystem courseSystem() {
    return CourseSystem.titled(system);
  }

  Provenance doubted(String reason) {
    return new Provenance(system, authors, late, prefix, reason, passedOver);
  }
}
