package kingmaker.arena.bot.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.bot.process.Trials;

/** A language that the arena knows how to build and run. */
public enum Language {
  JAVA(Tool.JAVAC),
  PYTHON(Tool.PYTHON),
  JAVASCRIPT(Tool.NODE),
  CPP(Tool.CXX),
  C(Tool.CC);

  private final Tool tool;

  Language(Tool tool) {
    this.tool = tool;
  }

  /** Returns the language that people mean by a name, in any letter case. */
  public static Optional<Language> named(String name) {
    return switch (name.strip().toLowerCase(Locale.ROOT)) {
      case "java" -> Optional.of(JAVA);
      case "python", "python3", "py" -> Optional.of(PYTHON);
      case "javascript", "js", "node" -> Optional.of(JAVASCRIPT);
      case "cpp", "c++" -> Optional.of(CPP);
      case "c" -> Optional.of(C);
      default -> Optional.empty();
    };
  }

  /** Returns the name as {@code bot.toml} spells it. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns what to install, if this machine lacks the interpreter or compiler. */
  public Optional<String> missingTool() {
    return tool.find().isPresent() ? Optional.empty() : Optional.of(tool.missing());
  }

  /** Runs the interpreter or compiler, and returns its version and path if it works. */
  public Optional<String> toolVersion() {
    return tool.find()
        .flatMap(
            path ->
                Trials.output(List.of(path.toString(), "--version"))
                    .flatMap(text -> text.lines().findFirst())
                    .map(version -> version + " at " + path));
  }

  /** Runs the interpreter or compiler in the workshop's sandbox, and returns what went wrong. */
  public Optional<String> failureInSandbox(Workshop workshop) {
    Confinement confinement = workshop.confinement().orElseThrow();
    try {
      Program program = new Program(List.of(tool.require(), "--version"), Path.of("/"), Map.of());
      return Trials.failure(confinement.bot(program, List.of()), confinement.sandbox().limits());
    } catch (NotRunnableException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  Tool tool() {
    return tool;
  }
}
