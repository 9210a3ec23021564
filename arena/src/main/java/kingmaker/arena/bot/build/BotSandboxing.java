package kingmaker.arena.bot.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.bot.process.ResourceLimits;
import kingmaker.arena.bot.sandbox.BuildCopy;
import kingmaker.arena.bot.sandbox.Mount;
import kingmaker.arena.bot.sandbox.Sandbox;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.input.TemporaryFolder;

/** Decides what each kind of bot, and its build, sees in the sandbox. */
record BotSandboxing(Sandbox sandbox, BuildContext buildContext) {
  /**
   * Bubblewrap accepts 9000 arguments at most. A longer command is refused here, since a failed
   * sandbox would stop the whole run.
   */
  private static final int MOST_WORDS = 5000;

  /** Returns a bot that sees these files and folders. */
  Program bot(Program program, List<Path> own) throws NotRunnableException {
    List<Mount> mounts = new ArrayList<>();
    for (Path path : own) {
      show(path, mounts);
    }
    return sandbox.bot(fit(program, mounts, sandbox.limits()), mounts);
  }

  /**
   * Sandboxes a command from the tournament file. Such a command is trusted, so it may name the
   * bot's code anywhere. If its folder also holds private files, the bot sees only the files that
   * the command names.
   */
  Program command(Program program, BotCommandLine line) throws NotRunnableException {
    Path dir = line.dir().normalize();
    List<Path> own = new ArrayList<>();
    Optional<Path> secret = sandbox.secretIn(dir);
    if (secret.isEmpty()) {
      own.add(dir);
    } else {
      buildContext
          .log()
          .notice(
              "`%s` sees only the files that it names, since its folder holds %s. To see more, it needs a dir of its own."
                  .formatted(String.join(" ", line.words()), secret.get()));
    }
    boolean hasCode = false;
    for (int i = 0; i < line.words().size(); i++) {
      for (Path folder : line.classFoldersNamedBy(i)) {
        requireNoSecret(folder);
        own.add(folder);
      }
      for (Path named : line.filesNamedBy(i)) {
        Path file = named.normalize();
        boolean allowed =
            file.startsWith(dir)
                ? RuntimeLocator.real(file).startsWith(RuntimeLocator.real(dir))
                : !hasCode || line.isClassPath(i);
        if (allowed && sandbox.secretIn(file).isEmpty()) {
          own.add(file);
        }
        hasCode |= !sandbox.shows(file);
      }
    }
    return bot(program, own);
  }

  /**
   * Refuses a bot folder that contains private files, such as the database. This is the user's
   * mistake, not a fault of the bot.
   */
  void requireNoSecret(Path folder) {
    Optional<Path> secret = sandbox.secretIn(folder);
    if (secret.isPresent()) {
      throw new BadInputException(
          "in the sandbox a bot sees all of %s, which holds %s. Move the bot into a folder of its own"
              .formatted(folder.normalize(), secret.get()));
    }
  }

  /** Runs a build. Of the arena's own files in the folder, it may change only {@code output}. */
  String build(Program build, Optional<Path> output) throws IOException, NotRunnableException {
    Predicate<Path> wanted =
        name ->
            !name.startsWith(BuildFolder.NAME)
                || output.filter(out -> out.startsWith(name) || name.startsWith(out)).isPresent();
    ResourceLimits limits = sandbox.limits().forBuild();
    try (BuildCopy workCopy = copyForBuild(build.dir(), wanted)) {
      List<Mount> mounts = new ArrayList<>(List.of(workCopy.mount()));
      Program enclosed = sandbox.build(fit(build, mounts, limits), mounts);
      String printed =
          new BuildRunner(limits.buildTime()).runSandboxed(enclosed, limits, workCopy::breach);
      workCopy.keep(name -> mayCopyBack(name, workCopy.mount().source()), sandbox::shows);
      return printed;
    }
  }

  private BuildCopy copyForBuild(Path folder, Predicate<Path> wanted) throws NotRunnableException {
    try {
      return sandbox.copyForBuild(folder, wanted);
    } catch (IOException e) {
      throw NotRunnableException.ofMachine(
          "this machine could not copy it into %s for its build: %s"
              .formatted(TemporaryFolder.path(), IoProblems.describe(e)),
          e);
    }
  }

  /**
   * A build may not change bot.toml or the arena's folder, which the arena uses outside the
   * sandbox.
   */
  private static boolean mayCopyBack(Path name, Path copy) {
    if (!name.startsWith(BuildFolder.NAME)) {
      return !name.equals(Path.of(BotFile.NAME));
    }
    return !Files.isSymbolicLink(copy.resolve(name))
        && !name.getFileName().toString().startsWith(BuildRecord.NAME);
  }

  /** Returns the program as it must be in the sandbox, and adds the mounts that it needs. */
  private Program fit(Program program, List<Mount> mounts, ResourceLimits limits)
      throws NotRunnableException {
    List<String> command = new ArrayList<>(program.command());
    if (command.size() > MOST_WORDS) {
      throw new NotRunnableException("its command is over the sandbox's limit of 5,000 words");
    }
    RuntimeLocator runtimes = RuntimeLocator.installed();
    Path found = Path.of(command.get(0));
    Path executable = runtimes.behind(found).orElse(found);
    if (!isShown(executable, mounts)) {
      throw NotRunnableException.lacking(
          "%s is out of sight in the sandbox: add the folder where it is installed to sandbox_paths in the tournament file"
              .formatted(executable));
    }
    command.set(0, executable.toString());

    Map<String, String> environment = new HashMap<>(program.environment());
    environment.put("PATH", runtimes.searchPath());
    environment.put("CARGO_NET_OFFLINE", "true");
    long heapMb = Jvm.heapMb(limits.memoryMb().orElseThrow());
    environment.put("NODE_OPTIONS", "--max-old-space-size=" + heapMb);
    boolean java = executable.endsWith("java") || executable.endsWith("javac");
    if (!java) {
      // For a JVM that a script starts. It would otherwise size its heap by the whole machine.
      environment.put("JAVA_TOOL_OPTIONS", "-Xmx" + heapMb + "m");
    }
    if (java || environment.containsKey("CLASSPATH")) {
      for (Path library : Jvm.libraries(buildContext)) {
        if (Files.exists(library)) {
          requireNoSecret(library);
          show(library, mounts);
        }
      }
    }
    return new Program(command, program.dir().normalize(), environment);
  }

  private void show(Path path, List<Mount> mounts) throws NotRunnableException {
    try {
      if (!isShown(path, mounts)) {
        mounts.add(sandbox.readOnly(path));
      }
    } catch (IOException e) {
      throw NotRunnableException.ofMachine(
          "cannot show %s in the sandbox: %s".formatted(path, IoProblems.describe(e)), e);
    }
  }

  private boolean isShown(Path path, List<Mount> mounts) {
    return sandbox.shows(path)
        || mounts.stream().map(Mount::target).anyMatch(path.normalize()::startsWith);
  }
}
