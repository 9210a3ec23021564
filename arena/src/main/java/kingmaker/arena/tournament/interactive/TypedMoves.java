package kingmaker.arena.tournament.interactive;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads moves as people type them, for any game: the legal moves show how its notation looks. */
final class TypedMoves {
  private TypedMoves() {}

  /** Returns the one legal move that the text can mean, letter case and punctuation aside. */
  static Optional<String> meant(String typed, List<String> legal) {
    if (legal.contains(typed)) {
      return Optional.of(typed);
    }
    List<String> alike = legal.stream().filter(move -> bare(move).equals(bare(typed))).toList();
    return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
  }

  /**
   * Returns the text in the letter case of a legal move of its shape, so that the rules object to
   * the move and not to its spelling.
   */
  static String recased(String typed, List<String> legal) {
    return legal.stream()
        .filter(move -> shape(move).equals(shape(typed)))
        .findFirst()
        .map(model -> inCaseOf(model.replaceAll("[^A-Za-z]", ""), typed))
        .orElse(typed);
  }

  private static String inCaseOf(String letters, String typed) {
    StringBuilder text = new StringBuilder();
    int next = 0;
    for (int i = 0; i < typed.length(); i++) {
      char c = typed.charAt(i);
      if (c < 128 && Character.isLetter(c)) {
        boolean upper = Character.isUpperCase(letters.charAt(next++));
        c = upper ? Character.toUpperCase(c) : Character.toLowerCase(c);
      }
      text.append(c);
    }
    return text.toString();
  }

  private static String bare(String move) {
    return move.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
  }

  private static String shape(String move) {
    return move.replaceAll("[A-Za-z]", "a").replaceAll("[0-9]+", "0");
  }
}
