package kingmaker.arena.tournament.run;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import kingmaker.arena.match.openings.Book;
import kingmaker.arena.match.openings.Openings;
import kingmaker.arena.match.openings.RandomOpenings;
import kingmaker.arena.match.openings.Seeds;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.Luck;
import kingmaker.arena.store.Edition;
import kingmaker.arena.util.input.Json;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import kingmaker.sdk.game.Trait;
import org.jspecify.annotations.Nullable;

/**
 * What may not change once games have been played, since they could no longer be compared.
 *
 * @param openingPlies the length of random openings, where there is no book
 * @param stated the keys of {@link #byKey} that the user set; the others have their default
 * @param secret from which a game's luck is derived. It is null in a game without chance, and until
 *     the tournament is stored unless the user has fixed it
 */
public record FixedSettings(
    GameConditions conditions,
    long seed,
    int openingPlies,
    @Nullable Book book,
    boolean sameOpenings,
    boolean ponder,
    Set<String> stated,
    @Nullable String secret) {
  public static final long DEFAULT_SEED = 1;

  /** Makes settings whose secret is not fixed. */
  public FixedSettings(
      GameConditions conditions,
      long seed,
      int openingPlies,
      @Nullable Book book,
      boolean sameOpenings,
      boolean ponder,
      Set<String> stated) {
    this(conditions, seed, openingPlies, book, sameOpenings, ponder, stated, null);
  }

  /** The JSON in the database. The names of these components must not change. */
  private record Stored(
      BigInteger seed,
      int openingPlies,
      boolean sameOpenings,
      boolean ponder,
      List<String> stated,
      Optional<List<String>> book,
      Optional<String> secret) {}

  /**
   * Returns settings with the game's own openings: its bundled book if that leaves a move to play,
   * or else its random plies.
   */
  public static FixedSettings withDefaultOpenings(
      Rules rules, GameConditions conditions, long seed) {
    if (!conditions.traits().allowsOpenings()) {
      return new FixedSettings(conditions, seed, 0, null, false, false, Set.of(), null);
    }
    Book book =
        Book.bundled(rules).filter(own -> own.longest() < conditions.maxPlies()).orElse(null);
    int plies = book == null ? rules.game().defaultOpeningPlies(rules) : 0;
    return new FixedSettings(conditions, seed, plies, book, false, false, Set.of(), null);
  }

  /**
   * Returns these settings with the openings of games stored under them, where both left the
   * openings to the default, which a release may change.
   */
  public FixedSettings continuing(Edition edition) {
    FixedSettings stored = of(edition);
    boolean chosen = stated.contains("openings") || stored.stated.contains("openings");
    return chosen || !conditions.withGameDigest("").equals(stored.conditions.withGameDigest(""))
        ? this
        : new FixedSettings(
            conditions,
            seed,
            stored.openingPlies,
            stored.book,
            sameOpenings,
            ponder,
            stated,
            secret);
  }

  public FixedSettings withSameOpenings(boolean same) {
    return new FixedSettings(conditions, seed, openingPlies, book, same, ponder, stated, secret);
  }

  /**
   * Returns these settings with a new secret, if the game needs one and the user has fixed none.
   */
  FixedSettings withSecret() {
    return secret != null || !conditions.traits().has(Trait.CHANCE)
        ? this
        : new FixedSettings(
            conditions, seed, openingPlies, book, sameOpenings, ponder, stated, Luck.newSecret());
  }

  /**
   * Returns the key of the luck that a game shares with the other seatings of its block, and with
   * no other game. A changed bot gets new luck, since its author may have seen the old. So does any
   * block that is played again whole, unless the user has fixed the secret to repeat a run.
   */
  String luckOf(Fixture game) {
    List<String> identity = new ArrayList<>();
    identity.add(stated.contains("secret") ? "" : Long.toString(game.block()));
    identity.add(Integer.toString(game.round()));
    game.players().stream()
        .sorted(Comparator.comparing(Player::name))
        .forEach(bot -> identity.addAll(List.of(bot.name(), bot.fingerprint())));
    return Luck.key(Objects.requireNonNull(secret), identity);
  }

  static FixedSettings of(Edition edition) {
    Stored stored = Json.read(edition.fixedSettings(), Stored.class);
    return new FixedSettings(
        edition.conditions(),
        stored.seed().longValueExact(),
        stored.openingPlies(),
        stored.book().map(Book::ofText).orElse(null),
        stored.sameOpenings(),
        stored.ponder(),
        Set.copyOf(stored.stated()),
        stored.secret().orElse(null));
  }

  String toJson() {
    List<String> keys = stated.stream().sorted().toList();
    Optional<List<String>> lines = Optional.ofNullable(book).map(Book::text);
    return Json.write(
        new Stored(
            BigInteger.valueOf(seed),
            openingPlies,
            sameOpenings,
            ponder,
            keys,
            lines,
            Optional.ofNullable(secret)));
  }

  /** Returns the openings. {@code ranOut} is run each time that a group has to repeat one. */
  public Openings openings(State start, Runnable ranOut) {
    if (book != null) {
      return book.openings(ranOut);
    }
    return openingPlies == 0 ? Openings.NONE : new RandomOpenings(start, openingPlies, ranOut);
  }

  /**
   * Describes what the user has changed since {@code before}. A default that differs from that of
   * an older release is no change of theirs.
   */
  List<String> changesFrom(FixedSettings before) {
    Map<String, String> was = before.byKey();
    Map<String, String> now = byKey();
    List<String> changes =
        now.keySet().stream()
            .filter(key -> stated.contains(key) || before.stated.contains(key))
            .filter(key -> was.containsKey(key) && !Objects.equals(was.get(key), now.get(key)))
            .map(key -> key + " was " + was.get(key) + " and is now " + now.get(key))
            .collect(Collectors.toCollection(ArrayList::new));
    if (secret != null && before.secret != null && !secret.equals(before.secret)) {
      changes.add("secret differs from the one that they were played with");
    }
    if (conditions.game().equals(before.conditions.game())
        && !conditions.traits().equals(before.conditions.traits())) {
      changes.add("the game's traits or its rule on repetition have changed");
    }
    return changes;
  }

  private Map<String, String> byKey() {
    Map<String, String> values = new LinkedHashMap<>();
    values.put("game", conditions.game());
    values.put("variant", conditions.variant());
    values.put("players", String.valueOf(conditions.players()));
    conditions
        .allOptions()
        .forEach((option, value) -> values.put("options." + option, value.toString()));
    values.put("max_plies", String.valueOf(conditions.maxPlies()));
    values.put("time", conditions.time().toString());
    values.put("grace_ms", String.valueOf(conditions.time().graceMs()));
    values.put("ponder", String.valueOf(ponder));
    values.put("seed", String.valueOf(seed));
    values.put(
        "openings",
        book == null
            ? openingPlies + " random plies"
            : "a book of %s lines (checksum %016x)"
                .formatted(book.lines().size(), Seeds.mix(0, book.text())));
    values.put("same_openings", String.valueOf(sameOpenings));
    return values;
  }
}
