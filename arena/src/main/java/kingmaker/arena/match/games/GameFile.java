package kingmaker.arena.match.games;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.bot.process.OperatingSystem;
import kingmaker.arena.match.records.GameTraits;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.input.TomlSection;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.NumberOption;
import kingmaker.sdk.game.Trait;

/**
 * A validated {@code game.toml}, apart from the files that it names, which {@link GameFiles} has.
 */
record GameFile(
    String id,
    String title,
    List<Integer> players,
    List<String> variants,
    Set<Trait> traits,
    Map<String, Boolean> options,
    Map<String, NumberOption> numbers,
    int maxPlies,
    int openingPlies,
    boolean drawsByRepetition,
    boolean ratedByWins,
    Duration timeout) {
  static final String NAME = "game.toml";
  static final int MAX_NAME = 60;

  private static final int MAX_PLAYERS = 16;
  private static final int MAX_PLIES = 100_000;
  private static final int DEFAULT_MAX_PLIES = 1000;
  private static final double DEFAULT_TIMEOUT_S = 10;
  private static final String OPTION_NAME = "[a-z][a-z0-9_]*";

  /** Returns the game's folder, if the path is one or is its {@code game.toml}. */
  static Optional<Path> folderAt(Path path) {
    if (path.endsWith(NAME) && OperatingSystem.current().isFile(path)) {
      return Optional.of(path.resolveSibling(""));
    }
    return Optional.of(path)
        .filter(folder -> OperatingSystem.current().isFile(folder.resolve(NAME)));
  }

  /** Returns the game's folder at a path, or else those directly within it. */
  static List<Path> foldersAt(Path path) {
    Optional<Path> own = folderAt(path);
    if (own.isPresent() || !Files.isDirectory(path)) {
      return own.stream().toList();
    }
    try (Stream<Path> listing = Files.list(path)) {
      return listing
          .filter(inner -> OperatingSystem.current().isFile(inner.resolve(NAME)))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new BadInputException("--games " + path + ": " + IoProblems.describe(e), e);
    }
  }

  static GameFile read(TomlSection toml) {
    toml.allowOnly(
        "id",
        "title",
        "main",
        "command",
        "files",
        "rules",
        "players",
        "variants",
        "traits",
        "options",
        "max_plies",
        "opening_plies",
        "draws_by_repetition",
        "rated_by_wins",
        "timeout_s");
    String id = id(toml);
    Set<Trait> traits = traits(toml);
    Map<String, Boolean> options = new TreeMap<>();
    Map<String, NumberOption> numbers = new TreeMap<>();
    readOptions(toml.section("options"), options, numbers);
    int maxPlies = (int) toml.integer("max_plies", 1, MAX_PLIES).orElse(DEFAULT_MAX_PLIES);
    int openingPlies = (int) toml.integer("opening_plies", 0, maxPlies - 1L).orElse(0);
    if (openingPlies > 0 && !new GameTraits(traits, false).allowsOpenings()) {
      throw toml.problem(
          "opening_plies", "a game with chance or secrets has no openings: remove opening_plies");
    }
    double timeout = toml.number("timeout_s", 0.1, 3600).orElse(DEFAULT_TIMEOUT_S);
    return new GameFile(
        id,
        toml.string("title").map(Printable::line).filter(text -> !text.isBlank()).orElse(id),
        players(toml),
        variants(toml),
        traits,
        options,
        numbers,
        maxPlies,
        openingPlies,
        toml.bool("draws_by_repetition").orElse(traits.isEmpty()),
        toml.bool("rated_by_wins").orElse(false),
        Duration.ofMillis(Math.round(timeout * 1000)));
  }

  /** Returns the values that can change a game, which the title and the timeout cannot. */
  List<String> ruleSettings() {
    Map<String, List<Integer>> ranges = new TreeMap<>();
    numbers.forEach(
        (name, range) -> ranges.put(name, List.of(range.defaultValue(), range.min(), range.max())));
    return Stream.of(
            players,
            variants,
            new GameTraits(traits, drawsByRepetition).names(),
            options,
            ranges,
            maxPlies,
            openingPlies,
            drawsByRepetition)
        .map(String::valueOf)
        .toList();
  }

  private static String id(TomlSection toml) {
    String id =
        toml.string("id").orElseThrow(() -> toml.problem("add the game's id, as in id = \"nim\""));
    if (!isName(id)) {
      throw toml.problem("id", "id must be lower-case words joined by hyphens, as in connect-four");
    }
    return id;
  }

  private static boolean isName(String text) {
    return text.length() <= MAX_NAME && text.matches(Game.ID_PATTERN);
  }

  private static List<Integer> players(TomlSection toml) {
    List<Integer> counts =
        toml.integers("players", 2, MAX_PLAYERS).stream().map(Long::intValue).distinct().toList();
    return counts.isEmpty() ? List.of(2) : counts;
  }

  private static List<String> variants(TomlSection toml) {
    List<String> variants = toml.oneOrMore("variants");
    if (!variants.stream().allMatch(GameFile::isName)
        || new HashSet<>(variants).size() < variants.size()) {
      throw toml.problem(
          "variants",
          "each variant needs a name of its own, of lower-case words joined by hyphens");
    }
    return variants.isEmpty() ? List.of("classic") : variants;
  }

  private static Set<Trait> traits(TomlSection toml) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    for (String written : toml.oneOrMore("traits")) {
      String name = written.strip().toLowerCase(Locale.ROOT).replaceAll("[_ ]", "-");
      traits.add(
          Arrays.stream(Trait.values())
              .filter(trait -> GameTraits.name(trait).equals(name))
              .findAny()
              .orElseThrow(() -> unknownTrait(toml, written)));
    }
    return traits;
  }

  private static BadInputException unknownTrait(TomlSection toml, String written) {
    return toml.problem(
        "traits",
        "there is no trait \"%s\": choose from %s"
            .formatted(
                Printable.excerpt(written, 60),
                Arrays.stream(Trait.values())
                    .map(GameTraits::name)
                    .collect(Collectors.joining(", "))));
  }

  private static void readOptions(
      TomlSection toml, Map<String, Boolean> options, Map<String, NumberOption> numbers) {
    for (String name : toml.keys()) {
      if (!name.matches(OPTION_NAME)) {
        throw toml.problem(name, "an option's name must be lower-case words joined by underscores");
      }
      if (toml.isSection(name)) {
        numbers.put(name, number(toml.section(name)));
      } else if (toml.isBoolean(name)) {
        options.put(name, toml.bool(name).orElseThrow());
      } else {
        throw toml.problem(
            name,
            "the option %s must be true, false, or a range such as { default = 7, min = 4, max = 12 }. A key for the whole game goes above [options]"
                .formatted(name));
      }
    }
  }

  private static NumberOption number(TomlSection toml) {
    toml.allowOnly("default", "min", "max");
    int min = bound(toml, "min", Integer.MIN_VALUE, Integer.MAX_VALUE);
    int max = bound(toml, "max", min, Integer.MAX_VALUE);
    return new NumberOption(bound(toml, "default", min, max), min, max);
  }

  private static int bound(TomlSection toml, String key, int least, int most) {
    return (int)
        toml.integer(key, least, most)
            .orElseThrow(() -> toml.problem("a whole-number option needs default, min and max"));
  }
}
