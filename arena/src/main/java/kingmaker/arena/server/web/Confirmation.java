package kingmaker.arena.server.web;

import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import kingmaker.arena.server.competition.Refusal;

/**
 * What a person is asked before an action that is hard to undo. See {@link RequestContext#confirm}.
 *
 * @param consequences a sentence for each thing that will happen
 * @param button names the action, such as "Delete"
 * @param nameToType what the person must type to confirm, or empty if the button is enough
 */
public record Confirmation(
    String question, List<String> consequences, String button, String nameToType) {
  static final String CONFIRMED = "confirmed";
  static final String TYPED = "typed-name";

  /** Ends a handler whose action is not yet confirmed. */
  static final class Needed extends RuntimeException {
    private final transient Confirmation confirmation;

    private Needed(Confirmation confirmation) {
      super(confirmation.question(), null, false, false);
      this.confirmation = confirmation;
    }

    /** Shows the question, with a form that sends the request's fields again. */
    void ask(RequestContext request) {
      Map<String, String> fields = new TreeMap<>(request.fields());
      if (fields.containsKey(CONFIRMED)) {
        request.refused(new Refusal.Invalid(TYPED, "That is not the name, so nothing was done."));
        request.http().status(400);
      }
      fields.keySet().removeAll(List.of("csrf", SentForms.ID, CONFIRMED, TYPED));
      request.show("confirm", Map.of("confirmation", confirmation, "fields", fields));
    }
  }

  public Confirmation(String question, List<String> consequences, String button) {
    this(question, consequences, button, "");
  }

  void requireIn(Map<String, String> fields) {
    boolean typed =
        nameToType.isEmpty()
            || spaced(fields.getOrDefault(TYPED, "")).equalsIgnoreCase(spaced(nameToType));
    if (!fields.containsKey(CONFIRMED) || !typed) {
      throw new Needed(this);
    }
  }

  private static String spaced(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC).strip().replaceAll("\\s+", " ");
  }
}
