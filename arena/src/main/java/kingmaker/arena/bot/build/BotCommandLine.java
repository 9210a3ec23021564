package kingmaker.arena.bot.build;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.bot.process.Executables;
import kingmaker.arena.bot.process.OperatingSystem;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.ShellWords;

/** A command as the user wrote it, and the folder that it runs in. */
record BotCommandLine(List<String> words, Path dir) {
  BotCommandLine {
    if (words.isEmpty() || words.get(0).isBlank()) {
      throw new BadInputException("the command is empty: name a program and its arguments");
    }
    words = List.copyOf(words);
    dir = dir.toAbsolutePath();
  }

  /** Finds the program. CLASSPATH offers the SDK to any Java that the command starts. */
  Program resolve(BuildContext buildContext) throws NotRunnableException {
    if (!Files.isDirectory(dir)) {
      throw new NotRunnableException("the folder " + dir + " does not exist");
    }
    Path program = Executables.find(words.get(0), dir).orElseThrow(this::notFound);
    List<String> command = new ArrayList<>(List.of(program.toString()));
    if (program.getFileName().toString().matches("java(\\.exe)?")) {
      command.addAll(Jvm.heapOptions(buildContext));
    }
    command.addAll(words.subList(1, words.size()));
    List<String> ownCode = new ArrayList<>(List.of("."));
    Optional.ofNullable(System.getenv("CLASSPATH")).ifPresent(ownCode::add);
    return new Program(command, dir, Map.of("CLASSPATH", Jvm.classPath(ownCode, buildContext)));
  }

  /** Returns the files that one word names: itself, an option's value, or a class path's jars. */
  List<Path> filesNamedBy(int index) {
    String word = words.get(index);
    if (index == 0) {
      return Executables.isPath(word)
          ? Executables.find(word, dir).or(() -> file(word)).stream().toList()
          : List.of();
    }
    if (isClassPath(index)) {
      return entries(word).stream().filter(OperatingSystem.current()::isFile).toList();
    }
    return file(word).or(() -> file(word.substring(word.indexOf('=') + 1))).stream().toList();
  }

  /** Returns the folders that one word puts on a Java class path. */
  List<Path> classFoldersNamedBy(int index) {
    return isClassPath(index)
        ? entries(words.get(index)).stream().filter(Files::isDirectory).toList()
        : List.of();
  }

  boolean isClassPath(int index) {
    return index > 0 && words.get(index - 1).matches("-cp|-classpath|--class-path");
  }

  private List<Path> entries(String classPath) {
    return List.of(classPath.split(File.pathSeparator, -1)).stream()
        .flatMap(entry -> path(entry).stream())
        .toList();
  }

  private Optional<Path> file(String name) {
    return path(name).filter(OperatingSystem.current()::isFile);
  }

  private Optional<Path> path(String name) {
    try {
      return Optional.of(dir.resolve(name));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  /**
   * Returns the error for a missing program. Unless it is one of the bot's files, it counts as
   * missing from this machine.
   */
  private NotRunnableException notFound() {
    String name = words.get(0);
    boolean own =
        file(name).isPresent() || (Executables.isPath(name) && !new File(name).isAbsolute());
    return own
        ? new NotRunnableException(whyNotFound())
        : NotRunnableException.lacking(whyNotFound());
  }

  private String whyNotFound() {
    String name = words.get(0);
    if (file(name).isPresent()) {
      return Executables.find("./" + name, dir).isPresent()
          ? "%s is not on the PATH: write ./%s for the file in %s".formatted(name, name, dir)
          : "%s is not executable: put its interpreter first in the command, or run `chmod +x %s`"
              .formatted(name, ShellWords.quote(dir.resolve(name).normalize().toString()));
    }
    if (name.matches("\\w+=.*")) {
      return "no shell runs the command, so to set a variable begin with: env " + name;
    }
    String spaces = name.contains(" ") ? ". In a list, each argument is an item of its own" : "";
    if (Executables.isPath(name)) {
      return "there is no program %s (looked from %s)%s".formatted(name, dir, spaces);
    }
    Optional<LanguageTool> tool = LanguageTool.named(name);
    if (tool.isEmpty()) {
      return "%s is not on the PATH: install it, or give its full path%s".formatted(name, spaces);
    }
    return tool.get()
        .find()
        .map(other -> "%s is not on the PATH, but there is %s: use that".formatted(name, other))
        .orElseGet(tool.get()::missing);
  }
}
