package kingmaker.arena.bot.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.bot.process.CapabilityProbe;
import kingmaker.arena.bot.process.Program;

/** A language that the arena knows how to build and run. */
public enum Language {
  JAVA(LanguageTool.JAVAC),
  PYTHON(LanguageTool.PYTHON),
  JAVASCRIPT(LanguageTool.NODE),
  CPP(LanguageTool.CXX),
  C(LanguageTool.CC);

  private final LanguageTool tool;

  Language(LanguageTool tool) {
    this.tool = tool;
  }

  /** Returns the language with this name or alias, in any letter case. */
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

  /** Returns the interpreter or compiler, if this machine has it. */
  public Optional<Path> interpreter() {
    return tool.find();
  }

  /** Returns what to install, if this machine lacks the interpreter or compiler. */
  public Optional<String> missingTool() {
    return tool.find().isPresent() ? Optional.empty() : Optional.of(tool.missing());
  }

  /** Runs the interpreter or compiler, and returns its version and path if it works. */
  public Optional<String> toolVersion() {
    return tool.find().flatMap(path -> versionLine().map(version -> version + " at " + path));
  }

  Optional<String> versionLine() {
    return tool.find()
        .flatMap(path -> CapabilityProbe.output(List.of(path.toString(), "--version")))
        .flatMap(text -> text.lines().findFirst());
  }

  /** Runs the interpreter or compiler in the context's sandbox, and returns what went wrong. */
  public Optional<String> failureInSandbox(BuildContext buildContext) {
    BotSandboxing sandboxing = buildContext.sandboxing().orElseThrow();
    try {
      Program program = new Program(List.of(tool.require(), "--version"), Path.of("/"), Map.of());
      return CapabilityProbe.failure(
          sandboxing.bot(program, List.of()), sandboxing.sandbox().limits());
    } catch (NotRunnableException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  LanguageTool tool() {
    return tool;
  }
}
