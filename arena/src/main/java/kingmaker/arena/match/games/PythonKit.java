package kingmaker.arena.match.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kingmaker.arena.bot.build.Language;
import kingmaker.arena.bot.build.PackagedFiles;
import kingmaker.arena.bot.build.ProgramGame.ForwardModel;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.match.records.GameTraits;

/** The Python code that speaks the game protocol for a teacher's class. */
final class PythonKit {
  /** The module that games and bots import. */
  static final String MODULE = "kingmaker_game.py";

  private static final Map<String, String> FILES = PackagedFiles.under("/game-kit/python");

  /** With a fixed hash seed, a set of texts has the same order in every process. */
  private static final Map<String, String> ENVIRONMENT =
      Map.of("PYTHONUTF8", "1", "PYTHONIOENCODING", "utf-8", "PYTHONHASHSEED", "0");

  private PythonKit() {}

  static String module() {
    return Objects.requireNonNull(FILES.get(MODULE));
  }

  static ForwardModel forwardModel(String main, GameFiles files) {
    Map<String, byte[]> all = files.program();
    all.put(MODULE, module().getBytes(UTF_8));
    return new ForwardModel(Language.PYTHON, main, all);
  }

  /**
   * Writes the kit into {@code kit}, and returns the program that serves the game in {@code dir}.
   */
  static Program program(Path python, Path kit, Path dir, String main, GameFile game)
      throws IOException {
    Files.createDirectories(kit);
    for (Map.Entry<String, String> file : FILES.entrySet()) {
      Files.writeString(kit.resolve(file.getKey()), file.getValue());
    }
    List<String> command = new ArrayList<>(List.of(python.toString(), "-B"));
    command.add(kit.resolve("serve_game.py").toString());
    command.add(main);
    command.add(Double.toString(game.timeout().toMillis() / 1000.0));
    game.traits().forEach(trait -> command.add(GameTraits.name(trait)));
    return new Program(command, dir, ENVIRONMENT);
  }
}
