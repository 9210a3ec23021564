package kingmaker.arena.bot.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.bot.process.CapabilityProbe;
import kingmaker.arena.bot.sandbox.Sandbox;

/**
 * Where the interpreters and compilers really are. What is on the PATH may be only a script of a
 * version manager, such as pyenv, which would need the whole home folder to run.
 *
 * @param paths what they need in order to run
 * @param programs for each as it is found on the PATH, the program that it starts
 */
record RuntimeLocator(List<Path> paths, Map<Path, Path> programs) {
  /**
   * The sandbox shows only these subfolders of an installation, since its root may hold the user's
   * own files.
   */
  private static final List<String> PARTS =
      List.of("bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg");

  /**
   * Python recognises a virtual environment by the link that starts it, so only other links are
   * resolved.
   */
  private static final String ASK_PYTHON =
      """
      import os, sys
      plain = sys.prefix == sys.base_prefix
      print(os.path.realpath(sys.executable) if plain else sys.executable)
      print(sys.prefix)
      print(sys.base_prefix)
      """;

  static RuntimeLocator installed() {
    return Found.ONCE;
  }

  /** Returns the PATH of the sandbox. */
  String searchPath() {
    List<String> system = List.of(Sandbox.SYSTEM_PATH.split(":", -1));
    Stream<String> own =
        programs.values().stream()
            .map(program -> program.resolveSibling("").toString())
            .filter(folder -> !system.contains(folder));
    return Stream.concat(own, system.stream()).distinct().collect(Collectors.joining(":"));
  }

  /** Returns the program behind one of a version manager's scripts, such as python or pip. */
  Optional<Path> behind(Path found) {
    return Optional.ofNullable(programs.get(found))
        .or(
            () ->
                programs.entrySet().stream()
                    .filter(tool -> found.resolveSibling("").equals(tool.getKey().getParent()))
                    .map(tool -> tool.getValue().resolveSibling(found.getFileName()))
                    .filter(Files::isExecutable)
                    .findFirst());
  }

  private static RuntimeLocator find() {
    List<Path> paths = new ArrayList<>(List.of(Path.of(System.getProperty("java.home"))));
    Map<Path, Path> programs = new LinkedHashMap<>();
    for (LanguageTool tool : LanguageTool.values()) {
      Optional<Path> found = tool.find();
      if (found.isPresent()) {
        List<Path> places = places(tool, found.get());
        programs.put(found.get(), places.get(0));
        paths.add(places.get(0));
        for (Path top : places.subList(1, places.size())) {
          PARTS.forEach(part -> paths.add(top.resolve(part)));
        }
      }
    }
    return new RuntimeLocator(List.copyOf(paths), programs);
  }

  /** Returns the real program, followed by the root folders of the installations that it uses. */
  private static List<Path> places(LanguageTool tool, Path found) {
    Path real = real(found);
    if (found.startsWith("/usr/bin") && real.startsWith("/usr/bin")) {
      return List.of(found);
    }
    if (tool == LanguageTool.PYTHON) {
      List<Path> told = ask(found, "-I", "-c", ASK_PYTHON);
      return told.isEmpty() ? List.of(found) : told;
    }
    if (tool == LanguageTool.CARGO) {
      // With rustup, what is on the PATH only starts the chosen toolchain.
      return ask(found.resolveSibling("rustc"), "--print", "sysroot").stream()
          .findFirst()
          .filter(root -> Files.isExecutable(root.resolve("bin/cargo")))
          .map(root -> List.of(root.resolve("bin/cargo"), root))
          .orElse(List.of(found));
    }
    Path program =
        tool == LanguageTool.NODE
            ? ask(found, "-p", "process.execPath").stream().findFirst().orElse(real)
            : real;
    Path folder = program.resolveSibling("");
    // A compiler's behaviour may depend on the name that it is called by, so that name is kept.
    Path called = tool == LanguageTool.NODE ? program : found;
    return folder.endsWith("bin") ? List.of(called, folder.resolveSibling("")) : List.of(called);
  }

  private static List<Path> ask(Path program, String... question) {
    List<String> command =
        Stream.concat(Stream.of(program.toString()), Stream.of(question)).toList();
    return CapabilityProbe.output(command)
        .orElse("")
        .lines()
        .map(Path::of)
        .filter(Path::isAbsolute)
        .toList();
  }

  static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException missing) {
      return path;
    }
  }

  private static final class Found {
    static final RuntimeLocator ONCE = find();
  }
}
