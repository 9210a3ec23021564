package kingmaker.arena.bot.build;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.bot.process.Executables;

/** Runs bots on the arena's own Java, with the arena's own jar as their SDK. */
final class Jvm {
  /** The memory that a JVM uses in addition to its heap: code, class data and stacks. */
  private static final long OVERHEAD_MB = 96;

  private static final long LEAST_HEAP_MB = 16;

  private Jvm() {}

  /** Returns a program of the running Java installation, if it has it. */
  static Optional<Path> tool(String name) {
    return Executables.find("bin/" + name, Path.of(System.getProperty("java.home")));
  }

  /** Returns the command that runs a class, with {@code ownCode} first on the class path. */
  static List<String> command(
      List<String> options, List<String> ownCode, List<String> main, BuildContext buildContext) {
    List<String> command = new ArrayList<>();
    command.add(tool("java").orElseThrow().toString());
    command.addAll(options);
    command.addAll(heapOptions(buildContext));
    command.addAll(List.of("-cp", classPath(ownCode, buildContext)));
    command.addAll(main);
    return command;
  }

  static List<String> heapOptions(BuildContext buildContext) {
    return buildContext.memoryMb().stream()
        .map(Jvm::heapMb)
        .mapToObj(heap -> "-Xmx" + heap + "m")
        .toList();
  }

  static long heapMb(long limitMb) {
    return Math.max(LEAST_HEAP_MB, Math.min(limitMb * 3 / 4, limitMb - OVERHEAD_MB));
  }

  static String classPath(List<String> ownCode, BuildContext buildContext) {
    return Stream.concat(ownCode.stream(), libraries(buildContext).stream().map(Path::toString))
        .collect(Collectors.joining(File.pathSeparator));
  }

  /** Returns the arena's class path and the game jars, all absolute. */
  static List<Path> libraries(BuildContext buildContext) {
    Stream<Path> arena =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .filter(entry -> !entry.isEmpty())
            .map(Path::of);
    return Stream.concat(arena, buildContext.gameJars().stream())
        .map(Path::toAbsolutePath)
        .toList();
  }
}
