package kingmaker.arena.match.games;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Consumer;
import kingmaker.arena.bot.build.GameDigest;
import kingmaker.arena.bot.build.ProgramGame;
import kingmaker.arena.match.games.GameRequest.Question;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.input.TomlSection;
import kingmaker.sdk.game.GameFailedException;
import kingmaker.sdk.game.NumberOption;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.State;
import kingmaker.sdk.game.Trait;

/** A game that a {@code game.toml} declares, and whose rules a program answers for. */
public final class FolderGame implements ProgramGame {
  private record Refusal(Optional<String> refused) {}

  private final GameFile file;
  private final GameFiles files;
  private final GameProgram program;
  private final String digest;
  private final GameClassPath classPath;

  /** For {@link java.util.ServiceLoader}: loads the game of a {@link #classPathFolder}. */
  public FolderGame() {
    this(GameClassPath.installedGame());
  }

  private FolderGame(Path folder) {
    TomlSection toml = TomlSection.read(folder.resolve(GameFile.NAME));
    file = GameFile.read(toml);
    files = new GameFiles(toml);
    program = new GameProgram(folder, file, files);
    classPath = new GameClassPath(files);
    List<String> settings = new ArrayList<>(file.ruleSettings());
    files.main().ifPresent(settings::add);
    settings.addAll(files.command());
    digest = GameDigest.of(settings, files.program());
  }

  /**
   * Reads a game, and has its program set up the first position.
   *
   * @throws BadInputException if its {@code game.toml} is wrong
   * @throws GameFailedException if its program is
   */
  public static FolderGame load(Path folder) {
    FolderGame game = new FolderGame(folder);
    Rules rules = Rules.of(game);
    String first = rules.start().position();
    try {
      rules.parse(first);
    } catch (RulesException e) {
      throw new GameFailedException(
          "the game %s failed to read its own first position, %s:\n%s"
              .formatted(game.id(), first, e.getMessage()),
          e);
    }
    return game;
  }

  /** From now on, passes on what the program prints. That slows every request. */
  public void showPrinted(Consumer<String> to) {
    program.showPrinted(to);
  }

  @Override
  public SortedMap<String, FileContent> files() {
    return files.all();
  }

  @Override
  public Path classPathFolder() {
    return classPath.folder();
  }

  @Override
  public String digest() {
    return digest;
  }

  @Override
  public Optional<ForwardModel> forwardModel() {
    return files.main().map(main -> PythonKit.forwardModel(main, files));
  }

  @Override
  public State start(Rules rules) {
    PositionAnswer answer =
        program.ask(
            GameRequest.of(Question.START, rules),
            json -> {
              PositionAnswer first = PositionAnswer.read(json, rules, false);
              if (first.legal().isEmpty()) {
                throw new BadInputException("the first position has no legal moves");
              }
              return first;
            });
    return new FolderState(program, rules, answer);
  }

  @Override
  public State parse(Rules rules, String position) {
    GameRequest request = GameRequest.of(Question.READ, rules).in(position);
    JsonObject answer = program.ask(request, json -> json);
    String refusal;
    try {
      Optional<String> refused = Json.read(answer, Refusal.class).refused();
      if (refused.isEmpty()) {
        return new FolderState(program, rules, PositionAnswer.read(answer, rules, false));
      }
      refusal = refused.get();
    } catch (BadInputException e) {
      // The text may be a person's, and then the nonsense is theirs.
      refusal = String.valueOf(e.getMessage());
    }
    throw new RulesException("this is no position of " + id() + ": " + refusal);
  }

  @Override
  public boolean notationHasPly() {
    return false;
  }

  @Override
  public String id() {
    return file.id();
  }

  @Override
  public String title() {
    return file.title();
  }

  @Override
  public Optional<String> rulesPage() {
    return files.page();
  }

  @Override
  public List<String> variants() {
    return file.variants();
  }

  @Override
  public Map<String, Boolean> options() {
    return Collections.unmodifiableMap(file.options());
  }

  @Override
  public Map<String, NumberOption> numberOptions() {
    return Collections.unmodifiableMap(file.numbers());
  }

  @Override
  public Set<Trait> traits() {
    return Collections.unmodifiableSet(file.traits());
  }

  @Override
  public boolean drawsByRepetition(Rules rules) {
    return file.drawsByRepetition();
  }

  @Override
  public List<Integer> playerCounts() {
    return file.players();
  }

  @Override
  public int defaultMaxPlies(Rules rules) {
    return file.maxPlies();
  }

  @Override
  public boolean ratedByWins(Rules rules) {
    return file.ratedByWins();
  }

  @Override
  public int defaultOpeningPlies(Rules rules) {
    return file.openingPlies();
  }
}
