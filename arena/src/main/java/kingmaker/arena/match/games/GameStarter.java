package kingmaker.arena.match.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.arena.bot.build.PackagedFiles;
import kingmaker.arena.bot.build.ProgramGame;
import kingmaker.arena.bot.build.Starter;
import kingmaker.arena.bot.manual.RulesPage;
import kingmaker.arena.bot.manual.Sections;
import kingmaker.arena.util.input.Json;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.SeatView;
import kingmaker.sdk.game.State;
import kingmaker.sdk.game.Trait;

/**
 * A starter for one game. That of an added game keeps the usual starter's protocol code, and gets
 * its own bot and README, and a {@link GameCopy}.
 */
public final class GameStarter {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");
  private static final Pattern GAMES_LINE = Pattern.compile("(?m)^games = .*");
  private static final List<String> BUNDLED_GAMES_ONLY =
      List.of("valley.hpp", "hill.hpp", "hill_board.hpp", "model.hpp", "pom.xml");
  private static final int EXAMPLE_MOVES = 12;

  private final Starter starter;
  private final Rules rules;

  private GameStarter(Starter starter, Rules rules) {
    this.starter = starter;
    this.rules = rules;
  }

  /** Returns the files by their paths. The README ends with the rules. */
  public static SortedMap<String, byte[]> files(Starter starter, Rules rules) {
    return Games.installed().find(rules.game().id()).isPresent()
        ? starter.filesWithRules(List.of(rules))
        : new GameStarter(starter, rules).added();
  }

  /** Makes a starter's {@code bot.toml} list one game, which commands then take by default. */
  public static void listOnly(String gameId, Map<String, byte[]> files) {
    files.computeIfPresent(
        "bot.toml",
        (name, toml) ->
            GAMES_LINE
                .matcher(new String(toml, UTF_8))
                .replaceFirst("games = [\"" + gameId + "\"]")
                .getBytes(UTF_8));
  }

  private SortedMap<String, byte[]> added() {
    Map<String, String> texts = starter.files();
    texts.keySet().removeAll(BUNDLED_GAMES_ONLY);
    boolean searches = hasModel() && !rules.has(Trait.HIDDEN_INFORMATION);
    texts.put(starter.mainFile(), starter.mainForAddedGame(searches).orElseThrow());
    texts.put("README.md", readme());
    texts.computeIfPresent(
        "bot.toml",
        (name, toml) ->
            GAMES_LINE.matcher(toml).replaceFirst("$0\nignore = [\"/" + GameCopy.FOLDER + "\"]"));
    SortedMap<String, byte[]> files = new TreeMap<>();
    if (starter == Starter.PYTHON) {
      files.putAll(GameCopy.pythonModel(rules.game()));
    }
    files.putAll(GameCopy.files(rules.game()));
    texts.forEach((path, text) -> files.put(path, text.getBytes(UTF_8)));
    listOnly(rules.game().id(), files);
    return files;
  }

  private boolean hasModel() {
    return rules.game() instanceof ProgramGame
        ? starter == Starter.PYTHON && GameCopy.forwardModel(rules.game()).isPresent()
        : starter == Starter.JAVA;
  }

  private String readme() {
    Map<String, Object> facts = new HashMap<>();
    facts.put("language", starter.language().id());
    facts.put("model", hasModel() ? starter.language().id() : "none");
    Optional<String> module = GameCopy.forwardModel(rules.game()).map(GameCopy::module);
    facts.put("needs_python_too", module.isPresent() && starter != Starter.PYTHON);
    for (Trait trait : Trait.values()) {
      facts.put(trait.name().toLowerCase(Locale.ROOT), rules.has(trait));
    }
    Map<String, String> values = new HashMap<>();
    values.put("id", rules.game().id());
    values.put("title", rules.game().title());
    values.put("needs", starter.needs());
    values.put("main", starter.mainFile());
    module.ifPresent(name -> values.put("module", name));
    values.put("example", firstTurn());
    String template = PackagedFiles.under(Starter.ADDED_GAMES).getOrDefault("README.md", "");
    String text =
        PLACEHOLDER
            .matcher(Sections.of(template, facts))
            .replaceAll(
                name -> Matcher.quoteReplacement(String.valueOf(values.get(name.group(1)))));
    return text.replaceAll("\n{3,}", "\n\n") + "\n" + RulesPage.standalone(rules);
  }

  /** Shows the notation, which a page of rules may leave out. */
  private String firstTurn() {
    History history = new History(rules, rules.start(), rules.game().defaultMaxPlies(rules));
    while (history.outcome().isEmpty() && history.state().seat() == State.CHANCE) {
      history.play(history.state().legalMoves().get(0));
    }
    SeatView view = history.view(Math.max(0, history.state().seat()));
    return "position: %s\nmoves:    %s\nlegal:    %s"
        .formatted(
            view.position(), listed(view.movesFrom(0)), listed(history.state().legalMoves()));
  }

  private static String listed(List<String> moves) {
    int shown = Math.min(moves.size(), EXAMPLE_MOVES);
    return Json.write(moves.subList(0, shown))
        + (shown < moves.size() ? " and " + (moves.size() - shown) + " more" : "");
  }
}
