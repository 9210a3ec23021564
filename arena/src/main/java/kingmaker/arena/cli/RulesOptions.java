package kingmaker.arena.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kingmaker.arena.config.CompetitionFile;
import kingmaker.arena.config.PlayKeys;
import kingmaker.arena.match.records.GameOptions;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.TableFiles;
import kingmaker.arena.util.text.UserLog;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.perfect.Tables;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose the rules, for commands that have no tournament file. */
final class RulesOptions {
  /** Added games come first, since they were asked for, and then the shorter games. */
  private static final Comparator<Game> PREFERENCE =
      Comparator.<Game, Boolean>comparing(game -> Games.installed().find(game.id()).isPresent())
          .thenComparingInt(game -> game.defaultMaxPlies(Rules.of(game)));

  @Option(
      names = "--game",
      paramLabel = "GAME",
      description =
          "The game's id. Default: that of a bot's competition.toml, or else what fits the bots and"
              + " the other options.")
  private @Nullable String id;

  @Option(names = "--variant", paramLabel = "NAME", description = "The game's variant.")
  private @Nullable String variant;

  @Option(names = "--players", paramLabel = "N", description = "The number of seats in a game.")
  private @Nullable Integer players;

  @Option(
      names = "--option",
      paramLabel = "NAME[=VALUE]",
      mapFallbackValue = "true",
      description =
          "Set one of the game's options to true, false or a whole number. May be repeated.")
  Map<String, String> options = new LinkedHashMap<>();

  @Mixin private GamesOption games;

  private @Nullable PlayKeys competition;

  /**
   * Takes the defaults from the first competition file in these bots' folders, or else in the
   * current folder. The file is not used if --game names another game. A starter for an added game
   * also supplies that game.
   */
  void followCompetition(List<Entry> bots, UserLog log) {
    Optional<CompetitionFile> file =
        Stream.concat(
                bots.stream().flatMap(bot -> bot.source().folder().stream()),
                Stream.of(Path.of("")))
            .flatMap(folder -> CompetitionFile.in(folder).stream())
            .findFirst()
            .filter(found -> id == null || found.isFor(id.strip()));
    // Only a starter for an added game has a copy of it. Another bot's game folder is its own.
    games.orCopyIn(
        Stream.concat(
            file
                .filter(found -> isAdded(found::isFor))
                .map(found -> found.path().resolveSibling(""))
                .stream(),
            bots.stream()
                .filter(bot -> isAdded(bot.source()::plays))
                .flatMap(bot -> bot.source().folder().stream())),
        log);
    if (file.isPresent()) {
      competition = file.get().play(games());
      log.notice("The defaults are the competition's, from " + file.get().path());
    }
  }

  private static boolean isAdded(Predicate<String> isGame) {
    return Games.installed().all().stream().map(Game::id).noneMatch(isGame);
  }

  /** Returns the settings that {@link #followCompetition} found. */
  Optional<PlayKeys> competition() {
    return Optional.ofNullable(competition);
  }

  Optional<TimeControl> competitionClock() {
    return competition().map(play -> play.fixedSettings().conditions().time());
  }

  boolean namesGame() {
    return id != null || competition != null;
  }

  Games games() {
    return games.games();
  }

  List<Path> jars() {
    return games.jars();
  }

  String gamesFlags() {
    return games.flags();
  }

  /**
   * Returns the rules of each game that fits the options and these bots, the likeliest first. There
   * is at least one. {@code seats} is the default if --players is not given.
   */
  List<Rules> fitting(List<Entry> bots, OptionalInt seats) {
    List<Rules> fitting = new ArrayList<>();
    List<String> objections = new ArrayList<>();
    for (Game game : candidates()) {
      try {
        bots.forEach(bot -> requirePlays(bot, game));
        fitting.add(rules(game, players == null ? seats : OptionalInt.of(players)));
      } catch (RulesException | BadInputException e) {
        objections.add(String.valueOf(e.getMessage()));
      }
    }
    if (fitting.isEmpty()) {
      throw new BadInputException(
          (objections.size() > 1 ? "no game fits:\n  " : "") + String.join("\n  ", objections));
    }
    return fitting;
  }

  private List<Game> candidates() {
    if (competition != null) {
      return List.of(competition.rules().game());
    }
    return id == null
        ? games().all().stream().sorted(PREFERENCE).toList()
        : List.of(games().get(id.strip().toLowerCase(Locale.ROOT)));
  }

  /** Returns the numbers of seats that the options allow under these rules. */
  List<Integer> seatCounts(Rules rules) {
    return players == null ? List.copyOf(rules.game().playerCounts()) : List.of(players);
  }

  /** Refuses options and bots that contradict the rules of a stored game. */
  void requireAgreesWith(Rules stored, List<Entry> bots) {
    if (variant != null
        || players != null
        || !options.isEmpty()
        || (id != null && !id.equalsIgnoreCase(stored.game().id()))) {
      throw new BadInputException(
          "the stored game sets the rules ("
              + stored
              + "): remove --game, --variant, --players and --option");
    }
    bots.forEach(bot -> requirePlays(bot, stored.game()));
  }

  /** Returns the likeliest rules that fit the options and have a solver. */
  Rules solvable() {
    List<Rules> fitting = fitting(List.of(), OptionalInt.empty());
    return fitting.stream()
        .filter(rules -> Tables.tableFor(rules).isPresent())
        .findFirst()
        .orElseThrow(() -> new BadInputException(TableFiles.noSolver(fitting.get(0))));
  }

  private static void requirePlays(Entry bot, Game game) {
    if (!bot.source().plays(game.id())) {
      throw new BadInputException(
          "%s does not play %s: that is not among the games in its bot.toml"
              .formatted(bot.name(), game.id()));
    }
  }

  private Rules rules(Game game, OptionalInt seats) {
    Rules usual = competition == null ? Rules.of(game) : competition.rules();
    Rules rules =
        usual
            .withVariant(variant == null ? usual.variant() : spelt(variant, game.variants()))
            .withPlayers(seats.orElse(usual.players()));
    List<String> names = List.copyOf(GameOptions.of(usual).all().keySet());
    for (Map.Entry<String, String> option : options.entrySet()) {
      rules = withOption(rules, spelt(option.getKey(), names), option.getValue().strip());
    }
    return rules;
  }

  /** A value that is neither kind is tried as the wrong kind, so that the rules say what fits. */
  private static Rules withOption(Rules rules, String name, String value) {
    if (rules.numbers().containsKey(name)) {
      return value.matches("[-+]?[0-9]{1,9}")
          ? rules.withNumber(name, Integer.parseInt(value))
          : rules.withOption(name, true);
    }
    return value.matches("(?i)true|false|")
        ? rules.withOption(name, Boolean.parseBoolean(value))
        : rules.withNumber(name, 0);
  }

  private static String spelt(String text, List<String> choices) {
    return choices.stream().filter(text::equalsIgnoreCase).findFirst().orElse(text);
  }
}
