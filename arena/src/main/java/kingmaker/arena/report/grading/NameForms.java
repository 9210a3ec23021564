package kingmaker.arena.report.grading;

import java.text.Normalizer;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The forms that a name takes on its way through course systems and file names. */
final class NameForms {
  /** Unicode does not split these letters into a plain one and a mark. */
  private static final String[] LETTERS = {"ł", "ø", "đ", "ð", "ħ", "ŧ", "ı", "ß", "æ", "œ", "þ"};

  private static final String[] PLAIN = {"l", "o", "d", "d", "h", "t", "i", "ss", "ae", "oe", "th"};
  private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036f]");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

  private NameForms() {}

  /** Returns the words in lower case and without accents, with one space between them. */
  static String words(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
    for (int i = 0; i < LETTERS.length; i++) {
      plain = plain.replace(LETTERS[i], PLAIN[i]);
    }
    return BETWEEN_WORDS.matcher(ACCENTS.matcher(plain).replaceAll("")).replaceAll(" ").strip();
  }

  /** Also drops the spaces, and the zeros that a spreadsheet drops from a number. */
  static String folded(String name) {
    return withoutZeros(words(name).replace(" ", ""));
  }

  static String withoutZeros(String id) {
    return id.replaceFirst("^0+(?=\\d+$)", "");
  }

  /** Returns "Al Finch" for "Finch, Al". */
  static String firstNameFirst(String name) {
    return name.replaceFirst("^([^,]+), *([^,]+)$", "$2 $1");
  }

  /** Returns the name, and the same with the family name first, wherever that may begin. */
  static Stream<String> orders(String name) {
    List<String> words = List.of(words(name).split(" "));
    return IntStream.range(0, Math.min(words.size(), 8))
        .mapToObj(
            cut ->
                String.join("", words.subList(cut, words.size()))
                    + String.join("", words.subList(0, cut)));
  }

  /** Returns whether a text is some of a name's words in any order, with or without spaces. */
  static boolean spells(String text, String name) {
    String letters = words(text).replace(" ", "");
    List<String> words = wordForms(name);
    BitSet wordEnds = new BitSet();
    wordEnds.set(0);
    for (int at = 0; at >= 0; at = wordEnds.nextSetBit(at + 1)) {
      for (String word : words) {
        if (letters.startsWith(word, at)) {
          wordEnds.set(at + word.length());
        }
      }
    }
    return wordEnds.get(letters.length());
  }

  /** Returns whether a text may be a changed form of a name: it has one of the name's words. */
  static boolean resembles(String text, String name) {
    String spaced = " " + words(text) + " ";
    // A short word, such as Li in Lions, is found inside other words by chance.
    return spells(text, name)
        || wordForms(name).stream()
            .anyMatch(word -> spaced.contains(word.length() > 3 ? word : " " + word + " "));
  }

  /** Some systems drop the letters that are not ASCII. */
  private static List<String> wordForms(String name) {
    return Stream.of(name, name.replaceAll("[^\\p{ASCII}]", ""))
        .flatMap(form -> Stream.of(words(form).split(" ")))
        .filter(word -> !word.isEmpty())
        .toList();
  }
}
