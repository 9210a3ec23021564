package kingmaker.arena.match.records;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.Trait;

/** What a game declares about itself, as plain data that can be read without its rules. */
public record GameTraits(Set<Trait> declared, boolean drawsByRepetition) {
  /** Open moves in turn, with draws by repetition. A record that names no traits has these. */
  public static final GameTraits NONE = new GameTraits(Set.of(), true);

  public GameTraits {
    Set<Trait> sorted = EnumSet.noneOf(Trait.class);
    sorted.addAll(declared);
    declared = Collections.unmodifiableSet(sorted);
  }

  public static GameTraits of(Rules rules) {
    return new GameTraits(rules.game().traits(), rules.game().drawsByRepetition(rules));
  }

  static GameTraits named(List<String> names, boolean drawsByRepetition) {
    return new GameTraits(
        Set.copyOf(names.stream().map(GameTraits::trait).toList()), drawsByRepetition);
  }

  public boolean has(Trait trait) {
    return declared.contains(trait);
  }

  /** Returns whether a seat is ever kept from seeing a move or part of a position. */
  public boolean hidesAnything() {
    return has(Trait.HIDDEN_INFORMATION) || has(Trait.SIMULTANEOUS_MOVES);
  }

  /**
   * Returns whether a game may begin with given moves. An opening is no secret, so it must not
   * decide luck or anything hidden.
   */
  public boolean allowsOpenings() {
    return !has(Trait.CHANCE) && !hidesAnything();
  }

  /** Returns the traits as records name them, such as {@code hidden-information}. */
  public List<String> names() {
    return declared.stream().map(GameTraits::name).toList();
  }

  /** Returns a trait as files name it. */
  public static String name(Trait trait) {
    return trait.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static Trait trait(String name) {
    return Arrays.stream(Trait.values())
        .filter(trait -> name(trait).equals(name))
        .findAny()
        .orElseThrow(
            () -> new BadInputException("the trait \"" + name + "\" needs a newer Kingmaker"));
  }
}
